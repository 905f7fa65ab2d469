//! Copies a database into memory, also from a folder that cannot be written.

use std::fs;
use std::path::Path;
use std::time::Duration;

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, OpenFlags};

use super::failure::Failure;
use super::files::with_suffix;
use super::schema;

/// Where SQLite keeps changes that belong to a database, and are not yet in its file or out of it.
const JOURNALS: [&str; 2] = ["-wal", "-journal"];

pub(super) fn of(path: &Path) -> Result<Connection, Failure> {
    match load(path, OpenFlags::SQLITE_OPEN_READ_ONLY) {
        Err(Failure::Io(_) | Failure::Other(_) | Failure::Locked) => without_locks(path),
        loaded => loaded,
    }
}

/// For a folder where SQLite cannot make the index of its write-ahead log.
fn without_locks(path: &Path) -> Result<Connection, Failure> {
    let has_journal = |suffix: &&str| with_suffix(path, suffix).metadata().is_ok_and(|about| about.len() > 0);
    let journals: Vec<&str> = JOURNALS.into_iter().filter(has_journal).collect();
    if journals.is_empty() {
        let escaped: String =
            path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02X}")).collect();
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        return load(Path::new(&format!("file:{escaped}?immutable=1")), flags);
    }
    // SQLite ignores the journals of an immutable file, so they go with it to a folder that can be written.
    let folder = tempfile::tempdir()?;
    let copy = folder.path().join("copy");
    for suffix in journals.into_iter().chain([""]) {
        fs::write(with_suffix(&copy, suffix), fs::read(with_suffix(path, suffix))?)?;
    }
    load(&copy, OpenFlags::SQLITE_OPEN_READ_WRITE)
}

fn load(name: &Path, flags: OpenFlags) -> Result<Connection, Failure> {
    let source = Connection::open_with_flags(name, flags)?;
    source.busy_timeout(Duration::ZERO)?;
    schema::is_behind(&source)?;
    let mut copy = Connection::open_in_memory()?;
    // A step that finds the source busy is no error to SQLite, and has copied nothing.
    if Backup::new(&source, &mut copy)?.step(-1)? != StepResult::Done {
        return Err(Failure::Locked);
    }
    Ok(copy)
}

#[test]
fn a_copy_has_what_is_still_in_the_write_ahead_log() {
    let dir = tempfile::tempdir().unwrap();
    let path = dir.path().join("db");
    let db = Connection::open(&path).unwrap();
    db.execute_batch("CREATE TABLE t (n); PRAGMA journal_mode = wal; INSERT INTO t VALUES (7)").unwrap();
    let copy = without_locks(&path).unwrap();
    assert_eq!(copy.query_row("SELECT n FROM t", [], |row| row.get(0)), Ok(7));
}
