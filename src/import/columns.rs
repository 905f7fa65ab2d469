//! Chooses the columns of the term and the meaning from what each column holds.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::Error;
use super::cell::{
    Script, after_label, is_heading, is_part_of_speech, is_pronunciation, is_sentence, script,
};
use super::header::{self, Role};
use super::table::{Row, Table};

pub(super) struct Layout {
    /// The columns of a term and its meaning. A handout may have several such blocks side by side.
    pub blocks: Vec<(usize, usize)>,
    pub names: Vec<String>,
    pub header: Option<usize>,
    /// Whether the terms are foreign and the meanings Korean, which is evidence about each row too.
    pub is_bilingual: bool,
    /// Whether most rows begin with a number or a letter that counts them.
    pub is_numbered: bool,
    /// Whether most terms have square brackets behind them, which are then pronunciations.
    pub has_sounds: bool,
    /// Whether `Day 3` in the term's column is a heading, as it is unless most terms look so.
    pub has_headings: bool,
    /// The cells of a row in which no separator is part of a meaning.
    pub width: usize,
    /// The columns that hold something else than terms and meanings.
    extra: Vec<bool>,
}

/// What most of a column's cells are like.
struct Profile {
    role: Option<Role>,
    is_named: bool,
    /// The share of the rows that have this cell, in per cent.
    fill: usize,
    script: Script,
    /// Parts of speech, pronunciations, section names or numbers.
    is_apparatus: bool,
    is_sentences: bool,
    is_repetitive: bool,
    /// Korean meanings have verbs and adjectives among them; Korean pronunciations do not.
    has_korean_endings: bool,
    mean_length: usize,
}

impl Profile {
    fn new(rows: &[Row], column: usize, name: &str) -> Self {
        let cells: Vec<&str> =
            rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).collect();
        let percent = |test: &dyn Fn(&str) -> bool| {
            cells.iter().filter(|cell| test(cell)).count() * 100 / cells.len().max(1)
        };
        let scripts = [Script::None, Script::Other, Script::Latin, Script::Korean];
        let script = scripts
            .into_iter()
            .max_by_key(|&wanted| percent(&|cell| script(cell) == wanted))
            .filter(|_| !cells.is_empty());
        Self {
            role: header::role(name),
            is_named: !name.is_empty(),
            fill: cells.len() * 100 / rows.len().max(1),
            script: script.unwrap_or(Script::None),
            is_apparatus: percent(&is_apparatus) > 60,
            is_sentences: percent(&is_sentence) > 50,
            is_repetitive: cells.len() >= 4
                && cells.iter().collect::<FxHashSet<_>>().len() * 5 <= cells.len() * 2
                && !has_examples(rows, column),
            has_korean_endings: percent(&|cell| {
                cell.ends_with(['다', '한', '운', '의']) || cell.contains([',', '~'])
            }) >= 10,
            mean_length: cells.iter().map(|cell| cell.len()).sum::<usize>() / cells.len().max(1),
        }
    }

    /// How much the column looks like one side of a word list, whichever side.
    fn standing(&self) -> (u8, bool, bool) {
        let by_name = match self.role {
            Some(Role::Term | Role::Meaning) => 2,
            None => 1,
            Some(Role::Other) => 0,
        };
        (by_name, !self.is_apparatus, self.fill >= 40 && !self.is_repetitive)
    }

    fn is_like(&self, other: &Self) -> bool {
        let is_plain = self.standing() == other.standing() && !self.is_sentences;
        is_plain && self.script == other.script && self.mean_length * 2 <= other.mean_length * 3 + 4
    }
}

/// Whether most cells of `column` come again in a sentence of their row. Such a column holds terms,
/// with a row for each sense, and not the names of topics.
fn has_examples(rows: &[Row], column: usize) -> bool {
    let has_example = |row: &&Row| {
        let term = row.cell(column).to_lowercase();
        let uses_term = |cell: &str| cell.len() > term.len() && cell.to_lowercase().contains(&term);
        script(&term) == Script::Latin && row.filled().any(|cell| is_sentence(cell) && uses_term(cell))
    };
    rows.iter().filter(has_example).count() * 2 > rows.len()
}

fn is_apparatus(cell: &str) -> bool {
    let is_link = cell.contains("://") || cell.ends_with(".mp3");
    let is_number = cell.starts_with('#') || cell.parse::<f64>().is_ok_and(f64::is_finite);
    let is_truth = cell.eq_ignore_ascii_case("true") || cell.eq_ignore_ascii_case("false");
    let is_level = matches!(cell.as_bytes(), [b'A'..=b'Z', rest @ ..] if rest.iter().all(u8::is_ascii_digit));
    is_part_of_speech(cell)
        || is_pronunciation(cell)
        || is_heading(cell)
        || is_link
        || is_truth
        || is_level
        || is_number
}

