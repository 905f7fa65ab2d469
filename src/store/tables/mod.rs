//! The SQL, one file for each group of tables.

pub(super) mod aliases;
pub(super) mod cards;
pub(super) mod facts;
pub(super) mod games;
pub(super) mod listings;
pub(super) mod notes;
pub(super) mod old_terms;
pub(super) mod rows;
pub(super) mod saves;
pub(super) mod settings;
pub(super) mod shelf;
pub(super) mod sql;

use rusqlite::{Result, Row};

/// Decodes a whole row of `table` as the queries would.
pub(super) fn check_row(table: &str, row: &Row) -> Result<()> {
    match table {
        "facts" => {
            Ok(_ =
                crate::store::facts::Fact::parse(row.get_ref("line")?.as_str()?).ok_or_else(sql::damaged)?)
        }
        "shelf" | "cards" | "steps" | "games" | "notes" | "settings" | "standings" => rows::verify(row),
        _ => Ok(()),
    }
}
