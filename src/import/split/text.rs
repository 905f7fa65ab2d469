//! A text, and the table that each way to split it gives.

use super::fields::record;
use super::lines::{self, Line, bare};
use super::{alternating, labels};
use crate::import::error::Error;
use crate::import::list::Reason;
use crate::import::looks::boundary::{pieces, split_at_script};
use crate::import::looks::kinds::is_title;
use crate::import::looks::lines::{Aside, aside};
use crate::import::looks::sounds::has_tones;
use crate::import::options::Separator;
use crate::import::table::{Cut, Table};
use crate::import::text::Text;
use crate::vocabulary::Script;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::import) struct Split {
    pub fields: Separator,
    /// What parts the words, if not the end of a line.
    pub cards: Option<String>,
}

impl Split {
    pub fn table(&self, text: Text) -> Result<Table, Error> {
        let mut table = Table::default();
        table.has_html = text.has_html;
        table.cut = if self.fields.mark().is_some() { Cut::Mark } else { Cut::Look };
        match (&self.fields, &self.cards) {
            (Separator::Lines, _) => alternating::cards(&lines_of(text, &mut table), &mut table)?,
            (Separator::Blocks, _) => lines::blocks(&lines_of(text, &mut table), &mut table)?,
            (Separator::Headings, _) => lines::headings(&lines_of(text, &mut table), &mut table)?,
            (Separator::Outline, _) => lines::outline(&lines_of(text, &mut table), &mut table)?,
            (Separator::Labels, _) => labels::cards(&lines_of(text, &mut table), &mut table)?,
            (fields, Some(between)) => cards(text, between, fields, &mut table)?,
            (fields, None) => records(text, fields, &mut table)?,
        }
        table.cleaned()
    }
}

pub(in crate::import) fn has_labels(text: Text) -> bool {
    !labels::common(&lines_of(text, &mut Table::default())).is_empty()
}

pub(in crate::import) fn alternates(text: Text) -> bool {
    alternating::is_likely(&lines_of(text, &mut Table::default()))
}

fn lines_of<'a>(text: Text<'a>, table: &mut Table) -> Vec<Line<'a>> {
    let mut lines = Vec::new();
    for (number, raw) in (text.first_line..).zip(text.body.lines()) {
        let line = Line { number, indent: raw.len() - raw.trim_start().len(), text: raw.trim() };
        match aside(line.text, None) {
            Some(Aside::Decoration) => {}
            Some(Aside::Comment) => table.skip(number, Reason::Comment, raw),
            _ => lines.push(line),
        }
    }
    lines
}

/// A piece with no field separator is part of the definition before it.
fn cards(text: Text, between: &str, fields: &Separator, table: &mut Table) -> Result<(), Error> {
    let mark = fields.mark().unwrap_or(" ");
    let mut number = text.first_line;
    let mut pieces = text.body.split(between).peekable();
    while let Some(piece) = pieces.next() {
        let mut card = piece.to_owned();
        while let Some(more) = pieces.next_if(|next| !next.contains(mark) && !next.trim().is_empty()) {
            card.extend([between, more]);
        }
        let blank_lines = card.len() - card.trim_start_matches('\n').len();
        table.push(number + blank_lines, card.trim().splitn(2, mark))?;
        number += card.matches('\n').count() + between.matches('\n').count();
    }
    Ok(())
}

fn records(text: Text, separator: &Separator, table: &mut Table) -> Result<(), Error> {
    let is_framed = separator.mark() == Some("|") && is_framed(text.body);
    if let Separator::Mark(mark) | Separator::Tight(mark) = separator
        && mark != "\t"
        && !is_framed
    {
        table.glue = Some(mark.clone());
    }
    let mut rest = text.body;
    let mut number = text.first_line;
    while !rest.is_empty() {
        let (line, mut next) = rest.split_once('\n').unwrap_or((rest, ""));
        match (aside(line, separator.mark()), separator) {
            (Some(Aside::Decoration), _) => {}
            (Some(Aside::Comment), _) => table.skip(number, Reason::Comment, line),
            (Some(Aside::Whole), _) => table.push(number, [line])?,
            _ if opens_group(line, next, separator) => {
                table.push(number, [format!("# {}", bare(line.trim()))])?
            }
            (None, Separator::Script) => by_script(number, line, table)?,
            (None, Separator::Scripts) => {
                pieces(line).into_iter().try_for_each(|piece| by_script(number, piece, table))?
            }
            (None, _) => {
                let mut start = rest.trim_start_matches(' ');
                if is_framed {
                    start = start.strip_prefix('|').unwrap_or(start);
                }
                let cells;
                (cells, next) = record(start, separator);
                table.push(number, cells)?;
            }
        }
        number += rest[..rest.len() - next.len()].bytes().filter(|&byte| byte == b'\n').count();
        rest = next;
    }
    Ok(())
}

/// Whether a line is a heading by the words that are set in below it. It may end in a colon, even where colons
/// part the fields.
fn opens_group(line: &str, below: &str, separator: &Separator) -> bool {
    let indent = |text: &str| text.len() - text.trim_start_matches([' ', '\t']).len();
    let next = below.lines().next().unwrap_or("");
    let is_word = |line: &str| match separator.mark() {
        Some(mark) => line.trim().contains(mark),
        None => split_at_script(line).is_some(),
    };
    if indent(next) > indent(line) {
        return line.ends_with(':') || (!is_word(line) && is_word(next));
    }
    line.ends_with(':') && line.starts_with(char::is_uppercase) && next.ends_with(':')
}

/// Whether a table is drawn with a bar before each row. In CSV with bars, some first cell is filled.
fn is_framed(text: &str) -> bool {
    text.lines().filter(|line| line.contains('|')).all(|line| line.trim_start().starts_with('|'))
}

fn by_script(number: usize, line: &str, table: &mut Table) -> Result<(), Error> {
    let Some((left, right)) = split_at_script(line.trim()) else { return table.push(number, [line]) };
    // `TOEIC 필수 단어` is a title, and `synonym 뜻이 같은 단어` is not.
    if table.len() == 0 && is_title(right) && left.starts_with(char::is_uppercase) {
        table.skip(number, Reason::Title, line);
        return Ok(());
    }
    let toned: usize = right.split_inclusive(' ').take_while(|word| has_tones(word)).map(str::len).sum();
    if Script::of(left) == Script::Han && (1..right.len()).contains(&toned) {
        let (pinyin, rest) = right.split_at(toned);
        return table.push(number, [left, rest.trim_start_matches(['-', ':', '–', ' ']), pinyin]);
    }
    table.push(number, [left, right])
}
