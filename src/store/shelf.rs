//! What the sessions read and write about lists, and about the history that a list brings along.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::facts::Source;
use super::failure::ReadError;
use super::handle::Store;
use super::tables::shelf::{self, ListSettings};
use super::tables::sql::is_storable;
use super::transaction::{Change, Transaction};
use crate::vocabulary::{Entry, List};

impl Store {
    /// In the order that they were added.
    pub fn shelf(&self) -> Result<Vec<(Source, ListSettings)>, ReadError> {
        self.read(shelf::all)
    }

    /// `None` for a list that is not on the shelf.
    pub fn list_settings(&self, source: &Source) -> Result<Option<ListSettings>, ReadError> {
        if !is_storable(source) {
            return Ok(None);
        }
        self.read(|db| shelf::get(db, source))
    }

    /// The words that [`Transaction::keep_words`] last kept of a list.
    pub fn kept_words(&self, source: &Source) -> Result<Option<List>, ReadError> {
        Ok(self.read(|db| shelf::words(db, source))?.map(List::new))
    }

    pub fn has_kept(&self, source: &Source, words: &[Entry]) -> Result<bool, ReadError> {
        Ok(self.read(|db| shelf::digest(db, source))? == Some(digest(words)))
    }
}

impl Transaction {
    /// Changes a list's settings as they are when this is written. A list that is not on the shelf goes there,
    /// with `first` as the settings to change.
    pub fn change_list(
        &mut self,
        source: Source,
        first: ListSettings,
        change: impl Fn(&mut ListSettings) + 'static,
    ) {
        if !is_storable(&source) {
            return;
        }
        self.add(Change::Choice, move |db| {
            let mut settings = shelf::get(db, &source)?.unwrap_or_else(|| first.clone());
            change(&mut settings);
            shelf::put(db, &source, &settings)
        });
    }

    pub fn unshelve(&mut self, source: Source) {
        self.add(Change::Choice, move |db| shelf::delete(db, &source));
    }

    /// Keeps the words of a list that is on the shelf, for when its file has gone.
    pub fn keep_words(&mut self, source: Source, words: Vec<Entry>) {
        if is_storable(&source) {
            self.add(Change::Choice, move |db| shelf::put_words(db, &source, digest(&words), &words));
        }
    }
}

fn digest(words: &[Entry]) -> i64 {
    FxBuildHasher.hash_one(words) as i64
}
