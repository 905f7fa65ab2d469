//! Text files: lines to rows.

use std::borrow::Cow;

use super::Choice;
use super::anki::Directives;
use super::boundary::{pieces, split_at_script};
use super::cell::{
    Script, is_heading, is_part_of_speech, is_pronunciation, is_sentence, is_title, script, without_marker,
};
use super::separator::{self, Separator};
use super::table::Table;
use super::{Error, MAX_ROWS, Reason};

const SAMPLE_LINES: usize = 600;
/// Enough of a line to show its separator.
const SAMPLE_LINE_BYTES: usize = 2000;

pub(super) fn table(text: &str) -> Result<Table, Error> {
    let text = &*with_rows_on_lines(text);
    let directives = Directives::read(text);
    let separator = directives.separator.unwrap_or_else(|| separator::infer(&sample(text)));
    let mut table = Table::default();
    table.choices.push(describe(separator));
    table.names.clone_from(&directives.names);
    match separator {
        Separator::Lines => pair_lines(text, &mut table)?,
        _ => split_lines(text, separator, &directives, &mut table)?,
    }
    Ok(table)
}

/// A text list that was pasted into a sheet, or written as JSON strings, lands in one column.
pub(super) fn split_if_one_column(cells: Table) -> Result<Table, Error> {
    if cells.len() == 0 || cells.rows().any(|row| row.filled().nth(1).is_some()) {
        return Ok(cells);
    }
    let (mut lines, mut line) = (String::new(), 1);
    for row in cells.rows() {
        // Blank lines keep each row at its own number.
        let breaks = row.line.saturating_sub(line).clamp(usize::from(!lines.is_empty()), MAX_ROWS);
        lines.extend(std::iter::repeat_n('\n', breaks));
        lines.extend(row.filled());
        line = line.max(row.line);
    }
    table(&lines)
}

/// Quizlet can export a whole set as one line, with a semicolon after each card.
fn with_rows_on_lines(text: &str) -> Cow<'_, str> {
    let cards = || text.trim().split(';').take(SAMPLE_LINES);
    let words = cards().filter(|card| card.contains(['\t', ',']) && split_at_script(card).is_some()).count();
    if text.trim().contains('\n') || words < 2 || words * 2 < cards().count() {
        return text.into();
    }
    let mut lines = String::new();
    for card in text.trim().split(';') {
        lines.push(if card.is_empty() || split_at_script(card).is_some() { '\n' } else { ';' });
        lines.push_str(card);
    }
    lines[1..].to_owned().into()
}

fn sample(text: &str) -> Vec<&str> {
    let lines = || text.lines().filter(|line| !is_decoration(line) && !is_comment(line) && !is_example(line));
    let stride = (lines().count() / SAMPLE_LINES) | 1;
    let shorten = |line| (0..4).find_map(|back| str::get(line, ..SAMPLE_LINE_BYTES - back)).unwrap_or(line);
    lines().step_by(stride).map(shorten).filter(|line| !is_heading(line) || line.len() > 12).collect()
}

fn describe(separator: Separator) -> Choice {
    Choice::Separator(match separator {
        Separator::Mark(mark) | Separator::Runs(mark @ "\t") => mark,
        Separator::Script | Separator::Scripts | Separator::Runs(_) => " ",
        Separator::Lines => "\n",
    })
}

/// A blank line, a rule, or Excel's `sep=` line.
fn is_decoration(line: &str) -> bool {
    line.bytes().all(|byte| b" \t-=|:*_`,;".contains(&byte)) || (line.starts_with("sep=") && line.len() == 5)
}

fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    let is_number_sign =
        |rest: &str| rest.starts_with(|next: char| next.is_ascii_digit() || ",;\t".contains(next));
    let is_excel_error = |rest: &str| {
        ["N/A", "REF!", "VALUE!", "NAME?", "DIV/0!", "NUM!"].iter().any(|error| rest.starts_with(error))
    };
    line.starts_with("//")
        || line.strip_prefix('#').is_some_and(|rest| !is_number_sign(rest) && !is_excel_error(rest))
}

/// A sentence under a word, set in or marked as an example.
fn is_example(line: &str) -> bool {
    let is_marked = ["예)", "예문)", "예문:", "(예)", "ex)", "Ex)", "EX)"]
        .iter()
        .any(|mark| line.trim_start().starts_with(mark));
    is_marked || (line.starts_with("  ") && split_at_script(line).is_some_and(|(left, _)| is_sentence(left)))
}

fn split_lines(
    text: &str,
    separator: Separator,
    directives: &Directives,
    table: &mut Table,
) -> Result<(), Error> {
    table.glue = match separator {
        Separator::Mark(mark) if mark != "\t" && directives.lines == 0 => Some(mark),
        _ => None,
    };
    let (mut rest, mut number) = (text, 1);
    while !rest.is_empty() {
        let (line, mut next) = rest.split_once('\n').unwrap_or((rest, ""));
        match separator {
            _ if number <= directives.lines || is_decoration(line) => {}
            _ if is_comment(line) => table.skip(number, Reason::Comment, line),
            _ if is_example(line) => table.skip(number, Reason::Example, line),
            Separator::Script => split_by_script(number, line, table)?,
            Separator::Scripts => {
                pieces(line).into_iter().try_for_each(|piece| split_by_script(number, piece, table))?;
            }
            _ => next = split_record(number, rest, separator, directives, table)?,
        }
        number += rest[..rest.len() - next.len()].bytes().filter(|&byte| byte == b'\n').count();
        rest = next;
    }
    Ok(())
}

