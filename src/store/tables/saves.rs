//! The tables of unfinished games. A game is a list of records in JSON, of which the first is its head.

use rusqlite::{Connection, Result, Row};

use super::rows::{self, values};
use super::sql;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SaveId(pub i64);

impl SaveId {
    /// Random, so that a copy needs no turn at the database to pick one.
    pub fn fresh() -> Self {
        Self(crate::seed::fresh_id())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SaveKind {
    Bingo,
    Mines,
    Study,
}

impl SaveKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Bingo => "bingo",
            Self::Mines => "mines",
            Self::Study => "study",
        }
    }
}

/// Makes this the game saved last, and replaces its postscript.
pub(crate) fn touch(db: &Connection, id: SaveId, kind: SaveKind, postscript: Option<&str>) -> Result<()> {
    let turn: i64 =
        db.prepare_cached("SELECT ifnull(max(turn), 0) + 1 FROM saves")?.query_row([], |row| row.get(0))?;
    rows::put(db, "saves", values![id.0, kind.name().to_owned(), turn, postscript.map(str::to_owned)])
}

/// Puts `records` from the place `first` on.
pub(crate) fn put_records(db: &Connection, id: SaveId, first: usize, records: &[String]) -> Result<()> {
    for (record, place) in records.iter().zip(first as i64..) {
        rows::put(db, "save_records", values![id.0, place, record.clone()])?;
    }
    Ok(())
}

pub(crate) fn delete(db: &Connection, id: SaveId) -> Result<()> {
    sql::execute(db, "DELETE FROM saves WHERE id = ?", [id.0])?;
    sql::execute(db, "DELETE FROM save_records WHERE save = ?", [id.0])
}

/// Deletes what is left of games that have lost their head or their records.
pub(crate) fn delete_halves(db: &Connection) -> Result<()> {
    sql::execute(db, "DELETE FROM saves WHERE id NOT IN (SELECT save FROM save_records)", [])?;
    sql::execute(db, "DELETE FROM save_records WHERE save NOT IN (SELECT id FROM saves)", [])
}

/// The games with their heads, the one saved last first.
pub(crate) fn heads(db: &Connection, kind: SaveKind) -> Result<Vec<(SaveId, String)>> {
    let select = "SELECT id, ifnull(json, '') FROM saves LEFT JOIN save_records ON save = id AND place = 0
                  WHERE kind = ? ORDER BY turn DESC";
    sql::all(db, select, [kind.name()], |row| Ok((SaveId(row.get(0)?), row.get(1)?)))
}

/// The records, in which one that has been lost is an empty text.
pub(crate) fn records(db: &Connection, id: SaveId) -> Result<Vec<String>> {
    let select = "SELECT * FROM save_records WHERE save = ? ORDER BY place";
    let mut records = Vec::new();
    let mut expected = 0;
    for (place, record) in rows::all(db, select, [id.0], read_record)? {
        if place != expected {
            records.push(String::new());
        }
        records.push(record);
        expected = place.saturating_add(1);
    }
    Ok(records)
}

fn read_record(row: &Row) -> Result<(i64, String)> {
    Ok((row.get("place")?, row.get("json")?))
}

pub(crate) fn postscript(db: &Connection, id: SaveId) -> Result<Option<String>> {
    Ok(rows::one(db, "SELECT * FROM saves WHERE id = ?", [id.0], |row| row.get("postscript"))?.flatten())
}
