//! Gathers a table's words, and the rows that gave none.

use rustc_hash::{FxHashMap, FxHashSet};

use super::columns::Layout;
use super::row::{MAX_TERM_LETTERS, Reader};
use super::table::Table;
use super::{Error, List, Options, clean};
use crate::bingo::{Word, fold};
use crate::text;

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
        words: Vec::new(),
        skipped: std::mem::take(&mut table.skipped),
        choices: std::mem::take(&mut table.choices),
    };
    list.choices.push((text::columns(), describe(&layout, options.swap)));
    let reader = Reader { layout: &layout, glue: table.glue, trusts_columns: options.columns.is_some() };
    let mut words = Merger::default();
    for (index, row) in table.rows().enumerate().filter(|&(_, row)| !reader.is_header(row)) {
        let is_above = layout.header.is_some_and(|header| index < header);
        for word in reader.read(row, is_above, words.words.is_empty()) {
            match word {
                Ok((term, meaning)) if options.swap => words.add(meaning, term),
                Ok((term, meaning)) => words.add(term, meaning),
                Err(reason) => list.skipped.push(Skipped::new(
                    row.line,
                    reason,
                    &row.filled().collect::<Vec<_>>().join(" "),
                )),
            }
        }
    }
    list.skipped.sort_by_key(|skipped| skipped.line);
    list.words = words.words;
    if list.words.is_empty() { Err(Error::NoMeanings) } else { Ok(list) }
}

fn describe(layout: &Layout, swap: bool) -> String {
    let column = |column: usize| match layout.names.get(column).filter(|name| !name.is_empty()) {
        Some(name) => format!("{} ({})", column + 1, clean(name)),
        None => (column + 1).to_string(),
    };
    let blocks =
        layout.blocks.iter().map(|&(term, meaning)| if swap { (meaning, term) } else { (term, meaning) });
    blocks
        .map(|(term, meaning)| text::columns_chosen(column(term), column(meaning)))
        .collect::<Vec<_>>()
        .join("; ")
}

/// Collects words, and gives a term that comes twice both its meanings.
#[derive(Default)]
struct Merger {
    words: Vec<Word>,
    by_term: FxHashMap<String, usize>,
    /// The meanings of the terms that have come more than once.
    meanings: FxHashSet<(usize, String)>,
    repeated: FxHashSet<usize>,
}

impl Merger {
    fn add(&mut self, term: String, meaning: String) {
        let index = *self.by_term.entry(fold(&term)).or_insert(self.words.len());
        let Some(word) = self.words.get_mut(index) else { return self.words.push(Word::new(term, meaning)) };
        if self.repeated.insert(index) {
            self.meanings.insert((index, word.meaning().to_owned()));
        }
        if self.meanings.insert((index, meaning.clone())) {
            word.add_meaning(&meaning);
        }
    }
}
