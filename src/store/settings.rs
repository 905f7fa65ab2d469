//! What the sessions read and write about settings and printed cards.

use super::facts::{Deed, FactId, PrintedSet, Settings, Subject};
use super::failure::ReadError;
use super::handle::Store;
use super::log;
use super::tables::sql::is_storable;
use super::tables::{facts, notes, settings};
use super::transaction::{Change, Transaction};

impl Store {
    pub fn settings(&self) -> Result<Settings, ReadError> {
        self.read(settings::get)
    }

    /// The latest first. Cards that were printed again have the larger count.
    pub fn printed_sets(&self) -> Result<Vec<PrintedSet>, ReadError> {
        let mut sets: Vec<PrintedSet> = Vec::new();
        for fact in self.read(|db| facts::about(db, Subject::PrintedSets))?.into_iter().rev() {
            let Deed::Printed(set) = fact.deed else { continue };
            match sets.iter_mut().find(|later| later.code == set.code) {
                Some(later) => later.count = later.count.max(set.count),
                None => sets.push(*set),
            }
        }
        Ok(sets)
    }
}

impl Transaction {
    /// Changes the settings as they are when it is written, which keeps what another copy has changed.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + 'static) {
        let origin = self.origin;
        self.add(Change::Choice, move |db| {
            let old = settings::get(db)?;
            let mut new = old.clone();
            change(&mut new);
            if let Some(choice) = new.list.as_ref().filter(is_storable) {
                notes::put(db, notes::CHOSEN_LIST, choice)?;
            }
            let fields = new.changes_since(&old);
            if fields.is_empty() {
                return Ok(());
            }
            log::append(db, FactId::fresh(), origin, Deed::Settings(fields))
        });
    }

    pub fn add_printed_set(&mut self, set: PrintedSet) {
        if is_storable(&set) {
            self.log(Change::Choice, Deed::Printed(Box::new(set)));
        }
    }
}
