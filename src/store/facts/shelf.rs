//! How a list is read and studied, and the changes to that which are logged.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::id::FactId;
use super::source::Source;
use crate::calendar::Day;
use crate::import::Options;
use crate::study::Sides;
use crate::vocabulary::units::Unit;
use crate::vocabulary::{Direction, Entry, List, clean, fold};

/// A term is named by its folded form, or by [`exact_name`] if its list has it in two spellings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ListSettings {
    pub options: Options,
    /// The names of the units being studied, or `None` for all.
    pub units: Option<Vec<String>>,
    /// See [`Self::sides`].
    pub direction: Direction,
    pub is_two_way: bool,
    /// On screen, its new words are asked before they are shown.
    pub is_sieved: bool,
    /// The day of a test.
    pub until: Option<Day>,
    /// Meanings that replace those of the file.
    pub corrections: BTreeMap<String, String>,
    pub added: Vec<Entry>,
    pub suspended: BTreeSet<String>,
}

/// Each is small, so that two devices can change one list and lose nothing.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ListChange {
    /// It has been put on the shelf, or has a new name there.
    Shelved(Source),
    Removed,
    Words(Edition),
    Options(Options),
    Units(Option<Vec<String>>),
    Direction(Direction),
    TwoWay(bool),
    Sieved(bool),
    Until(Option<Day>),
    Corrected {
        term: String,
        meaning: Option<String>,
    },
    Added(Entry),
    Suspended {
        term: String,
        is_suspended: bool,
    },
}

/// The words of a list's file at some time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Edition {
    pub digest: i64,
    pub pages: Vec<FactId>,
}

pub(crate) fn exact_name(term: &str) -> String {
    format!("{}\t{term}", fold(term))
}

impl ListSettings {
    pub fn sides(&self) -> Sides {
        if self.is_two_way { Sides::Both } else { Sides::One(self.direction) }
    }

    /// What takes only one direction, as cards for a class do, gets the first.
    pub fn set_sides(&mut self, sides: Sides) {
        self.direction = sides.directions()[0];
        self.is_two_way = sides == Sides::Both;
    }

    pub fn drop_past_test(&mut self, today: Day) {
        self.until.take_if(|&mut test| test < today);
    }

    /// Whether any unit is ticked.
    pub fn is_studied(&self) -> bool {
        self.units.as_ref().is_none_or(|names| !names.is_empty())
    }

    pub fn is_ticked(&self, unit: &Unit) -> bool {
        self.units.as_ref().is_none_or(|names| names.contains(&unit.name))
    }

    pub fn is_suspended(&self, term: &str) -> bool {
        !self.suspended.is_empty()
            && (self.suspended.contains(&fold(term)) || self.suspended.contains(&exact_name(term)))
    }

    /// The places of the rows of the ticked units that are not suspended.
    pub fn ticked_rows(&self, words: &List) -> Vec<usize> {
        let mut rows: Vec<usize> = match self.units {
            Some(_) => words
                .units()
                .into_iter()
                .filter(|unit| self.is_ticked(unit))
                .flat_map(|unit| unit.rows)
                .collect(),
            None => (0..words.rows.len()).collect(),
        };
        rows.sort_unstable();
        rows.retain(|&row| !self.is_suspended(&words.rows[row].term));
        rows
    }

    /// Gives the words of the file the learner's additions and corrections.
    pub fn amend(&self, words: &mut List) {
        words.rows.extend(self.added.iter().cloned());
        self.correct(words);
    }

    pub fn correct(&self, words: &mut List) {
        if self.corrections.is_empty() {
            return;
        }
        for row in &mut words.rows {
            let exact = self.corrections.get(&exact_name(&row.term));
            if let Some(meaning) = exact.or_else(|| self.corrections.get(&fold(&row.term))) {
                row.meaning.clone_from(meaning);
            }
        }
    }

    /// What has to be logged to get from `old` to these.
    pub fn changes_since(&self, old: &Self) -> Vec<ListChange> {
        let whole = [
            (self.options != old.options).then(|| ListChange::Options(self.options.clone())),
            (self.units != old.units).then(|| ListChange::Units(self.units.clone())),
            (self.direction != old.direction).then_some(ListChange::Direction(self.direction)),
            (self.is_two_way != old.is_two_way).then_some(ListChange::TwoWay(self.is_two_way)),
            (self.is_sieved != old.is_sieved).then_some(ListChange::Sieved(self.is_sieved)),
            (self.until != old.until).then_some(ListChange::Until(self.until)),
        ];
        let mut changes: Vec<ListChange> = whole.into_iter().flatten().collect();
        let corrected: BTreeSet<&String> = self.corrections.keys().chain(old.corrections.keys()).collect();
        for term in
            corrected.into_iter().filter(|&term| self.corrections.get(term) != old.corrections.get(term))
        {
            changes.push(ListChange::Corrected {
                term: term.clone(),
                meaning: self.corrections.get(term).cloned(),
            });
        }
        changes.extend(
            self.added.iter().filter(|entry| !old.added.contains(entry)).cloned().map(ListChange::Added),
        );
        for term in self.suspended.symmetric_difference(&old.suspended) {
            changes.push(ListChange::Suspended {
                term: term.clone(),
                is_suspended: self.suspended.contains(term),
            });
        }
        changes
    }

    /// A change may have come from any file, so what will be shown is cleaned.
    pub fn apply(&mut self, change: ListChange) {
        match change {
            ListChange::Shelved(_) | ListChange::Removed | ListChange::Words(_) => {}
            ListChange::Options(options) => self.options = options,
            ListChange::Units(units) => {
                self.units = units.map(|names| names.iter().map(|name| clean(name).into()).collect())
            }
            ListChange::Direction(direction) => self.direction = direction,
            ListChange::TwoWay(is_two_way) => self.is_two_way = is_two_way,
            ListChange::Sieved(is_sieved) => self.is_sieved = is_sieved,
            ListChange::Until(until) => self.until = until,
            ListChange::Corrected { term, meaning: Some(meaning) } => {
                _ = self.corrections.insert(term, clean(&meaning).into())
            }
            ListChange::Corrected { term, meaning: None } => _ = self.corrections.remove(&term),
            ListChange::Added(entry) => self.add(entry),
            ListChange::Suspended { term, is_suspended: true } => _ = self.suspended.insert(term),
            ListChange::Suspended { term, is_suspended: false } => _ = self.suspended.remove(&term),
        }
    }

    /// A word that is added again only moves to the new unit.
    fn add(&mut self, mut entry: Entry) {
        entry.clean();
        match self.added.iter_mut().find(|other| other.term == entry.term && other.meaning == entry.meaning) {
            Some(same) => *same = entry,
            None => self.added.push(entry),
        }
    }
}
