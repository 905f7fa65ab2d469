//! The database of schema 4.

use rusqlite::types::Value;
use rusqlite::{Connection, Result, Row};

use super::play::OldPlay;
use super::shelf::OldShelf;
use super::study::OldStudy;
use crate::store::log::Merge;
use crate::store::tables::reader::Reader;
use crate::store::tables::{rows, sql};

const UNCHANGED: [(&str, &str); 3] = [
    ("saves", "id, kind, turn, postscript"),
    ("save_records", "save, place, json"),
    ("taken_in", "name, bytes"),
];

pub(crate) struct OldTables {
    study: OldStudy,
    shelf: OldShelf,
    play: OldPlay,
    /// The rows of the tables that have only gained a checksum.
    unchanged: Vec<(&'static str, Vec<Value>)>,
    is_whole: bool,
}

impl OldTables {
    /// Every row that can be read.
    pub fn read(db: &Connection) -> Self {
        let mut reader = Reader::of(db);
        let mut unchanged = Vec::new();
        for (table, columns) in UNCHANGED {
            let rows = reader.rows(columns, table, read_values);
            unchanged.extend(rows.into_values().map(|row| (table, row)));
        }
        Self {
            study: OldStudy::read(&mut reader),
            shelf: OldShelf::read(&mut reader),
            play: OldPlay::read(&mut reader),
            unchanged,
            is_whole: reader.is_whole,
        }
    }

    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// Adds it to a database of the current schema.
    pub fn take_in(self, db: &Connection) -> Result<()> {
        self.unchanged.into_iter().try_for_each(|(table, row)| rows::put(db, table, row))?;
        let mut merge = Merge::default();
        self.study.take_in(db, &mut merge)?;
        self.shelf.take_in(db, &mut merge)?;
        self.play.take_in(db, &mut merge)?;
        merge.finish(db)
    }
}

/// All but the row's number. No release has stored a NULL here but a postscript, nor a fraction or a blob.
fn read_values(row: &Row) -> Result<Vec<Value>> {
    let value = |column: usize| match row.get(column)? {
        Value::Null if row.as_ref().column_name(column)? != "postscript" => Err(sql::damaged()),
        Value::Real(_) | Value::Blob(_) => Err(sql::damaged()),
        value => Ok(value),
    };
    (1..row.as_ref().column_count()).map(value).collect()
}
