//! What the sessions read and write about settings and printed cards.

use super::failure::ReadError;
use super::handle::Store;
use super::tables::card_sets::{self, PrintedSet};
use super::tables::settings::{self, Settings};
use super::tables::sql::is_storable;
use super::transaction::{Change, Transaction};

impl Store {
    pub fn settings(&self) -> Result<Settings, ReadError> {
        Ok(self.read(settings::get)?.unwrap_or_default())
    }

    /// The latest first.
    pub fn printed_sets(&self) -> Result<Vec<PrintedSet>, ReadError> {
        self.read(card_sets::all)
    }
}

impl Transaction {
    /// Changes the settings as they are when it is written, which keeps what another copy has changed.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + 'static) {
        self.add(Change::Choice, move |db| {
            let mut settings = settings::get(db)?.unwrap_or_default();
            change(&mut settings);
            if is_storable(&settings) { settings::put(db, &settings) } else { Ok(()) }
        });
    }

    pub fn add_printed_set(&mut self, set: PrintedSet) {
        if is_storable(&set) {
            self.add(Change::Choice, move |db| card_sets::put(db, &set));
        }
    }
}
