//! The tables, as one step for each version. A step that has been released never changes.

use rusqlite::Connection;

use super::failure::Failure;

const STEPS: [&str; 4] = [
    include_str!("1-play.sql"),
    include_str!("2-shelf.sql"),
    include_str!("3-study.sql"),
    include_str!("4-coach.sql"),
];

/// Whether steps are missing.
pub(super) fn is_behind(db: &Connection) -> Result<bool, Failure> {
    Ok(version(db)? < STEPS.len())
}

fn version(db: &Connection) -> Result<usize, Failure> {
    let version: i64 = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
    match usize::try_from(version) {
        Ok(version) if version <= STEPS.len() => Ok(version),
        Ok(_) => Err(Failure::Newer),
        Err(_) => Err(Failure::Damaged),
    }
}

/// Takes the missing steps, inside the caller's transaction.
pub(super) fn migrate(db: &Connection) -> Result<(), Failure> {
    for (step, version) in STEPS.iter().zip(1..).skip(version(db)?) {
        db.execute_batch(step)?;
        db.pragma_update(None, "user_version", version)?;
    }
    Ok(())
}
