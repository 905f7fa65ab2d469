//! Looks through a whole database for damage.

use rusqlite::Connection;

use super::failure::Failure;
use super::schema;
use super::tables::{facts, rows, sql};

/// It fails as [`Failure::Damaged`] if anything is amiss. The database must be of the current schema.
pub(super) fn check(db: &Connection) -> Result<(), Failure> {
    let fresh = Connection::open_in_memory()?;
    schema::migrate(&fresh)?;
    let found = definitions(db)?;
    if schema::is_behind(db)?
        || !definitions(&fresh)?.iter().all(|one| found.contains(one))
        || !sql::is_intact(db, None)?
    {
        return Err(Failure::Damaged);
    }
    for table in schema::tables(&fresh)?.iter().filter(|table| *table != "facts") {
        sql::all(db, &format!("SELECT * FROM {table}"), [], rows::verify)?;
    }
    Ok(facts::verify(db)?)
}

fn definitions(db: &Connection) -> rusqlite::Result<Vec<(String, String)>> {
    // Line ends may differ between builds.
    sql::all(db, "SELECT name, replace(sql, char(13), '') FROM sqlite_schema WHERE sql NOT NULL", [], |row| {
        Ok((row.get(0)?, row.get(1)?))
    })
}
