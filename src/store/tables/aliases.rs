//! The table of entries that have turned out to be one word.

use rusqlite::{Connection, Result};

use super::rows::{self, values};
use crate::study::Key;
use crate::study::identity::EntryId;

/// The ID that the word's card and step are filed under.
pub(crate) fn root(db: &Connection, entry: EntryId) -> Result<EntryId> {
    let root = rows::one(db, "SELECT * FROM aliases WHERE entry = ?", [entry.0], |row| row.get(1))?;
    Ok(root.map_or(entry, EntryId))
}

pub(crate) fn root_key(db: &Connection, key: Key) -> Result<Key> {
    Ok(Key { entry: root(db, key.entry)?, ..key })
}

/// All the IDs of the word, with its root first.
pub(crate) fn all_of(db: &Connection, entry: EntryId) -> Result<Vec<EntryId>> {
    let root = root(db, entry)?;
    let others =
        rows::all(db, "SELECT * FROM aliases WHERE root = ?", [root.0], |row| row.get(0).map(EntryId))?;
    Ok([root].into_iter().chain(others).collect())
}

/// The order of joins makes no difference to the table.
pub(crate) fn join(db: &Connection, first: EntryId, second: EntryId) -> Result<()> {
    let (first, second) = (root(db, first)?, root(db, second)?);
    if first == second {
        return Ok(());
    }
    let root = first.max(second);
    all_of(db, first.min(second))?
        .iter()
        .try_for_each(|entry| rows::put(db, "aliases", values![entry.0, root.0]))
}
