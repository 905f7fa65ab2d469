//! Reads what it can of a table that may be damaged.

use std::collections::BTreeMap;

use rusqlite::{Connection, Result, Row};
use serde::de::DeserializeOwned;

use crate::calendar::{Day, Moment};
use crate::store::facts::{Deed, Fact};
use crate::store::tables::sql::Json;

/// Rows by their number.
pub(super) type Numbered<T> = BTreeMap<i64, T>;

pub(super) struct Reader<'a> {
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

pub(super) fn json<T: DeserializeOwned>(row: &Row) -> Result<T> {
    Ok(row.get::<_, Json<T>>("json")?.0)
}

/// The rows of version 1 files are numbered from here, and those of the database from 1.
pub(super) const FIRST_FILE_ROW: i64 = -(1 << 40);

/// Keeps rows in their order, also where a wrong clock has put a day before that of an earlier row.
#[derive(Default)]
pub(super) struct Order {
    latest: Option<Day>,
}

impl Order {
    pub fn fact(&mut self, number: i64, day: Day, deed: Deed) -> Fact {
        let latest = *self.latest.insert(self.latest.map_or(day, |latest| latest.max(day)));
        Fact::common(Moment::start_of(day), stamp(Moment::start_of(latest).millis, number), deed)
    }
}

/// Orders rows by their numbers within the day that began at `millis`.
fn stamp(millis: i64, number: i64) -> i64 {
    /// Half a day's milliseconds, which is more rows than a file or a table has.
    const ROWS: i64 = 43_200_000;
    if number < 0 {
        millis + (number - FIRST_FILE_ROW).rem_euclid(ROWS)
    } else {
        millis + ROWS + number % ROWS
    }
}