fn split_by_script(number: usize, line: &str, table: &mut Table) -> Result<(), Error> {
    let Some((left, right)) = split_at_script(line.trim()) else { return table.push(number, [line]) };
    // `TOEIC 필수 단어` is a title, and `synonym 뜻이 같은 단어` is not.
    if table.len() == 0 && is_title(right) && left.starts_with(char::is_uppercase) {
        table.skip(number, Reason::Title, line);
        return Ok(());
    }
    table.push(number, [left, right])
}

/// Adds the record at the start of `text`, and returns what follows it.
fn split_record<'a>(
    number: usize,
    text: &'a str,
    separator: Separator,
    directives: &Directives,
    table: &mut Table,
) -> Result<&'a str, Error> {
    let text = text.trim_start_matches(' ');
    let framed = text.strip_prefix('|').filter(|_| separator == Separator::Mark("|"));
    let (cells, next) = separator::split(framed.unwrap_or(text), separator);
    if framed.is_some() {
        table.glue = None;
    }
    table.push(number, cells.into_iter().enumerate().map(|(column, cell)| directives.apply(column, cell)))?;
    Ok(next)
}

#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
    is_korean: bool,
}

/// Terms and meanings on alternating lines.
fn pair_lines(text: &str, table: &mut Table) -> Result<(), Error> {
    let mut lines = Vec::new();
    for (text, number) in text.lines().zip(1..).filter(|(line, _)| !is_decoration(line)) {
        match text.trim() {
            _ if is_comment(text) => table.skip(number, Reason::Comment, text),
            text if is_heading(text) && (script(text) != Script::Korean || lines.len() % 2 == 0) => {
                table.skip(number, Reason::Heading, text);
            }
            text if is_example(text) => table.skip(number, Reason::Example, text),
            // A line between a term and its meaning is like an extra column.
            text if lines.last().is_some_and(|last: &Line| !last.is_korean) && is_note(text) => {}
            text if lines.is_empty() && is_title(text) => table.skip(number, Reason::Title, text),
            text => lines.push(Line {
                number,
                text: without_marker(text, false),
                is_korean: script(text) == Script::Korean,
            }),
        }
    }
    let is_pair = pairing(&lines)?;
    let mut rest = &lines[..];
    while let [first, after @ ..] = rest {
        let second = after.first().filter(|second| is_pair(first, second));
        match second {
            Some(second) => table.push(first.number, [first.text, second.text])?,
            None => table.skip(
                first.number,
                if first.is_korean { Reason::NoTerm } else { Reason::NoMeaning },
                first.text,
            ),
        }
        rest = &after[usize::from(second.is_some())..];
    }
    Ok(())
}

fn is_note(line: &str) -> bool {
    script(line) != Script::Korean && (is_pronunciation(line) || is_part_of_speech(line))
}

/// The test for two lines that make a word. It needs two scripts, or a blank line after each pair.
fn pairing(lines: &[Line]) -> Result<impl Fn(&Line, &Line) -> bool + use<>, Error> {
    let count = |test: &dyn Fn(&Line, &Line) -> bool| {
        lines.windows(2).filter(|pair| test(&pair[0], &pair[1])).count()
    };
    let touch = |first: &Line, second: &Line| first.number + 1 == second.number;
    let changes = |to_korean: bool| {
        let changes =
            |first: &Line, second: &Line| first.is_korean != to_korean && second.is_korean == to_korean;
        count(&changes) + count(&|first, second| changes(first, second) && touch(first, second))
    };
    let is_bilingual = changes(true).max(changes(false)) * 4 > lines.len();
    let is_in_blocks = lines.len() >= 4
        && lines.chunks(2).all(|pair| matches!(pair, [a, b] if touch(a, b)))
        && count(&touch) * 2 == lines.len();
    if !is_bilingual && !is_in_blocks {
        return Err(if lines.is_empty() { Error::Empty } else { Error::NoMeanings });
    }
    let korean_first = changes(false) > changes(true);
    // Where about every other pair is a sentence, those are examples with their translations.
    let english = || lines.iter().filter(|line| !line.is_korean);
    let has_examples = (30..=60).contains(
        &(english().filter(|line| is_sentence(line.text)).count() * 100 / english().count().max(1)),
    );
    Ok(move |first: &Line, second: &Line| {
        let is_example = has_examples && is_sentence(if korean_first { second.text } else { first.text });
        !is_bilingual || (first.is_korean == korean_first && second.is_korean != korean_first && !is_example)
    })
}
