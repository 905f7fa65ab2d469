//! What most of a column's cells are like.

use rustc_hash::FxHashSet;

use crate::import::looks::kinds::{is_bookkeeping, is_heading, is_part_of_speech, is_sentence};
use crate::import::looks::names::{self, Name};
use crate::import::looks::sounds::{is_kana, is_pronunciation, is_romanised};
use crate::import::table::Row;
use crate::vocabulary::Script;

/// The numbers are shares from 0 to 1, but for the lengths.
pub(super) struct Profile<'a> {
    pub column: usize,
    pub title: &'a str,
    pub name: Option<Name>,
    /// The first line of the cell of each row, in lower case, empty ones too.
    pub cells: Vec<String>,
    pub script: Script,
    pub fill: f64,
    pub distinct: f64,
    pub bookkeeping: f64,
    pub tags: f64,
    pub headings: f64,
    pub sentences: f64,
    pub sounds: f64,
    pub kana: f64,
    pub romanised: f64,
    pub mean_length: f64,
    /// How many rows in a row have one value, or leave it out.
    pub mean_run: f64,
}

pub(super) fn share<T>(items: &[T], test: impl Fn(&T) -> bool) -> f64 {
    items.iter().filter(|item| test(item)).count() as f64 / items.len().max(1) as f64
}

impl<'a> Profile<'a> {
    pub fn new(rows: &[Row], column: usize, title: &'a str) -> Self {
        /// More of a cell tells no more.
        const LETTERS: usize = 300;
        let start = |cell: &'_ str| cell.char_indices().nth(LETTERS).map_or(cell.len(), |(at, _)| at);
        let all: Vec<&str> =
            rows.iter().map(|row| row.head(column)).map(|cell| &cell[..start(cell)]).collect();
        let filled: Vec<&str> = all.iter().copied().filter(|cell| !cell.is_empty()).collect();
        let few: Vec<&str> = filled.iter().copied().step_by(filled.len() / 60 + 1).collect();
        let count = filled.len().max(1) as f64;
        Self {
            column,
            title,
            name: names::name(title),
            cells: all.iter().map(|cell| cell.to_lowercase()).collect(),
            script: Script::commonest(few.iter().copied()),
            fill: filled.len() as f64 / rows.len().max(1) as f64,
            distinct: filled.iter().collect::<FxHashSet<_>>().len() as f64 / count,
            bookkeeping: share(&few, |cell| is_bookkeeping(cell)),
            tags: share(&few, |cell| is_part_of_speech(cell)),
            headings: share(&few, |cell| is_heading(cell)),
            sentences: share(&few, |cell| is_sentence(cell)),
            sounds: share(&few, |cell| is_pronunciation(cell)),
            kana: share(&few, |cell| is_kana(cell)),
            romanised: share(&few, |cell| is_romanised(cell)),
            mean_length: filled.iter().map(|cell| cell.chars().count()).sum::<usize>() as f64 / count,
            mean_run: rows.len() as f64
                / filled.chunk_by(|first, second| first == second).count().max(1) as f64,
        }
    }

    /// The share of cells that are no words at all.
    pub fn apparatus(&self) -> f64 {
        self.bookkeeping.max(self.tags).max(self.headings)
    }

    /// Among the rows that have both cells, the share that passes `test`.
    pub fn agreement(&self, other: &Self, test: impl Fn(&str, &str) -> bool) -> f64 {
        let both = self
            .cells
            .iter()
            .zip(&other.cells)
            .filter(|(ours, theirs)| !ours.is_empty() && !theirs.is_empty());
        share(&both.take(60).collect::<Vec<_>>(), |(ours, theirs)| test(ours, theirs))
    }
}
