//! A word list with what the shelf knows of it: how it is read, its chosen units, and a learner's changes.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::edits::Renamed;
use super::find::{Found, Shelf};
use super::source::{ListError, Stamp};
use crate::csv::{self, field};
use crate::digest;
use crate::import::{self, Doubt, Options};
use crate::session::{Error, Learner};
use crate::store::output::{self, Export};
use crate::store::{ListSettings, Place, Source, Transaction, exact_name};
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
    stamp: Option<Stamp>,
    /// It has several if devices have each added it.
    pub(super) ids: Vec<ListId>,
    /// Another sheet or other columns of the file than the shelf's are a list of their own.
    pub(super) view_id: Option<ListId>,
    /// Clones share it, so that it is written once.
    unkept: Rc<RefCell<Unkept>>,
}

/// What the record does not know yet of a list's file.
#[derive(Default)]
struct Unkept {
    place: Option<Place>,
    has_new_name: bool,
    words: Option<Vec<Entry>>,
    renamed: Option<Renamed>,
}

impl OpenList {
    /// Reads the list as the shelf has it, unless `options` say anything. It writes nothing. It fails if the
    /// file cannot be read and the shelf has kept none of its words.
    ///
    /// If the shelf cannot be read, there is a warning, and the file is read like any other.
    pub fn open(source: &Source, options: &Options, learner: &Learner) -> Result<Self, ListError> {
        let shelf = Shelf::read_or_warn(learner);
        let found = shelf.find(source, options, learner);
        let kept = || learner.store.or_warn(learner.store.kept_words(found.shelved.as_ref()?))?;
        let mut settings = found.shelved.as_ref().map(|list| list.settings.clone()).unwrap_or_default();
        let is_overruled = *options != Options::default() && *options != settings.options;
        // Messages name a file as it was given.
        let file = if source.path().is_some() { source } else { &found.source };
        let stamp = file.stamp();
        let outcome = if is_overruled {
            settings.options = options.clone();
            file.read(options)
        } else {
            file.read_following_columns(&mut settings.options, kept)
        };
        let (reading, problem) = match outcome {
            Ok(reading) => (reading, None),
            Err(error) => match kept() {
                Some(words) => {
                    (import::List { words, ..import::List::default() }, file.path().map(|_| Rc::new(error)))
                }
                None => return Err(error),
            },
        };
        let mut list = Self {
            source: found.source.clone(),
            settings,
            is_shelved: found.shelved.is_some(),
            reading,
            problem,
            stamp,
            ids: found
                .shelved
                .as_ref()
                .map_or_else(|| found.id.into_iter().collect(), |list| list.ids.clone()),
            view_id: None,
            unkept: Rc::default(),
        };
        if list.source.path().is_some() && list.problem.is_none() {
            list.take_file(&found, &shelf, is_overruled, kept);
        }
        list.settings.amend(&mut list.reading.words);
        Ok(list)
    }

    /// Compares the file, which has just been read, with what the record has of it.
    fn take_file(
        &mut self,
        found: &Found,
        shelf: &Shelf,
        is_overruled: bool,
        kept: impl Fn() -> Option<List>,
    ) {
        self.settings.options =
            std::mem::take(&mut self.settings.options).with_landmarks(&self.reading.account);
        let (path, words) = (self.source.path().unwrap_or_default(), &self.reading.words);
        let digest = digest::of(&words.rows);
        let id = found.id.unwrap_or_else(|| shelf.new_id(&path, digest));
        if self.ids.is_empty() {
            self.ids.push(id);
        }
        let Options { sheet, roles, .. } = &self.settings.options;
        let usual = found.shelved.as_ref().map(|list| list.settings.options.clone()).unwrap_or_default();
        if is_overruled && (sheet, roles) != (&usual.sheet, &usual.roles) {
            self.view_id = Some(ListId(digest::of(&(id, sheet, roles))));
        }
        let has_changed = found.place.as_ref().is_none_or(|place| place.digest != digest && !is_overruled);
        let mut unkept = self.unkept.borrow_mut();
        if has_changed && self.stamp.is_some() && !self.source.is_stdin() {
            // Words that were read in another way than the shelf's are compared again at the next reading.
            unkept.place = Some(Place { path, list: id, digest: if is_overruled { 0 } else { digest } });
        }
        let Some(shelved) = &found.shelved else { return follow_anki(&mut self.settings, &self.reading) };
        unkept.has_new_name = found.place.is_none() && shelved.source != self.source;
        if is_overruled || shelved.digest() == Some(digest) {
            return;
        }
        let renamed = Renamed::between(&kept().unwrap_or_default(), words);
        renamed.apply(&mut self.settings);
        // A file that has not changed is an older copy, and must not undo an edit made on another computer.
        if has_changed || shelved.digest().is_none() {
            (unkept.words, unkept.renamed) = (Some(words.rows.clone()), Some(renamed));
        }
    }

    /// Opens it to be looked at. If it is not on the shelf, a change puts it there but does not have it studied.
    pub fn browse(source: &Source, learner: &Learner) -> Result<Self, ListError> {
        let mut list = Self::open(source, &Options::default(), learner)?;
        if !list.is_shelved {
            list.settings.units = Some(Vec::new());
        }
        Ok(list)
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

/// An Anki deck starts with its own suspended words, in the direction that most of its reviews have.
fn follow_anki(settings: &mut ListSettings, reading: &import::List) {
    if !reading.suspended.is_empty() {
        let name = namer(&reading.words);
        settings.suspended = reading.suspended.iter().map(|term| name(term)).collect();
    }
    let swapped = reading.reviews.iter().filter(|review| review.direction.is_swapped()).count();
    settings.direction = Direction::swapped_if(swapped * 2 > reading.reviews.len());
}