impl Layout {
    pub fn infer(table: &Table, chosen: Option<(usize, usize)>) -> Result<Self, Error> {
        let header = if table.names.is_some() { None } else { header::find(table) };
        let in_header = header.map(|index| table.row(index).cells().map(str::to_owned).collect());
        let names: Vec<String> = table.names.clone().or(in_header).unwrap_or_default();
        let sample = table.sample(header.map_or(0, |index| index + 1));
        let rows: Vec<Row> = sample.filter(|row| row.filled().nth(1).is_some()).collect();
        let columns = rows.iter().map(|row| row.len).max().ok_or(Error::NoMeanings)?;
        let name = |column: usize| names.get(column).map_or("", String::as_str);
        let profiles: Vec<Profile> =
            (0..columns).map(|column| Profile::new(&rows, column, name(column))).collect();
        let blocks = match chosen {
            Some((term, meaning)) if term.max(meaning) >= columns => {
                return Err(Error::NoSuchColumn { columns });
            }
            Some(block) => vec![block],
            None => repeats(choose(&profiles).ok_or_else(|| why_no_meanings(&rows))?, &profiles, &names),
        };
        let (term, meaning) = blocks[0];
        let is_usual =
            |test: &dyn Fn(&Row) -> bool| rows.iter().filter(|row| test(row)).count() * 2 > rows.len();
        Ok(Self {
            is_bilingual: profiles[term].script.is_foreign() && profiles[meaning].script == Script::Korean,
            is_numbered: is_usual(&|row| after_label(row.cell(term.min(meaning))).is_some()),
            has_sounds: is_usual(&|row| row.cell(term).contains(" [")),
            has_headings: !is_usual(&|row| is_heading(row.cell(term))),
            width: rows.iter().map(|row| row.len).min().unwrap_or(0).max(names.len()),
            extra: (0..columns)
                .map(|column| is_extra(&profiles[column], column, &blocks, chosen.is_some()))
                .collect(),
            blocks,
            names,
            header,
        })
    }

    pub fn is_extra(&self, column: usize) -> bool {
        self.extra.get(column) == Some(&true)
    }
}

fn choose(profiles: &[Profile]) -> Option<(usize, usize)> {
    let worded = || profiles.iter().enumerate().filter(|(_, profile)| profile.script != Script::None);
    let (term, _) = worded().max_by_key(|&(column, profile)| {
        let by_script = (profile.script != Script::Korean, profile.script == Script::Latin);
        (
            profile.standing(),
            by_script,
            profile.role == Some(Role::Term),
            !profile.is_sentences,
            profile.fill >= 80,
            Reverse(column),
        )
    })?;
    let (meaning, profile) =
        worded().filter(|&(column, _)| column != term).max_by_key(|&(column, profile)| {
            let is_korean = profile.script == Script::Korean;
            let likeness = (
                profile.role == Some(Role::Meaning),
                !profile.is_sentences || !is_korean,
                profile.fill >= 80,
            );
            let is_after_sounds = is_korean
                && profile.has_korean_endings
                && profile.fill >= 95
                && (term..term + 3).contains(&column);
            (profile.standing(), is_korean, likeness, is_after_sounds, column > term, Reverse(column))
        })?;
    let is_tags = profile.is_apparatus && (profile.is_repetitive || profile.script != Script::Korean);
    let is_meaning = profile.role == Some(Role::Meaning) || !(is_tags || profile.role == Some(Role::Other));
    // With a row for each sense, the English column repeats itself and ranks below the Korean.
    let is_turned = profiles[term].script == Script::Korean && profile.script.is_foreign();
    is_meaning.then_some(if is_turned { (meaning, term) } else { (term, meaning) })
}

/// Excel writes `?` for every letter that its encoding lacks.
fn why_no_meanings(rows: &[Row]) -> Error {
    let lost =
        rows.iter().filter(|row| row.filled().any(|cell| cell.contains('?') && script(cell) == Script::None));
    if lost.count() * 2 > rows.len() { Error::KoreanLost } else { Error::NoMeanings }
}

/// `first`, and the blocks to its right that have the same names or the same kinds of cell.
fn repeats(first: (usize, usize), profiles: &[Profile], names: &[String]) -> Vec<(usize, usize)> {
    let is_twin = |column: usize, shift: usize| match names.get(column).filter(|name| !name.is_empty()) {
        Some(name) => names.get(column + shift) == Some(name),
        None => {
            profiles[first.0].script != profiles[first.1].script
                && profiles[column + shift].is_like(&profiles[column])
        }
    };
    let shifts = first.0.abs_diff(first.1) + 1..profiles.len() - first.0.max(first.1);
    let twins = shifts.filter(|&shift| is_twin(first.0, shift) && is_twin(first.1, shift));
    [0].into_iter().chain(twins).map(|shift| (first.0 + shift, first.1 + shift)).collect()
}

/// A sparse Korean column with no name of its own is not extra: it holds further meanings.
fn is_extra(profile: &Profile, column: usize, blocks: &[(usize, usize)], is_chosen: bool) -> bool {
    if blocks.iter().any(|&(term, meaning)| column == term || column == meaning) {
        return false;
    }
    if profile.is_named {
        return is_chosen || profile.role != Some(Role::Meaning) || profile.script != Script::Korean;
    }
    let is_other_kind = profile.is_apparatus || profile.is_sentences || profile.script != Script::Korean;
    profile.fill >= 90 || (profile.fill >= 25 && is_other_kind)
}
