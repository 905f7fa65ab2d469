//! The tables of a day's steps, of accepted wordings, and of the fitted schedule.

use rusqlite::{Connection, Result, Row, params};

use super::sql::{self, Json};
use crate::calendar::Day;
use crate::study::fit::Fit;
use crate::study::plan::StepState;
use crate::study::{Key, Scheduler};

pub(crate) fn steps(db: &Connection, day: Day) -> Result<Vec<(Key, StepState)>> {
    sql::all(db, "SELECT * FROM steps WHERE day = ?", [day], read_step)
}

pub(super) fn read_step(row: &Row) -> Result<(Key, StepState)> {
    Ok((sql::read_key(row)?, row.get::<_, Json<StepState>>("json")?.0))
}

pub(crate) fn step(db: &Connection, day: Day, key: &Key) -> Result<StepState> {
    let select = "SELECT json FROM steps WHERE day = ? AND word = ? AND swapped = ? AND language = ?";
    let values = params![day, key.word, key.direction, key.language.0];
    Ok(sql::one(db, select, values, |row| Ok(row.get::<_, Json<StepState>>(0)?.0))?.unwrap_or_default())
}

/// It also forgets the steps of days that no clock can still be on.
pub(crate) fn put_step(db: &Connection, day: Day, key: &Key, state: StepState) -> Result<()> {
    sql::execute(db, "DELETE FROM steps WHERE day < ?", [day - 2])?;
    let values = params![day, key.word, key.direction, key.language.0, Json(state)];
    sql::execute(db, "INSERT OR REPLACE INTO steps VALUES (?, ?, ?, ?, ?)", values)
}

pub(crate) fn wordings(db: &Connection, key: &Key) -> Result<Vec<String>> {
    let select = "SELECT wording FROM wordings WHERE word = ? AND swapped = ? AND language = ?";
    let mut found = Vec::new();
    for word in key.spellings() {
        found.extend(sql::all(db, select, params![word, key.direction, key.language.0], |row| {
            row.get::<_, String>(0)
        })?);
    }
    Ok(found)
}

pub(crate) fn put_wording(db: &Connection, key: &Key, wording: &str) -> Result<()> {
    let values = params![key.word, key.direction, key.language.0, wording];
    sql::execute(db, "INSERT OR IGNORE INTO wordings VALUES (?, ?, ?, ?)", values)
}

pub(crate) fn fit(db: &Connection) -> Result<Option<Fit>> {
    sql::one(db, "SELECT json FROM fit", [], |row| Ok(row.get::<_, Json<Fit>>(0)?.0))
}

pub(crate) fn put_fit(db: &Connection, fit: &Fit) -> Result<()> {
    sql::execute(db, "INSERT OR REPLACE INTO fit VALUES (1, ?)", [Json(fit)])
}

pub(crate) fn scheduler(db: &Connection) -> Result<Scheduler> {
    Ok(fit(db)?.and_then(|fit| Scheduler::fitted(&fit.parameters)).unwrap_or_default())
}
