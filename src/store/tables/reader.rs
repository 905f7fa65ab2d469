//! Reads what it can of a table that may be damaged.

use std::collections::BTreeMap;

use rusqlite::{Connection, Result, Row};
use serde::de::DeserializeOwned;

use super::sql::Json;

/// Rows by their number.
pub(crate) type Numbered<T> = BTreeMap<i64, T>;

pub(crate) struct Reader<'a> {
    db: &'a Connection,
    /// No row has been left out so far.
    pub is_whole: bool,
}

impl<'a> Reader<'a> {
    pub fn of(db: &'a Connection) -> Self {
        Self { db, is_whole: true }
    }

    pub fn rows<T>(&mut self, columns: &str, table: &str, read: impl Fn(&Row) -> Result<T>) -> Numbered<T> {
        let mut rows = Numbered::new();
        // Reading ends at the damage, so the table is then read from its other end.
        for order in ["ASC", "DESC"] {
            let select = format!("SELECT rowid, {columns} FROM {table} ORDER BY rowid {order}");
            if self.each(&select, |row| Ok(_ = rows.insert(row.get(0)?, read(row)?))) {
                break;
            }
        }
        rows
    }

    /// For a table with no row numbers, whose key begins with `first_column`. A row may come twice.
    pub fn keyed<T>(&mut self, table: &str, first_column: &str, read: impl Fn(&Row) -> Result<T>) -> Vec<T> {
        let mut rows = Vec::new();
        for order in ["ASC", "DESC"] {
            let select = format!("SELECT * FROM {table} ORDER BY {first_column} {order}");
            if self.each(&select, |row| read(row).map(|row| rows.push(row))) {
                break;
            }
        }
        rows
    }

    pub fn json<T: DeserializeOwned>(&mut self, table: &str) -> Numbered<T> {
        self.rows("json", table, json)
    }

    /// Passes over the rows that `take` refuses, and tells whether it came to the end.
    pub fn each(&mut self, select: &str, mut take: impl FnMut(&Row) -> Result<()>) -> bool {
        let mut walk = || -> Result<()> {
            let mut select = self.db.prepare(select)?;
            let mut rows = select.query([])?;
            while let Some(row) = rows.next()? {
                self.is_whole &= take(row).is_ok();
            }
            Ok(())
        };
        let has_ended = walk().is_ok();
        self.is_whole &= has_ended;
        has_ended
    }
}

pub(crate) fn json<T: DeserializeOwned>(row: &Row) -> Result<T> {
    Ok(row.get::<_, Json<T>>("json")?.0)
}
