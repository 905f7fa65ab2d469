//! The table of cards that were made for a class.

use rusqlite::{Connection, Result, params};
use serde::{Deserialize, Serialize};

use super::settings::Source;
use super::sql::{self, Json};
use crate::calendar::Day;

/// All that it takes to deal the same cards again, whatever has become of their list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PrintedSet {
    /// It stands on each card, and follows from what they show.
    pub code: String,
    pub day: Day,
    pub source: Source,
    /// The chosen units, or nothing for all.
    pub units: String,
    pub is_swapped: bool,
    pub shows_terms: bool,
    pub size: usize,
    pub count: usize,
    pub seed: u64,
    /// Terms and meanings, in the order that they are called.
    pub words: Vec<[String; 2]>,
}

/// The latest first.
pub(crate) fn all(db: &Connection) -> Result<Vec<PrintedSet>> {
    sql::all(db, "SELECT json FROM card_sets ORDER BY rowid DESC", [], |row| {
        Ok(row.get::<_, Json<PrintedSet>>(0)?.0)
    })
}

/// Cards that are printed again keep the larger count.
pub(crate) fn put(db: &Connection, set: &PrintedSet) -> Result<()> {
    let select = "SELECT json FROM card_sets WHERE code = ?";
    let before = sql::one(db, select, [&set.code], |row| Ok(row.get::<_, Json<PrintedSet>>(0)?.0.count))?;
    let set = PrintedSet { count: set.count.max(before.unwrap_or(0)), ..set.clone() };
    sql::execute(db, "INSERT OR REPLACE INTO card_sets VALUES (?, ?)", params![set.code, Json(&set)])
}
