//! A text, and the table that each way to split it gives.

use super::fields::record;
use super::lines::{self, Line};
use crate::import::error::Error;
use crate::import::list::Reason;
use crate::import::looks::boundary::{pieces, split_at_script};
use crate::import::looks::kinds::{is_sentence, is_title};
use crate::import::looks::sounds::has_tones;
use crate::import::options::Separator;
use crate::import::table::Table;
use crate::vocabulary::Script;

const EXAMPLE_MARKS: [&str; 9] = ["예)", "예문)", "예문:", "(예)", "ex)", "Ex)", "EX)", "e.g. ", "例)"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::import) struct Split {
    pub fields: Separator,
    /// What parts the words, if not the end of a line.
    pub cards: Option<String>,
}

#[derive(Clone, Copy)]
pub(in crate::import) struct Text<'a> {
    pub body: &'a str,
    pub first_line: usize,
    pub has_html: Option<bool>,
}

/// A blank line, a rule, or Excel's `sep=` line.
pub(in crate::import) fn is_decoration(line: &str) -> bool {
    line.bytes().all(|byte| b" \t-=|:*_`,;>".contains(&byte)) || (line.starts_with("sep=") && line.len() == 5)
}

/// A Markdown heading or a comment. `#hashtag` may be a word.
fn is_remark(line: &str) -> bool {
    line.starts_with('#') && line.trim_start_matches('#').starts_with(' ') && !line.starts_with("# |")
}

/// A sentence under a word, set in or marked as an example.
fn example(line: &str) -> Option<&str> {
    let is_set_in =
        line.starts_with("  ") && split_at_script(line).is_some_and(|(left, _)| is_sentence(left));
    let line = line.trim();
    EXAMPLE_MARKS.iter().find_map(|mark| line.strip_prefix(mark)).or(is_set_in.then_some(line))
}

impl Text<'_> {
    pub fn table(self, split: &Split) -> Result<Table, Error> {
        let mut table = Table::default();
        table.has_html = self.has_html;
        table.is_loose = split.fields.mark().is_none();
        match (&split.fields, &split.cards) {
            (Separator::Lines, _) => lines::alternating(&self.lines(&mut table), &mut table)?,
            (Separator::Blocks, _) => lines::blocks(&self.lines(&mut table), &mut table)?,
            (Separator::Headings, _) => lines::headings(&self.lines(&mut table), &mut table)?,
            (fields, Some(cards)) => self.cards(cards, fields, &mut table)?,
            (fields, None) => self.records(fields, &mut table)?,
        }
        table.cleaned()
    }

    fn lines(&self, table: &mut Table) -> Vec<Line<'_>> {
        let mut lines = Vec::new();
        for (number, line) in (self.first_line..).zip(self.body.lines().map(str::trim)) {
            if line.starts_with("//") {
                table.skip(number, Reason::Comment, line);
            } else if !is_decoration(line) {
                lines.push((number, example(line).map_or(line, str::trim_start)));
            }
        }
        lines
    }

    /// A piece with no field separator is part of the definition before it.
    fn cards(self, between: &str, fields: &Separator, table: &mut Table) -> Result<(), Error> {
        let mark = fields.mark().unwrap_or(" ");
        let mut number = self.first_line;
        let mut pieces = self.body.split(between).peekable();
        while let Some(piece) = pieces.next() {
            let mut card = piece.to_owned();
            while let Some(more) = pieces.next_if(|next| !next.contains(mark) && !next.trim().is_empty()) {
                card.extend([between, more]);
            }
            let blank_lines = card.len() - card.trim_start_matches('\n').len();
            let cells = card.trim().splitn(2, mark);
            table.push(number + blank_lines, cells)?;
            number += card.matches('\n').count() + between.matches('\n').count();
        }
        Ok(())
    }

    fn records(self, separator: &Separator, table: &mut Table) -> Result<(), Error> {
        if let Separator::Mark(mark) | Separator::Tight(mark) = separator
            && mark != "\t"
        {
            table.glue = Some(mark.clone());
        }
        let mut rest = self.body;
        let mut number = self.first_line;
        while !rest.is_empty() {
            let (line, mut next) = rest.split_once('\n').unwrap_or((rest, ""));
            match separator {
                _ if is_decoration(line) => {}
                _ if line.trim_start().starts_with("//") => table.skip(number, Reason::Comment, line),
                _ if is_remark(line) => table.push(number, [line])?,
                _ if example(line).is_some() => table.push(number, example(line))?,
                Separator::Script => by_script(number, line, table)?,
                Separator::Scripts => {
                    pieces(line).into_iter().try_for_each(|piece| by_script(number, piece, table))?
                }
                Separator::Bold => table.push(number, by_bold(line).map_or(vec![line], Vec::from))?,
                _ => next = self.record(number, rest, separator, table)?,
            }
            number += rest[..rest.len() - next.len()].bytes().filter(|&byte| byte == b'\n').count();
            rest = next;
        }
        Ok(())
    }

    /// Adds the record at the start of `text`, and returns what follows it.
    fn record<'a>(
        self,
        number: usize,
        text: &'a str,
        separator: &Separator,
        table: &mut Table,
    ) -> Result<&'a str, Error> {
        let mut text = text.trim_start_matches(' ');
        if separator.mark() == Some("|")
            && text.starts_with('|')
            && text.lines().next().is_some_and(|line| line.trim_end().ends_with('|'))
        {
            text = &text[1..];
            table.glue = None;
        }
        let (cells, next) = record(text, separator);
        table.push(number, cells)?;
        Ok(next)
    }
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

fn by_bold(line: &str) -> Option<[&str; 2]> {
    let (before, rest) = line.split_once("**")?;
    let (term, meaning) = rest.split_once("**")?;
    let is_first = !before.contains(char::is_alphabetic);
    is_first.then(|| {
        [term.trim_end_matches(':'), meaning.trim_start_matches([' ', ':', '-', '–', '—', '=', '→'])]
    })
}
