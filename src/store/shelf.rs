//! What the sessions read and write about lists.

use rusqlite::Connection;

use super::facts::{Deed, FactId, ListChange, ListSettings, Origin, Place, Source};
use super::failure::ReadError;
use super::handle::Store;
use super::tables::shelf::{self, ShelvedList};
use super::tables::sql::is_storable;
use super::tables::{listings, notes};
use super::transaction::{Change, Transaction};
use super::{log, pages};
use crate::study::identity::{self, ListId};
use crate::vocabulary::{Entry, List};

impl Store {
    /// In the order that they were added.
    pub fn shelf(&self) -> Result<Vec<ShelvedList>, ReadError> {
        self.read(shelf::all)
    }

    /// The files of this computer that have been shelved or studied.
    pub fn places(&self) -> Result<Vec<Place>, ReadError> {
        self.read(notes::places)
    }

    /// The words that [`Transaction::keep_words`] last kept of a list.
    pub fn kept_words(&self, list: &ShelvedList) -> Result<Option<List>, ReadError> {
        self.read(|db| pages::words(db, list))
    }

    /// The terms and meanings that a list had when it was last studied.
    pub fn listed_words(&self, list: ListId) -> Result<List, ReadError> {
        let listings = self.read(|db| listings::of_list(db, list))?;
        let listed = identity::latest(&listings).into_iter().filter(|listing| !listing.is_dropped);
        Ok(List::new(listed.map(|listing| Entry::new(&listing.term, &listing.meaning)).collect()))
    }
}

impl Transaction {
    /// Changes a list's settings as they are when this is written. A list that is not on the shelf goes there,
    /// with `first` as the settings to change.
    pub fn change_list(
        &mut self,
        id: ListId,
        source: Source,
        first: ListSettings,
        change: impl Fn(&mut ListSettings) + 'static,
    ) {
        if !is_storable(&source) {
            return;
        }
        let origin = self.origin;
        self.add(Change::Choice, move |db| {
            let stored = shelf::get(db, id)?.map(|list| list.settings);
            let mut settings = stored.clone().unwrap_or_else(|| first.clone());
            change(&mut settings);
            let shelved = stored.is_none().then(|| ListChange::Shelved(source.clone()));
            let changes = settings.changes_since(&stored.unwrap_or_default());
            shelved.into_iter().chain(changes).try_for_each(|change| log_change(db, origin, id, change))
        });
    }

    /// Gives a list that is on the shelf the name of its file.
    pub fn rename_list(&mut self, id: ListId, source: Source) {
        if is_storable(&source) {
            self.log(Change::Choice, Deed::List { list: id, change: ListChange::Shelved(source) });
        }
    }

    pub fn unshelve(&mut self, ids: &[ListId]) {
        for &list in ids {
            self.log(Change::Choice, Deed::List { list, change: ListChange::Removed });
        }
    }

    /// Keeps the words of a list that is on the shelf, for other computers and for when its file has gone.
    pub fn keep_words(&mut self, id: ListId, words: &[Entry]) {
        let (origin, (edition, pages)) = (self.origin, pages::cut(words));
        self.add(Change::Choice, move |db| {
            if shelf::get(db, id)?.is_none_or(|list| list.digest() == Some(edition.digest)) {
                return Ok(());
            }
            log::merge(db, pages.iter().cloned())?;
            log_change(db, origin, id, ListChange::Words(edition.clone()))
        });
    }

    /// It replaces the place that the list has moved from.
    pub fn put_place(&mut self, place: Place) {
        if !is_storable(&place) {
            return;
        }
        self.add(Change::Choice, move |db| {
            let mut places = notes::places(db)?;
            places.retain(|other| other.path != place.path && other.list != place.list);
            places.push(place.clone());
            notes::put(db, notes::PLACES, &places)
        });
    }
}

fn log_change(db: &Connection, origin: Origin, list: ListId, change: ListChange) -> rusqlite::Result<()> {
    log::append(db, FactId::fresh(), origin, Deed::List { list, change })
}
