//! What the tests of sessions compare stores by.

use std::collections::BTreeSet;

use rusqlite::Connection;
use rusqlite::types::Value;

use crate::store::tables::{facts, local, sql};
use crate::store::{Store, log, open, schema};

fn rows_of<'a>(db: &Connection, tables: impl Iterator<Item = &'a str>) -> rusqlite::Result<Vec<String>> {
    let mut rows = Vec::new();
    for table in tables {
        rows.extend(sql::all(db, &format!("SELECT * FROM {table}"), [], |row| {
            let values: Vec<Value> = (0..).map_while(|column| row.get(column).ok()).collect();
            Ok(format!("{table} {values:?}"))
        })?);
    }
    rows.sort();
    Ok(rows)
}

fn derived(db: &Connection) -> rusqlite::Result<Vec<String>> {
    let tables = schema::tables(db)?;
    rows_of(
        db,
        tables.iter().map(String::as_str).filter(|table| *table != "facts" && !local::TABLES.contains(table)),
    )
}

impl Store {
    pub fn lines(&self) -> BTreeSet<String> {
        self.read(|db| sql::all(db, "SELECT line FROM facts", [], |row| row.get(0)))
            .unwrap()
            .into_iter()
            .collect()
    }

    pub fn derived_rows(&self) -> Vec<String> {
        self.read(derived).unwrap()
    }

    pub fn saved_rows(&self) -> Vec<String> {
        self.read(|db| rows_of(db, ["saves", "save_records"].into_iter())).unwrap()
    }

    /// The derived rows of a new database that is given the facts in the order of their random IDs.
    pub fn rebuilt_rows(&self) -> Vec<String> {
        let facts =
            self.read(|db| sql::all(db, "SELECT line FROM facts ORDER BY id", [], facts::read)).unwrap();
        let db = open::empty().unwrap();
        log::merge(&db, facts).unwrap();
        derived(&db).unwrap()
    }
}
