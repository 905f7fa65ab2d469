//! The tables, as one step for each version. A step that has been released never changes.

use rusqlite::Connection;

use super::failure::Failure;
use super::old::OldTables;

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

fn version(db: &Connection) -> Result<usize, Failure> {
    let version: i64 = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
    match usize::try_from(version) {
        Ok(version) if version <= VERSION => Ok(version),
        Ok(_) => Err(Failure::Newer),
        Err(_) => Err(Failure::Damaged),
    }
}

/// Takes the missing steps, inside the caller's transaction.
pub(super) fn migrate(db: &Connection) -> Result<(), Failure> {
    let version = version(db)?;
    if version == VERSION {
        return Ok(());
    }
    for step in &OLD_STEPS[version..] {
        db.execute_batch(step)?;
    }
    let old = OldTables::read(db);
    if !old.is_whole() {
        return Err(Failure::Damaged);
    }
    for table in [
        "settings",
        "games",
        "standings",
        "card_sets",
        "replays",
        "dailies",
        "drill_answers",
        "answers",
        "cards",
        "steps",
        "wordings",
        "fit",
        "glosses",
        "shelf",
    ] {
        db.execute_batch(&format!("DROP TABLE {table}"))?;
    }
    db.execute_batch(LOG)?;
    old.take_in(db)?;
    Ok(db.pragma_update(None, "user_version", VERSION as i64)?)
}
