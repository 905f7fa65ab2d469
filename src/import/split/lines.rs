//! Words that take several lines each.

use crate::import::error::Error;
use crate::import::looks::kinds::{is_heading, is_part_of_speech, is_sentence, is_set_off, is_title};
use crate::import::looks::marks::{after_bullet, after_number};
use crate::import::looks::sounds::is_pronunciation;
use crate::import::table::Table;
use crate::vocabulary::Script;

/// A line with its number.
pub(super) type Line<'a> = (usize, &'a str);

fn bare(line: &str) -> &str {
    let line = after_bullet(line).unwrap_or(line);
    after_number(line).unwrap_or(line)
}

/// Each run of touching lines is a row.
pub(super) fn blocks(lines: &[Line], table: &mut Table) -> Result<(), Error> {
    for mut block in lines.chunk_by(|first, second| first.0 + 1 == second.0) {
        while let [(number, line), rest @ ..] = block
            && (is_heading(line) || line.starts_with('#'))
        {
            table.push(*number, [line])?;
            block = rest;
        }
        if let Some(&(number, _)) = block.first() {
            table.push(number, block.iter().map(|&(_, line)| bare(line)))?;
        }
    }
    Ok(())
}

/// The commonest level of heading gives the terms, and the text under each its meaning.
pub(super) fn headings(lines: &[Line], table: &mut Table) -> Result<(), Error> {
    let level = |line: &str| line.len() - line.trim_start_matches('#').len();
    let of_terms =
        (1..=6).max_by_key(|&wanted| lines.iter().filter(|(_, line)| level(line) == wanted).count());
    for section in lines.chunk_by(|_, next| level(next.1) == 0) {
        let (number, heading) = section[0];
        if Some(level(heading)) != of_terms || is_heading(heading) {
            section.iter().try_for_each(|&(number, line)| table.push(number, [line]))?;
            continue;
        }
        let body: Vec<String> = section[1..].iter().map(|(_, line)| bare(line).replace("**", "")).collect();
        table.push(number, [heading.trim_matches(['#', ' ']), &body.join("\n")])?;
    }
    Ok(())
}

/// Lines in one script begin words, and those in the other follow.
pub(super) fn alternating(lines: &[Line], table: &mut Table) -> Result<(), Error> {
    let Some(far) = lines.iter().map(|(_, line)| Script::of(line)).max() else { return Ok(()) };
    let is_far = |line: &Line| Script::of(line.1) == far;
    if lines.iter().all(|line| is_far(line) || Script::of(line.1) == Script::None) {
        return Ok(());
    }
    let titles = usize::from(lines.first().is_some_and(|(_, line)| is_title(line)));
    let is_apart = |(_, line): &Line| is_heading(line) || (is_set_off(line) && !is_pronunciation(line));
    let words: Vec<Line> = lines[titles..].iter().copied().filter(|line| !is_apart(line)).collect();
    // A pair that no blank line parts counts twice.
    let changes = |to_far: bool| -> usize {
        let pairs = words.windows(2).filter(|pair| is_far(&pair[0]) != to_far && is_far(&pair[1]) == to_far);
        pairs.map(|pair| 1 + usize::from(pair[0].0 + 1 == pair[1].0)).sum()
    };
    let begins_far = changes(false) > changes(true);
    let has_examples = words.iter().filter(|(_, line)| is_sentence(line)).count() * 10 <= words.len() * 6;
    let mut card = Card::default();
    for (place, line) in lines.iter().enumerate() {
        let text = bare(line.1);
        let follows_term = !card.first.is_empty() && card.second.is_empty();
        if place < titles || (is_apart(line) && !(follows_term && is_far(line) != begins_far)) {
            card.finish(table)?;
            table.push(line.0, [line.1])?;
        } else if follows_term && !is_far(line) && (is_pronunciation(text) || is_part_of_speech(text)) {
            card.note = text;
        } else if !card.second.is_empty() && has_examples && is_sentence(text) {
            card.second.push(text);
        } else if is_far(line) == begins_far || card.first.is_empty() {
            card.finish(table)?;
            card = Card { line: line.0, first: text, ..Card::default() };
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
