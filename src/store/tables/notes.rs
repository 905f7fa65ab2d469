//! What holds only on this computer, and so is not logged.

use rusqlite::{Connection, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::rows::{self, values};
use super::sql::Json;
use crate::store::facts::Place;

pub(crate) const PLACES: &str = "places";
pub(crate) const SYNCED: &str = "synced";
pub(crate) const BOOKMARK: &str = "bookmark";
pub(crate) const CHOSEN_LIST: &str = "chosen list";

pub(crate) fn get<T: DeserializeOwned>(db: &Connection, name: &str) -> Result<Option<T>> {
    rows::one(db, "SELECT * FROM notes WHERE name = ?", [name], |row| Ok(row.get::<_, Json<T>>("json")?.0))
}

pub(crate) fn put(db: &Connection, name: &str, note: &impl Serialize) -> Result<()> {
    rows::put(db, "notes", values![name.to_owned(), Json(note)])
}

pub(crate) fn places(db: &Connection) -> Result<Vec<Place>> {
    Ok(get(db, PLACES)?.unwrap_or_default())
}
