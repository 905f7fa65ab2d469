//! Words that take several lines each.

use crate::import::error::Error;
use crate::import::looks::kinds::{is_heading, stem};
use crate::import::looks::lines::example;
use crate::import::looks::marks::{after_bullet, after_number};
use crate::import::table::Table;
use crate::vocabulary::Script;

/// More bare Latin words than this under one line are a list under its topic, and not the senses of a word.
const MOST_SENSES: usize = 3;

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
pub(super) fn content<'a>(line: &Line<'a>) -> &'a str {
    example(bare(line.text)).unwrap_or(bare(line.text))
}

pub(super) fn is_group_of_words(lines: &[&str]) -> bool {
    let is_bare_word = |line: &&str| Script::of(line) == Script::Latin && !line.contains([',', '.', ';']);
    lines.len() > MOST_SENSES && lines.iter().all(is_bare_word)
}

/// Adds the first line as a term and the rest as its meaning, or else each line by itself.
fn add_section(section: &[Line], term: Option<&str>, table: &mut Table) -> Result<(), Error> {
    let body: Vec<&str> = section[1..].iter().map(content).collect();
    match term.filter(|term| !is_heading(term) && !is_group_of_words(&body)) {
        Some(term) => table.push(section[0].number, [term, &body.join("\n")]),
        None => section.iter().try_for_each(|line| table.push(line.number, [line.text])),
    }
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
        let is_term = Some(level(&section[0])) == of_terms;
        let term = is_term.then(|| section[0].text.trim_matches(['#', ' ']));
        let (own, derived) =
            section.split_at(term.and_then(|term| derived_word(section, term)).unwrap_or(section.len()));
        add_section(own, term, table)?;
        outline(derived, table)?;
    }
    Ok(())
}

/// Where a word like `term` begins, with a meaning of its own set in below it: `efficiency` under `efficient`.
fn derived_word(section: &[Line], term: &str) -> Option<usize> {
    let is_one = |pair: &[Line]| {
        let has_meaning = pair[1].indent > 0 && Script::of(pair[1].text) != Script::of(term);
        pair[0].indent == 0
            && has_meaning
            && Script::of(pair[0].text) == Script::of(term)
            && pair[0].text.contains(stem(term))
    };
    Some(2 + section.get(2..)?.windows(2).position(is_one)?)
}

/// A line at the margin is a term, and those that are set in below it are its meaning.
pub(super) fn outline(lines: &[Line], table: &mut Table) -> Result<(), Error> {
    for branch in lines.chunk_by(|_, next| next.indent > 0) {
        let term = bare(branch[0].text);
        let is_term = branch.len() > 1 && !term.starts_with('#');
        add_section(branch, is_term.then(|| term.trim_end_matches(':')), table)?;
    }
    Ok(())
}
