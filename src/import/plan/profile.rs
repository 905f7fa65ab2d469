//! What a column is like. Each trait is a yes or a no from the share of its cells, so that one odd cell tips no
//! balance between columns.

use rustc_hash::FxHashSet;

use crate::import::looks::kinds::{is_bookkeeping, is_heading, is_part_of_speech, is_sentence, stem};
use crate::import::looks::names::{self, Name};
use crate::import::looks::sounds::{is_kana, is_pronunciation, is_romanised};
use crate::import::options::Role;
use crate::import::table::Row;
use crate::vocabulary::{Script, fold};

/// For a trait that many cells of its kind do not show: `run` is also its own transcription.
pub(super) const SOME: f64 = 1.0 / 3.0;
pub(super) const MOST: f64 = 0.5;
/// For a trait that other cells have by chance: `time` and `name` would pass for romaji.
pub(super) const NEARLY_ALL: f64 = 0.75;
/// More of a cell, or more cells, tell no more.
const LETTERS_SEEN: usize = 300;
const CELLS_SEEN: usize = 60;

pub(super) struct Profile<'a> {
    pub column: usize,
    pub title: &'a str,
    pub name: Option<Name>,
    /// The first line of the cell of each row, in lower case, empty ones too.
    pub cells: Vec<String>,
    pub script: Script,
    /// The share of cells that are not empty, and of those the share that differ.
    pub fill: f64,
    pub distinct: f64,
    pub is_bookkeeping: bool,
    pub is_tags: bool,
    pub is_headings: bool,
    pub is_sentences: bool,
    pub is_sounds: bool,
    pub is_kana: bool,
    pub is_romanised: bool,
    pub median_length: usize,
    /// How many rows in a row have one value, or leave it out.
    pub mean_run: f64,
}

pub(super) fn share<T>(items: &[T], test: impl Fn(&T) -> bool) -> f64 {
    items.iter().filter(|item| test(item)).count() as f64 / items.len().max(1) as f64
}

pub(super) fn profiles<'a>(rows: &[Row], titles: &'a [String], columns: usize) -> Vec<Profile<'a>> {
    let mut profiles: Vec<Profile> = Vec::new();
    for column in 0..columns {
        let mut profile = Profile::new(rows, column, titles.get(column).map_or("", String::as_str));
        let follows_example = profiles.last().is_some_and(|before| before.is_named(Role::Example));
        let has_term = profiles.iter().any(|before| before.name.is_some_and(Name::is_side));
        if has_term && follows_example && profile.is_sentences && names::says_translation(profile.title) {
            profile.name = Some(Name::Role(Role::Translation));
        }
        profiles.push(profile);
    }
    profiles
}

impl<'a> Profile<'a> {
    fn new(rows: &[Row], column: usize, title: &'a str) -> Self {
        let start = |cell: &'_ str| cell.char_indices().nth(LETTERS_SEEN).map_or(cell.len(), |(at, _)| at);
        let all: Vec<&str> =
            rows.iter().map(|row| row.head(column)).map(|cell| &cell[..start(cell)]).collect();
        let filled: Vec<&str> = all.iter().copied().filter(|cell| !cell.is_empty()).collect();
        let few: Vec<&str> = filled.iter().copied().step_by(filled.len() / CELLS_SEEN + 1).collect();
        let holds = |least: f64, test: fn(&str) -> bool| share(&few, |cell| test(cell)) > least;
        let mut lengths: Vec<usize> = few.iter().map(|cell| cell.chars().count()).collect();
        lengths.sort_unstable();
        let runs = filled.chunk_by(|first, second| first == second).count();
        Self {
            column,
            title,
            name: names::name(title),
            cells: all.iter().map(|cell| cell.to_lowercase()).collect(),
            script: if holds(MOST, is_gloss) {
                Script::Latin
            } else {
                Script::commonest(few.iter().copied())
            },
            fill: filled.len() as f64 / rows.len().max(1) as f64,
            distinct: filled.iter().collect::<FxHashSet<_>>().len() as f64 / filled.len().max(1) as f64,
            is_bookkeeping: holds(MOST, is_bookkeeping),
            is_tags: holds(MOST, is_part_of_speech),
            is_headings: holds(MOST, is_heading),
            is_sentences: holds(MOST, is_sentence),
            is_sounds: holds(SOME, is_pronunciation),
            is_kana: holds(NEARLY_ALL, is_kana),
            is_romanised: holds(NEARLY_ALL, is_romanised),
            median_length: lengths.get(lengths.len() / 2).copied().unwrap_or(0),
            mean_run: rows.len() as f64 / runs.max(1) as f64,
        }
    }

    pub fn is_named(&self, role: Role) -> bool {
        self.name == Some(Name::Role(role))
    }

    /// Whether its cells are no words at all.
    pub fn is_apparatus(&self) -> bool {
        self.is_bookkeeping || self.is_tags || self.is_headings
    }

    pub fn repeats(&self) -> bool {
        self.distinct < MOST
    }

    /// `Word 1` and `Word 2` are one title.
    pub fn shares_title(&self, other: &Self) -> bool {
        let letters = |title| fold(title).replace(|letter: char| !letter.is_alphabetic(), "");
        letters(self.title) == letters(other.title)
    }

    /// Among the rows that have both cells, the share that passes `test`.
    pub fn agreement(&self, other: &Self, test: impl Fn(&str, &str) -> bool) -> f64 {
        let both = self
            .cells
            .iter()
            .zip(&other.cells)
            .filter(|(ours, theirs)| !ours.is_empty() && !theirs.is_empty());
        share(&both.take(CELLS_SEEN).collect::<Vec<_>>(), |(ours, theirs)| test(ours, theirs))
    }

    /// Whether most cells of `sentences` hold the word beside them, or its stem.
    pub fn is_quoted_by(&self, sentences: &Self) -> bool {
        /// What a sentence has at the least beyond its word.
        const MORE_BYTES: usize = 5;
        let quotes = |word: &str, sentence: &str| {
            let stem = stem(word);
            let is_longer = sentence.contains([' ', '。']) && sentence.len() > word.len() + MORE_BYTES;
            is_longer && stem.len() > 1 && sentence.contains(stem)
        };
        !self.is_sentences && self.agreement(sentences, quotes) > MOST
    }

    /// Whether it is pinyin, romaji or kana beside Chinese characters.
    pub fn spells_one_of(&self, profiles: &[Self]) -> bool {
        let mut others =
            profiles.iter().filter(|other| other.column != self.column && other.script == Script::Han);
        others.any(|other| self.is_romanised || (self.is_kana && !other.is_kana && !other.is_sentences))
    }
}

/// Latin text that only cites another script, as dictionaries of Chinese do: `salt; brine; CL:个`.
fn is_gloss(cell: &str) -> bool {
    const LATIN_LETTERS_FOR_ANOTHER: usize = 4;
    let others = cell.chars().filter(|&letter| Script::of_letter(letter) > Script::Latin).count();
    let latin = cell.bytes().filter(u8::is_ascii_lowercase).count();
    cell.starts_with(|first: char| first.is_ascii()) && latin > others * LATIN_LETTERS_FOR_ANOTHER
}
