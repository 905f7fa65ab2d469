//! A word list with what the shelf knows of it: how it is read, its chosen units, and a learner's changes.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::edits::Renamed;
use super::source::{ListError, Stamp};
use crate::csv::{self, field};
use crate::import::{self, Doubt};
use crate::session::Error;
use crate::store::output::{self, Export};
use crate::store::{ListSettings, Place, Source, Transaction, exact_name};
use crate::study::TermForms;
use crate::study::identity::ListId;
use crate::vocabulary::units::{self, Unit};
use crate::vocabulary::{Direction, Entry, List, Word, fold};

#[derive(Clone)]
pub(crate) struct OpenList {
    pub source: Source,
    pub settings: ListSettings,
    pub is_shelved: bool,
    /// Its words have the learner's changes, and include the suspended ones.
    pub reading: import::List,
    /// Why the words are those that the shelf kept, and not those of the file.
    pub problem: Option<Rc<ListError>>,
    /// In homework, the forms that the teacher has chosen.
    pub(in crate::session) set_forms: Option<TermForms>,
    pub(super) stamp: Option<Stamp>,
    /// It has several if devices have each added it.
    pub(super) ids: Vec<ListId>,
    /// Another sheet or other columns of the file than the shelf's are a list of their own.
    pub(super) view_id: Option<ListId>,
    /// Clones share it, so that it is written once.
    pub(super) unkept: Rc<RefCell<Unkept>>,
}

/// What the record does not know yet of a list's file.
#[derive(Default)]
pub(super) struct Unkept {
    pub place: Option<Place>,
    pub has_new_name: bool,
    pub words: Option<Vec<Entry>>,
    pub renamed: Option<Renamed>,
}

impl OpenList {
    pub(in crate::session) fn id(&self) -> Option<ListId> {
        self.ids.first().copied()
    }

    /// Called as it goes on the shelf, while its words are still those of its file.
    pub(super) fn note_shelved(&mut self) {
        if !self.is_shelved && self.stamp.is_some() {
            self.unkept.borrow_mut().words = Some(self.reading.words.rows.clone());
        }
        self.is_shelved = true;
    }

    /// Stores where its file is. For a list on the shelf, it also stores how that file has changed.
    pub(in crate::session) fn keep_file(&self, tx: &mut Transaction) {
        let Unkept { place, has_new_name, words, renamed } = self.unkept.take();
        if let Some(place) = place {
            tx.put_place(place);
        }
        if has_new_name {
            tx.rename_list(self.ids[0], self.source.clone());
        }
        if let Some(words) = words {
            tx.keep_words(self.ids[0], &words);
        }
        if let Some(renamed) = renamed {
            tx.change_list(self.ids[0], self.source.clone(), self.settings.clone(), move |settings| {
                renamed.apply(settings)
            });
        }
    }

    /// Ticks the units that `choice` names, or all of them, without changing the shelf.
    pub(in crate::session) fn narrow_to(&mut self, choice: Option<&str>) -> Result<(), Error> {
        self.settings.units = None;
        let Some(choice) = choice else { return Ok(()) };
        let all = self.reading.words.units();
        let chosen = units::choose(&all, choice)
            .map_err(|wanted| Error::NoSuchUnit { wanted: wanted.to_owned(), units: all.clone() })?;
        self.settings.units = Some(chosen.into_iter().map(|unit| unit.name.clone()).collect());
        Ok(())
    }

    /// The first doubt that is not about a few rows or a spare column, nor settled by the preview that put the
    /// list on the shelf.
    pub fn grave_doubt(&self) -> Option<&Doubt> {
        const WORDS_FOR_A_LOST_ROW: usize = 9;
        self.reading.doubts.iter().find(|doubt| match **doubt {
            Doubt::RowsLeftOut { lost, kept, .. } => lost > 1 && lost * WORDS_FOR_A_LOST_ROW > kept,
            Doubt::UnusedColumns(_) | Doubt::Markup { .. } => false,
            Doubt::Encoding(_) => !self.is_shelved,
            _ => true,
        })
    }

    /// Whether the file has changed since it was read.
    pub fn is_stale(&self) -> bool {
        self.stamp != self.source.stamp()
    }

    pub fn is_suspended(&self, entry: &Entry) -> bool {
        self.settings.is_suspended(&entry.term)
    }

    pub fn is_ticked(&self, unit: &Unit) -> bool {
        self.settings.is_ticked(unit)
    }

    /// The ticked units that the file no longer has.
    pub fn lost_units(&self) -> Vec<&str> {
        let Some(ticked) = &self.settings.units else { return Vec::new() };
        let units = self.reading.words.units();
        ticked
            .iter()
            .map(String::as_str)
            .filter(|name| !units.iter().any(|unit| unit.name == *name))
            .collect()
    }

    pub fn has_ticked_unit(&self) -> bool {
        self.reading.words.units().iter().any(|unit| self.is_ticked(unit))
    }

    pub(in crate::session) fn ticked_rows(&self) -> Vec<usize> {
        self.settings.ticked_rows(&self.reading.words)
    }

    pub fn ticked(&self) -> List {
        self.reading.words.only(&self.ticked_rows())
    }

    /// Those that Bingo is played with: the ticked ones, or all if no unit is ticked.
    pub(in crate::session) fn rows_in_use(&self) -> Vec<usize> {
        let ticked = self.ticked_rows();
        let has_no_unit = ticked.is_empty() && self.settings.units.is_some();
        if has_no_unit { (0..self.reading.words.rows.len()).collect() } else { ticked }
    }

    pub fn words_in_use(&self, direction: Direction) -> Vec<Word> {
        self.reading.words.only(&self.rows_in_use()).words(direction)
    }

    pub fn count_in_use(&self, direction: Direction) -> usize {
        self.reading.words.count(&self.rows_in_use(), direction)
    }

    /// Writes its words, with the changes, as a new CSV file in `folder`.
    pub fn export(&self, folder: &Path) -> Export {
        let has_synonyms = self.reading.words.rows.iter().any(|row| !row.synonyms.is_empty());
        let mut text =
            csv::header(&[csv::WORDS_HEADER, if has_synonyms { csv::SYNONYMS_HEADER } else { "" }].concat());
        for row in &self.reading.words.rows {
            let note = if self.is_suspended(row) { csv::SUSPENDED } else { "" };
            let cells = [
                &row.term,
                &row.meaning,
                row.unit.as_deref().unwrap_or(""),
                &row.reading,
                &row.example,
                &row.translation,
                note,
            ];
            let cells = cells.into_iter().chain(has_synonyms.then_some(row.synonyms.as_str()));
            text += &(cells.map(field).collect::<Vec<_>>().join(",") + "\r\n");
        }
        output::export(folder, "words", "csv", text.as_bytes())
    }
}

/// How the settings of a list with `words` name each term.
pub(super) fn namer(words: &List) -> impl Fn(&str) -> String {
    let mut spellings: FxHashMap<String, FxHashSet<&str>> = FxHashMap::default();
    for row in &words.rows {
        spellings.entry(fold(&row.term)).or_default().insert(&row.term);
    }
    move |term| {
        let has_twin = spellings.get(&fold(term)).is_some_and(|spellings| spellings.len() > 1);
        if has_twin { exact_name(term) } else { fold(term) }
    }
}
