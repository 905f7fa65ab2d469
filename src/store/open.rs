//! Opens the database, and brings it up to date.

use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, TransactionBehavior};

use super::check::check;
use super::failure::{Failure, Warning, Warnings};
use super::files::{self, Stamp, database_path};
use super::seal::Seal;
use super::tables::{facts, sql};
use super::{old, recovery, schema, snapshot};

/// A database up to this size is checked within a second. A larger one is left to the daily check, and to the
/// checksums of the rows that are read.
const QUICK_TO_CHECK: u64 = 32 << 20;

pub(super) fn has_data(dir: &Path) -> bool {
    database_path(dir).exists() || !old::files::find(dir).is_empty() || recovery::is_lost(dir)
}

/// The database on disk, which is made if it is missing.
pub(super) fn on_disk(dir: &Path, patience: Duration, warnings: &Warnings) -> Result<Connection, Failure> {
    std::fs::create_dir_all(dir)?;
    if recovery::is_lost(dir) {
        return Err(Failure::Damaged);
    }
    let mut db = Connection::open(database_path(dir))?;
    db.busy_timeout(patience)?;
    sql::tune(&db)?;
    compare_with_seal(dir, &mut db)?;
    let is_behind = schema::is_behind(&db)? || has_old_files(dir, &db)?;
    let (journal, synchronous) = journal_for(files::is_on_network(dir));
    let mode: String = db.pragma_query_value(None, "journal_mode", |row| row.get(0))?;
    db.pragma_update(None, "synchronous", synchronous)?;
    if is_behind || mode != journal {
        // SQLite does not wait for other copies when it changes the journal.
        let _lock = files::lock(&dir.join("lock"), patience)?;
        db.pragma_update(None, "journal_mode", journal)?;
        update(dir, &mut db, warnings)?;
    }
    Ok(db)
}

/// It fails as damage if the database has lost facts, or if something else has changed it for the worse.
fn compare_with_seal(dir: &Path, db: &mut Connection) -> Result<(), Failure> {
    let (seal, stamp) = (Seal::read(dir), Stamp::of(&database_path(dir))?);
    let db = db.transaction()?;
    // A migration has checks of its own.
    if schema::is_behind(&db)? {
        return Ok(());
    }
    match seal {
        Some(seal) if facts::count(&db)? < seal.facts => Err(Failure::Damaged),
        Some(seal) if seal.stamp == Some(stamp) => Ok(()),
        Some(Seal { stamp: None, .. }) => check(&db),
        _ if stamp.bytes > QUICK_TO_CHECK => Ok(()),
        _ => check(&db),
    }
}

/// Closes it, and notes how it was left.
pub(super) fn seal(dir: &Path, db: Connection) {
    let count = facts::count(&db);
    drop(db);
    if let (Ok(facts), Ok(stamp)) = (count, Stamp::of(&database_path(dir))) {
        Seal { stamp: Some(stamp), facts }.write(dir);
    }
}

/// A write-ahead log survives a power cut without a wait for the disk at each move. It needs shared memory,
/// which machines on a network do not have. A rollback journal is only safe with that wait.
pub(super) fn journal_for(is_on_network: bool) -> (&'static str, &'static str) {
    if is_on_network { ("truncate", "FULL") } else { ("wal", "NORMAL") }
}

/// A copy in memory, for when the disk cannot be written. It fails if there is a database that cannot be read.
pub(super) fn in_memory(dir: &Path, warnings: &Warnings) -> Result<Connection, Failure> {
    let path = database_path(dir);
    if recovery::is_lost(dir) {
        return Err(Failure::Damaged);
    }
    let mut db = if path.is_file() { snapshot::of(&path)? } else { Connection::open_in_memory()? };
    sql::tune(&db)?;
    update(dir, &mut db, warnings)?;
    Ok(db)
}

/// All the tables, in memory and with no rows.
pub(super) fn empty() -> Result<Connection, Failure> {
    let db = Connection::open_in_memory()?;
    sql::tune(&db)?;
    schema::migrate(&db)?;
    Ok(db)
}

fn has_old_files(dir: &Path, db: &Connection) -> Result<bool, Failure> {
    for file in old::files::find(dir) {
        if !file.is_taken_in(db)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// One transaction, so that a kill or a second copy finds all of it done or none.
fn update(dir: &Path, db: &mut Connection, warnings: &Warnings) -> Result<(), Failure> {
    let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    schema::migrate(&db)?;
    for file in old::files::find(dir) {
        if !file.is_taken_in(&db)?
            && let Some(warning) = file.take_in(&db)?
        {
            warnings.add(warning);
        }
    }
    Ok(db.commit()?)
}

/// Makes a new database if this one is still damaged.
pub(super) fn mend(dir: &Path, patience: Duration, warnings: &Warnings) {
    match files::lock(&dir.join("lock"), patience).and_then(|_lock| recovery::recover(dir)) {
        Ok(true) => warnings.add(Warning::Recovered),
        Ok(false) => {}
        Err(cause) => warnings.add(Warning::CannotRecover { path: database_path(dir), cause }),
    }
}

/// SQLite has only "disk I/O error" or "unable to open" for most causes. The system has the real one.
pub(super) fn explain(dir: &Path, failure: Failure) -> Failure {
    if !matches!(failure, Failure::Other(_)) {
        return failure;
    }
    let path = database_path(dir);
    if path.is_dir() {
        return Failure::NotAFile;
    }
    let length = path.metadata().map_or(0, |about| about.len());
    let probe = tempfile::tempfile_in(dir).and_then(|mut file| {
        file.write_all(&[0; 1 << 16])?;
        file.set_len(length + (1 << 16))
    });
    probe.map_or_else(Failure::from, |()| failure)
}

/// [`explain`] for a read, which must write no probe.
pub(super) fn explain_read(path: &Path, failure: Failure) -> Failure {
    if !matches!(failure, Failure::Other(_)) {
        return failure;
    }
    File::open(path).map_or_else(Failure::from, |_| failure)
}

#[test]
fn a_file_that_cannot_be_opened_has_the_systems_cause() {
    let dir = tempfile::tempdir().unwrap();
    let (path, vague) = (database_path(dir.path()), Failure::Other("unable to open".into()));
    assert_eq!(explain_read(&path, vague.clone()), Failure::Io(std::io::ErrorKind::NotFound));
    File::create(&path).unwrap();
    assert_eq!(explain_read(&path, vague.clone()), vague);
}
