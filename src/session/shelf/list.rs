//! A word list with what the shelf knows of it: how it is read, its chosen units, and a learner's changes.

use std::cell::Cell;
use std::path::Path;
use std::rc::Rc;

use super::source::{ListError, Stamp};
use crate::csv::{self, field};
use crate::import::{self, Doubt, Options};
use crate::session::{Error, Learner};
use crate::store::output::{self, Export};
use crate::store::{ListSettings, Source, Transaction};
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
    stamp: Option<Stamp>,
    /// The words of the file, until the shelf has kept them. Clones share it, so that they are written once.
    unkept: Rc<Cell<Option<Vec<Entry>>>>,
}

impl OpenList {
    /// Reads the list as the shelf has it, unless `options` say anything. It writes nothing. It fails if the
    /// file cannot be read and the shelf has kept none of its words.
    ///
    /// If the shelf cannot be read, there is a warning, and the file is read like any other.
    pub fn open(source: &Source, options: &Options, learner: &Learner) -> Result<Self, ListError> {
        let store = &learner.store;
        let (name, stored) = find_on_shelf(source, learner);
        let mut settings = stored.clone().unwrap_or_default();
        let is_overruled = *options != Options::default();
        if is_overruled {
            settings.options = options.clone();
        }
        let is_as_stored = stored.as_ref() == Some(&settings);
        let kept = || stored.as_ref().and_then(|_| store.or_warn(store.kept_words(&name))?);
        let stamp = source.stamp();
        let outcome = if is_overruled {
            source.read(options)
        } else {
            source.read_following_columns(&mut settings.options, kept)
        };
        let (reading, problem) = match outcome {
            Ok(reading) => (reading, None),
            Err(error) => match kept() {
                Some(words) => (import::List { words, ..import::List::default() }, Some(Rc::new(error))),
                None => return Err(error),
            },
        };
        if problem.is_none() {
            settings.options = settings.options.with_landmarks(&reading.account);
        }
        if stored.is_none() {
            follow_anki(&mut settings, &reading);
        }
        let is_as_shelved = is_as_stored && stamp.is_some() && problem.is_none();
        let has_changed =
            is_as_shelved && store.or_warn(store.has_kept(&name, &reading.words.rows)) == Some(false);
        let unkept = Rc::new(Cell::new(has_changed.then(|| reading.words.rows.clone())));
        let mut list =
            Self { source: name, settings, is_shelved: stored.is_some(), reading, problem, stamp, unkept };
        list.reading.words.rows.extend(list.settings.added.iter().cloned());
        list.apply_corrections();
        Ok(list)
    }

    /// Opens it to be looked at. If it is not on the shelf, a change puts it there but does not have it studied.
    pub fn browse(source: &Source, learner: &Learner) -> Result<Self, ListError> {
        let mut list = Self::open(source, &Options::default(), learner)?;
        if !list.is_shelved {
            list.settings.units = Some(Vec::new());
        }
        Ok(list)
    }

    pub(super) fn apply_corrections(&mut self) {
        if self.settings.corrections.is_empty() {
            return;
        }
        for row in &mut self.reading.words.rows {
            if let Some(meaning) = self.settings.corrections.get(&fold(&row.term)) {
                row.meaning.clone_from(meaning);
            }
        }
    }

    /// Called as it goes on the shelf, while its words are still those of its file.
    pub(super) fn note_shelved(&mut self) {
        if !self.is_shelved && self.stamp.is_some() {
            self.unkept.set(Some(self.reading.words.rows.clone()));
        }
        self.is_shelved = true;
    }

    /// Stores the words of a shelved file if they have changed, for when that file has gone.
    pub(in crate::session) fn keep_words(&self, tx: &mut Transaction) {
        if let Some(words) = self.unkept.take() {
            tx.keep_words(self.source.clone(), words);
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
        !self.settings.suspended.is_empty() && self.settings.suspended.contains(&fold(&entry.term))
    }

    pub fn is_ticked(&self, unit: &Unit) -> bool {
        self.settings.units.as_ref().is_none_or(|names| names.contains(&unit.name))
    }

    pub fn has_ticked_unit(&self) -> bool {
        self.reading.words.units().iter().any(|unit| self.is_ticked(unit))
    }

    /// The places of the rows of the ticked units that are not suspended.
    pub(in crate::session) fn ticked_rows(&self) -> Vec<usize> {
        let words = &self.reading.words;
        let mut rows: Vec<usize> = match self.settings.units {
            Some(_) => words
                .units()
                .into_iter()
                .filter(|unit| self.is_ticked(unit))
                .flat_map(|unit| unit.rows)
                .collect(),
            None => (0..words.rows.len()).collect(),
        };
        rows.sort_unstable();
        rows.retain(|&row| !self.is_suspended(&words.rows[row]));
        rows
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

    pub(super) fn ids(&self) -> Vec<crate::study::identity::ListId> {
        vec![crate::study::identity::ListId(crate::digest::of(&format!("{:?}", self.source)))]
    }

    /// Writes its words, with the changes, as a new CSV file in `folder`.
    pub fn export(&self, folder: &Path) -> Export {
        let mut text = csv::header(csv::WORDS_HEADER);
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
            text += &(cells.map(field).join(",") + "\r\n");
        }
        output::export(folder, "words", "csv", text.as_bytes())
    }
}

/// The name that the shelf has or would have for `source`, and its settings there.
fn find_on_shelf(source: &Source, learner: &Learner) -> (Source, Option<ListSettings>) {
    let stored = |name: &Source| learner.store.or_warn(learner.store.list_settings(name)).flatten();
    // A path from another system would not survive being made absolute here.
    let absolute = source.absolute();
    if absolute != *source
        && let Some(settings) = stored(source)
    {
        return (source.clone(), Some(settings));
    }
    let settings = stored(&absolute);
    (absolute, settings)
}

/// An Anki deck starts with its own suspended words, in the direction that most of its reviews have.
fn follow_anki(settings: &mut ListSettings, reading: &import::List) {
    settings.suspended = reading.suspended.iter().map(|term| fold(term)).collect();
    let swapped = reading.reviews.iter().filter(|review| review.direction.is_swapped()).count();
    settings.direction = Direction::swapped_if(swapped * 2 > reading.reviews.len());
}
