//! The tables, as one step for each version. A step that has been released never changes.

use rusqlite::Connection;

use super::failure::Failure;
use super::old::OldTables;
use super::tables::sql;

/// The log replaced all the tables of these, so a new database does without them.
const OLD_STEPS: [&str; 4] = [
    include_str!("1-play.sql"),
    include_str!("2-shelf.sql"),
    include_str!("3-study.sql"),
    include_str!("4-coach.sql"),
];
const LOG: &str = include_str!("5-log.sql");
const VERSION: usize = 5;

/// Whether steps are missing.
pub(super) fn is_behind(db: &Connection) -> Result<bool, Failure> {
    Ok(version(db)? < VERSION)
}

/// It is 0 for a database with no tables yet.
pub(super) fn version(db: &Connection) -> Result<usize, Failure> {
    let version: i64 = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
    match usize::try_from(version) {
        Ok(version) if version <= VERSION => Ok(version),
        Ok(_) => Err(Failure::Newer),
        Err(_) => Err(Failure::Damaged),
    }
}

pub(super) fn tables(db: &Connection) -> rusqlite::Result<Vec<String>> {
    sql::all(
        db,
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'",
        [],
        |row| row.get(0),
    )
}

/// Takes the missing steps, inside the caller's transaction.
pub(super) fn migrate(db: &Connection) -> Result<(), Failure> {
    match version(db)? {
        VERSION => return Ok(()),
        0 if tables(db)?.is_empty() => db.execute_batch(LOG)?,
        0 => return Err(Failure::Damaged),
        version => {
            let old = take_out_old_tables(db, version)?;
            db.execute_batch(LOG)?;
            old.take_in(db)?;
        }
    }
    Ok(db.pragma_update(None, "user_version", VERSION as i64)?)
}

/// It fails on any damage, as what is not read now is gone.
fn take_out_old_tables(db: &Connection, version: usize) -> Result<OldTables, Failure> {
    if !sql::is_intact(db, None)? {
        return Err(Failure::Damaged);
    }
    for step in &OLD_STEPS[version..] {
        db.execute_batch(step)?;
    }
    let old = OldTables::read(db);
    if !old.is_whole() {
        return Err(Failure::Damaged);
    }
    for table in tables(db)? {
        db.execute_batch(&format!("DROP TABLE {}", sql::quoted(&table)))?;
    }
    Ok(old)
}
