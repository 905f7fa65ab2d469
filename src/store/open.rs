//! Opens the database, and brings it up to date.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, TransactionBehavior};

use super::failure::{Failure, Warning, Warnings};
use super::{files, old, salvage, schema, snapshot};

/// Enough for all the program's statements.
const CACHED_STATEMENTS: usize = 64;

pub(super) fn database_path(dir: &Path) -> PathBuf {
    dir.join("bingosweeper.db")
}

pub(super) fn has_data(dir: &Path) -> bool {
    database_path(dir).exists() || !old::files::find(dir).is_empty()
}

/// The database on disk, which is made if it is missing.
pub(super) fn on_disk(dir: &Path, patience: Duration, warnings: &Warnings) -> Result<Connection, Failure> {
    std::fs::create_dir_all(dir)?;
    let mut db = Connection::open(database_path(dir))?;
    db.busy_timeout(patience)?;
    keep_statements(&db)?;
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

/// A write-ahead log survives a power cut without a wait for the disk at each move. It needs shared memory,
/// which machines on a network do not have. A rollback journal is only safe with that wait.
fn journal_for(is_on_network: bool) -> (&'static str, &'static str) {
    if is_on_network { ("truncate", "FULL") } else { ("wal", "NORMAL") }
}

/// A copy in memory, for when the disk cannot be written. It fails if there is a database that cannot be read.
pub(super) fn in_memory(dir: &Path, warnings: &Warnings) -> Result<Connection, Failure> {
    let path = database_path(dir);
    let mut db = if path.is_file() { snapshot::of(&path)? } else { Connection::open_in_memory()? };
    keep_statements(&db)?;
    update(dir, &mut db, warnings)?;
    Ok(db)
}

/// All the tables, in memory and with no rows.
pub(super) fn empty() -> Result<Connection, Failure> {
    let db = Connection::open_in_memory()?;
    keep_statements(&db)?;
    schema::migrate(&db)?;
    Ok(db)
}

/// Without stable plans, SQLite compiles a statement again for each new value, which takes ten times its run.
fn keep_statements(db: &Connection) -> rusqlite::Result<()> {
    db.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true).map(drop)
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

/// Sets the database aside if it is still damaged.
pub(super) fn mend(dir: &Path, patience: Duration, warnings: &Warnings) {
    let path = database_path(dir);
    match files::lock(&dir.join("lock"), patience).and_then(|_lock| salvage::mend(&path)) {
        Ok(Some(aside)) => warnings.add(Warning::SetAside(aside)),
        Ok(None) => {}
        Err(cause) => warnings.add(Warning::CannotSetAside { path, cause }),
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
