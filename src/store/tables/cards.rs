//! The tables of cards and of their steps. Each key here is a root.

use fsrs::MemoryState;
use rusqlite::{Connection, Result, Row, params};

use super::rows::{self, values};
use super::sql::{self, Json, read_key};
use crate::calendar::Day;
use crate::store::facts::{DayStep, FactId};
use crate::study::identity::EntryId;
use crate::study::item::StepState;
use crate::study::{Card, Key};

#[derive(Clone, Copy)]
pub(crate) struct StoredCard {
    pub card: Card,
    /// The fit that scheduled it.
    pub fit: Option<FactId>,
    /// It follows from its answers alone, so the next answer can move it on.
    pub is_replayed: bool,
}

pub(crate) fn get(db: &Connection, key: Key) -> Result<Option<StoredCard>> {
    let select = "SELECT * FROM cards WHERE entry = ? AND swapped = ?";
    rows::one(db, select, params![key.entry.0, key.direction], read)
}

/// Finding each column by its name would slow every start.
pub(crate) fn read(row: &Row) -> Result<StoredCard> {
    let card = Card {
        memory: MemoryState { stability: row.get(2)?, difficulty: row.get(3)? },
        last_day: row.get(4)?,
        due_day: row.get(5)?,
        answers: row.get(6)?,
        misses: row.get(7)?,
        days: row.get(8)?,
        is_misdated: row.get(9)?,
        survived: row.get(10)?,
        lapses: row.get(11)?,
    };
    Ok(StoredCard { card, fit: row.get::<_, Option<i64>>(12)?.map(FactId), is_replayed: row.get(13)? })
}

pub(crate) fn put(
    db: &Connection,
    key: Key,
    StoredCard { card, fit, is_replayed }: StoredCard,
) -> Result<()> {
    let Card { memory, last_day, due_day, answers, misses, days, is_misdated, survived, lapses } = card;
    let mut row = values![key.entry.0, key.direction.is_swapped(), memory.stability, memory.difficulty];
    row.extend(values![last_day.0, due_day.0, answers, misses, days, is_misdated, survived, lapses]);
    row.extend(values![fit.map(|fit| fit.0), is_replayed]);
    rows::put(db, "cards", row)
}

/// Its cards and its steps.
pub(crate) fn delete(db: &Connection, entry: EntryId) -> Result<()> {
    sql::execute(db, "DELETE FROM cards WHERE entry = ?", [entry.0])?;
    sql::execute(db, "DELETE FROM steps WHERE entry = ?", [entry.0])
}

pub(crate) fn scheduled_by(db: &Connection, fit: FactId) -> Result<Vec<Key>> {
    sql::all(db, "SELECT entry, swapped FROM cards WHERE fit = ?", [fit.0], read_key)
}

pub(crate) fn not_replayed(db: &Connection) -> Result<Vec<Key>> {
    sql::all(db, "SELECT entry, swapped FROM cards WHERE NOT is_replayed", [], read_key)
}

/// The answers that came after a rest, which are what a fit learns from.
pub(crate) fn count_reviews(db: &Connection) -> Result<usize> {
    let count: i64 = db.query_row("SELECT coalesce(sum(days - 1), 0) FROM cards", [], |row| row.get(0))?;
    Ok(count.max(0) as usize)
}

/// The words that have had such answers, the latest first.
pub(crate) fn reviewed(db: &Connection, count: u32) -> Result<Vec<Key>> {
    let select = "SELECT entry, swapped FROM cards WHERE days > 1 ORDER BY last_day DESC LIMIT ?";
    sql::all(db, select, [count], read_key)
}

pub(crate) fn step(db: &Connection, key: Key) -> Result<Option<DayStep>> {
    let select = "SELECT * FROM steps WHERE entry = ? AND swapped = ?";
    rows::one(db, select, params![key.entry.0, key.direction], read_step)
}

pub(crate) fn steps_on(db: &Connection, day: Day) -> Result<Vec<(Key, StepState)>> {
    rows::all(db, "SELECT * FROM steps WHERE day = ?", [day], |row| {
        Ok((read_key(row)?, read_step(row)?.state))
    })
}

fn read_step(row: &Row) -> Result<DayStep> {
    Ok(DayStep { day: row.get("day")?, state: row.get::<_, Json<StepState>>("json")?.0 })
}

pub(crate) fn put_step(db: &Connection, key: Key, step: DayStep) -> Result<()> {
    rows::put(db, "steps", values![key.entry.0, key.direction.is_swapped(), step.day.0, Json(step.state)])
}
