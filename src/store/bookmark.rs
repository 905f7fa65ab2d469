//! The place that a session keeps for a restart. It holds only on this computer.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::failure::ReadError;
use super::handle::Store;
use super::tables::notes;
use super::transaction::{Change, Transaction};

impl Store {
    /// `None` also for one of another shape, which is no damage.
    pub fn bookmark<T: DeserializeOwned>(&self) -> Result<Option<T>, ReadError> {
        let note: Option<Value> = self.read(|db| notes::get(db, notes::BOOKMARK))?;
        Ok(note.and_then(|note| serde_json::from_value(note).ok()))
    }
}

impl Transaction {
    pub fn put_bookmark(&mut self, bookmark: &impl Serialize) {
        let note = serde_json::to_value(bookmark).expect("a bookmark holds only plain data");
        self.add(Change::Choice, move |db| notes::put(db, notes::BOOKMARK, &note));
    }

    pub fn drop_bookmark(&mut self) {
        self.put_bookmark(&Value::Null);
    }
}
