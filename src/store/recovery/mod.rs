//! Sets a damaged database aside, and makes a new one of all that can still be had.
//!
//! Each step can be taken again after a kill: a directory that has had a database, and has none, is recovered.

mod rebuild;
mod report;
mod ruin;

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags};

pub(crate) use report::{Loss, Recovery, Seen};

use super::check::check;
use super::failure::Failure;
use super::files::{self, database_path, with_suffix};
use super::seal::Seal;
use super::tables::facts;
use super::{backups, schema};

/// Whether the database is missing or has been emptied, although there has been one.
pub(super) fn is_lost(dir: &Path) -> bool {
    let is_there = database_path(dir).metadata().is_ok_and(|about| about.len() > 0 || about.is_dir());
    !is_there && (Seal::read(dir).is_some() || !backups::all(dir).is_empty() || last_set_aside(dir).is_some())
}

/// Tells whether there was anything to do: another copy may have seen to it. The caller holds the lock.
pub(super) fn recover(dir: &Path) -> Result<bool, Failure> {
    let path = database_path(dir);
    if !is_lost(dir) {
        if !is_damaged(dir)? {
            return Ok(false);
        }
        // From here on, other copies find no database and wait for the lock.
        fs::rename(&path, files::name_for_damaged(&path))?;
    }
    let aside = last_set_aside(dir).unwrap_or_else(|| files::name_for_damaged(&path));
    // SQLite would apply a journal that is left behind to the new file.
    for suffix in ["-wal", "-journal", "-shm"] {
        _ = fs::rename(with_suffix(&path, suffix), with_suffix(&aside, suffix));
    }
    let draft = path.with_extension("draft");
    for suffix in ["", "-journal"] {
        _ = fs::remove_file(with_suffix(&draft, suffix));
    }
    let recovery = rebuild::rebuild(dir, &aside, &draft).inspect_err(|_| _ = fs::remove_file(&draft))?;
    recovery.write(dir)?;
    Seal::remove(dir);
    fs::rename(draft, path)?;
    Ok(true)
}

/// One of an old schema is here only because it could not be brought up to date.
fn is_damaged(dir: &Path) -> Result<bool, Failure> {
    let sealed = Seal::read(dir).map_or(0, |seal| seal.facts);
    let look = || {
        let mut db = Connection::open_with_flags(database_path(dir), OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        let db = db.transaction()?;
        if schema::is_behind(&db)? || facts::count(&db)? < sealed {
            return Err(Failure::Damaged);
        }
        check(&db)
    };
    match look() {
        Ok(()) => Ok(false),
        Err(Failure::Damaged) => Ok(true),
        Err(cause) => Err(cause),
    }
}

fn last_set_aside(dir: &Path) -> Option<PathBuf> {
    let names = (1..).map(|number| files::damaged_name(&database_path(dir), number));
    names.take_while(|path| path.exists()).last()
}
