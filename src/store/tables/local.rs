//! The tables that hold only on this computer, as plain rows for a backup or a recovery.

use std::collections::BTreeMap;

use rusqlite::types::Value;
use rusqlite::{Connection, Result, Row};
use serde::{Deserialize, Serialize};

use super::{rows, sql};

pub(crate) const TABLES: [&str; 4] = ["notes", "saves", "save_records", "taken_in"];

#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Cell {
    Null,
    Integer(i64),
    Text(String),
}

/// The rows of each table, without their checksums.
pub(crate) type Rows = BTreeMap<String, Vec<Vec<Cell>>>;

pub(crate) fn all(db: &Connection) -> Result<Rows> {
    let table = |name: &str| Ok((name.to_owned(), sql::all(db, &format!("SELECT * FROM {name}"), [], read)?));
    TABLES.into_iter().map(table).collect()
}

pub(crate) fn read(row: &Row) -> Result<Vec<Cell>> {
    rows::verify(row)?;
    let cell = |column: usize| match row.get(column)? {
        Value::Null => Ok(Cell::Null),
        Value::Integer(number) => Ok(Cell::Integer(number)),
        Value::Text(text) => Ok(Cell::Text(text)),
        Value::Real(_) | Value::Blob(_) => Err(sql::damaged()),
    };
    (0..row.as_ref().column_count() - 1).map(cell).collect()
}

pub(crate) fn put(db: &Connection, table: &str, row: Vec<Cell>) -> Result<()> {
    let value = |cell| match cell {
        Cell::Null => Value::Null,
        Cell::Integer(number) => Value::Integer(number),
        Cell::Text(text) => Value::Text(text),
    };
    rows::put(db, table, row.into_iter().map(value).collect())
}
