//! The table of the log itself.

use rusqlite::{Connection, Result, Row, params};

use super::sql;
use crate::store::facts::{Fact, FactId, Subject};

/// Tells whether it is new. `line` must be the fact's.
pub(crate) fn insert(db: &Connection, fact: &Fact, line: &str) -> Result<bool> {
    let insert = "INSERT OR IGNORE INTO facts (id, subject, stamp, line) VALUES (?, ?, ?, ?)";
    let values = params![fact.id.0, fact.deed.subject().code(), fact.stamp, line];
    Ok(db.prepare_cached(insert)?.execute(values)? > 0)
}

pub(crate) fn read(row: &Row) -> Result<Fact> {
    Fact::parse(row.get_ref(0)?.as_str()?).ok_or_else(sql::damaged)
}

pub(crate) fn get(db: &Connection, id: FactId) -> Result<Option<Fact>> {
    sql::one(db, "SELECT line FROM facts WHERE id = ?", [id.0], read)
}

/// In their order, which is the same on every device.
pub(crate) fn about(db: &Connection, subject: Subject) -> Result<Vec<Fact>> {
    let mut facts = sql::all(db, "SELECT line FROM facts WHERE subject = ?", [subject.code()], read)?;
    facts.sort_by_key(|fact| (fact.stamp, fact.id));
    Ok(facts)
}

pub(crate) fn last_stamp(db: &Connection, subject: Subject) -> Result<Option<i64>> {
    db.prepare_cached("SELECT max(stamp) FROM facts WHERE subject = ?")?
        .query_row([subject.code()], |row| row.get(0))
}
