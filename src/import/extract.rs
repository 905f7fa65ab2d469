//! Gathers a table's words, and the rows that gave none.

use super::Choice;
use super::columns::Layout;
use super::row::Reader;
use super::table::Table;
use super::{Error, List, Options};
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
    list.choices.push(describe(&layout));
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

fn describe(layout: &Layout) -> Choice {
    let column = |column: usize| match layout.names.get(column).filter(|name| !name.is_empty()) {
        Some(name) => format!("{} ({})", column + 1, clean(name)),
        None => (column + 1).to_string(),
    };
    Choice::Columns(layout.blocks.iter().map(|&(term, meaning)| (column(term), column(meaning))).collect())
}
