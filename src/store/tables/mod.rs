//! The SQL, one file for each group of tables.

pub(super) mod answers;
pub(super) mod facts;
pub(super) mod games;
pub(super) mod notes;
pub(super) mod rows;
pub(super) mod saves;
pub(super) mod settings;
pub(super) mod shelf;
pub(super) mod sql;
pub(super) mod study;

use rusqlite::{Result, Row};

use crate::study::fit::Fit;
use sql::Json;

/// Decodes a whole row of `table` as the queries would.
pub(super) fn check_row(table: &str, row: &Row) -> Result<()> {
    match table {
        "answers" => answers::read_keyed(row).map(drop),
        "cards" => sql::read_key(row).and(answers::read_card(row)).map(drop),
        "fit" => row.get::<_, Json<Fit>>("json").map(drop),
        "games" | "notes" | "settings" | "standings" => rows::verify(row),
        _ => Ok(()),
    }
}
