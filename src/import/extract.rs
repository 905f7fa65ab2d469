//! Gathers a table's words, and the rows that gave none.

use super::columns::Layout;
use super::row::{MAX_TERM_LETTERS, Reader};
use super::table::Table;
use super::{Error, List, Options};
use crate::text;
use crate::vocabulary::clean;
use crate::vocabulary::{self, Entry};

const EXCERPT_LETTERS: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Title,
    Heading,
    Comment,
    Example,
    NoMeaning,
    NoTerm,
    TooLong,
    Undecodable,
}

impl Reason {
    pub fn describe(self) -> String {
        match self {
            Self::Title => text::skipped_title(),
            Self::Heading => text::skipped_heading(),
            Self::Comment => text::skipped_comment(),
            Self::Example => text::skipped_example(),
            Self::NoMeaning => text::skipped_no_meaning(),
            Self::NoTerm => text::skipped_no_term(),
            Self::TooLong => text::skipped_too_long(MAX_TERM_LETTERS),
            Self::Undecodable => text::skipped_undecodable(),
        }
    }
}

#[derive(Debug)]
pub(crate) struct Skipped {
    pub line: usize,
    pub reason: Reason,
    pub excerpt: String,
}

impl Skipped {
    pub(super) fn new(line: usize, reason: Reason, text: &str) -> Self {
        let start: String = text.trim().chars().take(EXCERPT_LETTERS).collect();
        Self { line, reason, excerpt: clean(&start).into_owned() }
    }
}

pub(super) fn words(mut table: Table, options: &Options) -> Result<List, Error> {
    if table.len() == 0 {
        return Err(if table.skipped.is_empty() { Error::Empty } else { Error::NoMeanings });
    }
    table.turn_if_sideways()?;
    let layout = Layout::infer(&table, options.columns)?;
    let mut list = List {
        words: vocabulary::List::default(),
        skipped: std::mem::take(&mut table.skipped),
        choices: std::mem::take(&mut table.choices),
    };
    list.choices.push((text::columns(), describe(&layout)));
    let reader = Reader { layout: &layout, glue: table.glue, trusts_columns: options.columns.is_some() };
    let mut words = Vec::new();
    for (index, row) in table.rows().enumerate().filter(|&(_, row)| !reader.is_header(row)) {
        let is_above = layout.header.is_some_and(|header| index < header);
        for word in reader.read(row, is_above, words.is_empty()) {
            match word {
                Ok((term, meaning)) => words.push(Entry::new(term, meaning)),
                Err(reason) => list.skipped.push(Skipped::new(
                    row.line,
                    reason,
                    &row.filled().collect::<Vec<_>>().join(" "),
                )),
            }
        }
    }
    list.skipped.sort_by_key(|skipped| skipped.line);
    if words.is_empty() {
        return Err(Error::NoMeanings);
    }
    list.words = vocabulary::List::new(words);
    Ok(list)
}

fn describe(layout: &Layout) -> String {
    let column = |column: usize| match layout.names.get(column).filter(|name| !name.is_empty()) {
        Some(name) => format!("{} ({})", column + 1, clean(name)),
        None => (column + 1).to_string(),
    };
    let blocks = layout.blocks.iter().copied();
    blocks
        .map(|(term, meaning)| text::columns_chosen(column(term), column(meaning)))
        .collect::<Vec<_>>()
        .join("; ")
}
