//! Reads a list's file, and compares it with what the record has of that list.

use std::rc::Rc;

use super::edits::Renamed;
use super::find::{Found, Shelf};
use super::list::{OpenList, namer};
use super::source::ListError;
use crate::digest;
use crate::import::{self, Options};
use crate::session::Learner;
use crate::store::{ListSettings, Place, Source};
use crate::study::identity::ListId;
use crate::vocabulary::{Languages, List};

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
        settings.drop_past_test(learner.clock.today());
        let options = &options.over(&settings.options);
        let is_overruled = *options != settings.options;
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
                    let languages = Languages { term: settings.options.learning.clone(), meaning: None };
                    let reading = import::List { words, languages, ..import::List::default() };
                    (reading, file.path().map(|_| Rc::new(error)))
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
            set_forms: None,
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
        Self::browse_with(source, &Options::default(), learner)
    }

    pub(in crate::session) fn browse_with(
        source: &Source,
        options: &Options,
        learner: &Learner,
    ) -> Result<Self, ListError> {
        let mut list = Self::open(source, options, learner)?;
        if !list.is_shelved {
            list.settings.units = Some(Vec::new());
        }
        Ok(list)
    }
}

/// An Anki deck starts with its own suspended words, in the direction that most of its reviews have.
fn follow_anki(settings: &mut ListSettings, reading: &import::List) {
    if !reading.suspended.is_empty() {
        let name = namer(&reading.words);
        settings.suspended = reading.suspended.iter().map(|term| name(term)).collect();
    }
    settings.direction = reading.studied_direction().unwrap_or_default();
}
