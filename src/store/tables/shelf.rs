//! The table of lists that a person has added.

use std::collections::{BTreeMap, BTreeSet};

use rusqlite::{Connection, Result, Row, params};
use serde::{Deserialize, Serialize};

use super::sql::{self, Json};
use crate::calendar::Day;
use crate::import::Options;
use crate::store::facts::Source;
use crate::vocabulary::{Direction, Entry};

/// How a list is read and studied. Terms are folded.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ListSettings {
    pub options: Options,
    /// The names of the units being studied, or `None` for all.
    pub units: Option<Vec<String>>,
    pub direction: Direction,
    /// The day of a test.
    pub until: Option<Day>,
    /// Meanings that replace those of the file.
    pub corrections: BTreeMap<String, String>,
    pub added: Vec<Entry>,
    pub suspended: BTreeSet<String>,
}

impl ListSettings {
    /// Whether any unit is ticked.
    pub fn is_studied(&self) -> bool {
        self.units.as_ref().is_none_or(|names| !names.is_empty())
    }
}

/// In the order that they were added.
pub(crate) fn all(db: &Connection) -> Result<Vec<(Source, ListSettings)>> {
    sql::all(db, "SELECT source, json FROM shelf ORDER BY id", [], read_list)
}

pub(super) fn read_list(row: &Row) -> Result<(Source, ListSettings)> {
    Ok((row.get::<_, Json<Source>>("source")?.0, row.get::<_, Json<ListSettings>>("json")?.0))
}

pub(crate) fn get(db: &Connection, source: &Source) -> Result<Option<ListSettings>> {
    sql::one(db, "SELECT json FROM shelf WHERE source = ?", [Json(source)], |row| {
        Ok(row.get::<_, Json<ListSettings>>(0)?.0)
    })
}

pub(crate) fn put(db: &Connection, source: &Source, settings: &ListSettings) -> Result<()> {
    let put = "INSERT INTO shelf (source, json) VALUES (?1, ?2) ON CONFLICT (source) DO UPDATE SET json = ?2";
    sql::execute(db, put, params![Json(source), Json(settings)])
}

pub(crate) fn delete(db: &Connection, source: &Source) -> Result<()> {
    sql::execute(db, "DELETE FROM shelf WHERE source = ?", [Json(source)])
}

pub(crate) fn digest(db: &Connection, source: &Source) -> Result<Option<i64>> {
    sql::one(db, "SELECT digest FROM shelf WHERE source = ? AND digest NOT NULL", [Json(source)], |row| {
        row.get(0)
    })
}

pub(crate) fn words(db: &Connection, source: &Source) -> Result<Option<Vec<Entry>>> {
    sql::one(db, "SELECT words FROM shelf WHERE source = ? AND words NOT NULL", [Json(source)], |row| {
        Ok(row.get::<_, Json<Vec<Entry>>>(0)?.0)
    })
}

pub(crate) fn put_words(db: &Connection, source: &Source, digest: i64, words: &[Entry]) -> Result<()> {
    sql::execute(
        db,
        "UPDATE shelf SET digest = ?, words = ? WHERE source = ?",
        params![digest, Json(words), Json(source)],
    )
}
