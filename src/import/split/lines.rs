//! Words that take several lines each.

use crate::import::error::Error;
use crate::import::looks::kinds::{is_heading, is_part_of_speech, is_sentence, is_set_off, is_title};
use crate::import::looks::lines::example;
use crate::import::looks::marks::{after_bullet, after_number};
use crate::import::looks::sounds::is_pronunciation;
use crate::import::table::Table;
use crate::vocabulary::Script;

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: usize,
    pub indent: usize,
    pub text: &'a str,
}

/// Without its bullet and its number.
pub(super) fn bare(line: &str) -> &str {
    let line = after_bullet(line).unwrap_or(line);
    after_number(line).unwrap_or(line)
}

/// The same, and without the mark of an example.
fn content<'a>(line: &Line<'a>) -> &'a str {
    example(bare(line.text)).unwrap_or(bare(line.text))
}

fn joined(lines: &[Line]) -> String {
    lines.iter().map(content).collect::<Vec<_>>().join("\n")
}

/// Each run of touching lines is a row.
pub(super) fn blocks(lines: &[Line], table: &mut Table) -> Result<(), Error> {
    for mut block in lines.chunk_by(|first, second| first.number + 1 == second.number) {
        while let [line, rest @ ..] = block
            && (is_heading(line.text) || line.text.starts_with('#'))
        {
            table.push(line.number, [line.text])?;
            block = rest;
        }
        if let Some(first) = block.first() {
            table.push(first.number, block.iter().map(content))?;
        }
    }
    Ok(())
}

/// The commonest level of heading gives the terms, and the text under each its meaning.
pub(super) fn headings(lines: &[Line], table: &mut Table) -> Result<(), Error> {
    let level = |line: &Line| line.text.len() - line.text.trim_start_matches('#').len();
    let of_terms = (1..=6).max_by_key(|&wanted| lines.iter().filter(|line| level(line) == wanted).count());
    for section in lines.chunk_by(|_, next| level(next) == 0) {
        let heading = section[0];
        if Some(level(&heading)) != of_terms || is_heading(heading.text) {
            section.iter().try_for_each(|line| table.push(line.number, [line.text]))?;
            continue;
        }
        table.push(heading.number, [heading.text.trim_matches(['#', ' ']), &joined(&section[1..])])?;
    }
    Ok(())
}

/// A line at the margin is a term, and those that are set in below it are its meaning.
pub(super) fn outline(lines: &[Line], table: &mut Table) -> Result<(), Error> {
    for branch in lines.chunk_by(|_, next| next.indent > 0) {
        let term = bare(branch[0].text);
        if branch.len() == 1 || is_heading(term) || term.starts_with('#') {
            branch.iter().try_for_each(|line| table.push(line.number, [line.text]))?;
            continue;
        }
        table.push(branch[0].number, [term.trim_end_matches(':'), &joined(&branch[1..])])?;
    }
    Ok(())
}

/// Lines in one script begin words, and those in the other follow.
pub(super) fn alternating(lines: &[Line], table: &mut Table) -> Result<(), Error> {
    let Some(far) = lines.iter().map(|line| Script::of(line.text)).max() else { return Ok(()) };
    let is_far = |line: &Line| Script::of(line.text) == far;
    if lines.iter().all(|line| is_far(line) || Script::of(line.text) == Script::None) {
        return Ok(());
    }
    let titles = usize::from(lines.first().is_some_and(|line| is_title(line.text)));
    let is_apart =
        |&Line { text, .. }: &Line| is_heading(text) || (is_set_off(text) && !is_pronunciation(text));
    let words: Vec<Line> = lines[titles..].iter().copied().filter(|line| !is_apart(line)).collect();
    // A pair that no blank line parts counts twice.
    let changes = |to_far: bool| -> usize {
        let pairs = words.windows(2).filter(|pair| is_far(&pair[0]) != to_far && is_far(&pair[1]) == to_far);
        pairs.map(|pair| 1 + usize::from(pair[0].number + 1 == pair[1].number)).sum()
    };
    let begins_far = changes(false) > changes(true);
    let has_examples = words.iter().filter(|line| is_sentence(line.text)).count() * 10 <= words.len() * 6;
    let mut card = Card::default();
    for (place, line) in lines.iter().enumerate() {
        let text = content(line);
        let follows_term = !card.first.is_empty() && card.second.is_empty();
        if place < titles || (is_apart(line) && !(follows_term && is_far(line) != begins_far)) {
            card.finish(table)?;
            table.push(line.number, [line.text])?;
        } else if follows_term && !is_far(line) && (is_pronunciation(text) || is_part_of_speech(text)) {
            card.note = text;
        } else if !card.second.is_empty() && has_examples && is_sentence(text) {
            card.second.push(text);
        } else if is_far(line) == begins_far || card.first.is_empty() {
            card.finish(table)?;
            card = Card { line: line.number, first: text, ..Card::default() };
        } else {
            card.second.push(text);
        }
    }
    card.finish(table)
}

#[derive(Default)]
struct Card<'a> {
    line: usize,
    first: &'a str,
    note: &'a str,
    second: Vec<&'a str>,
}

impl Card<'_> {
    fn finish(&mut self, table: &mut Table) -> Result<(), Error> {
        let Self { line, first, note, second } = std::mem::take(self);
        table.push(line, [first, &second.join("\n"), note])
    }
}
