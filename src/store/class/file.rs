//! The database of one class. A write is on disk when it returns, or has not happened.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use crate::store::failure::Failure;
use crate::store::files::{self, Identity};
use crate::store::open;
use crate::store::tables::sql;

const VERSION: u32 = 1;
/// For another copy of the program.
const PATIENCE: Duration = Duration::from_secs(5);

pub(crate) struct ClassFile {
    pub(super) dir: PathBuf,
    pub(super) db: Connection,
    identity: Identity,
    /// SQLite's count of what other connections have committed, when the file was opened.
    data_version: i64,
}

impl ClassFile {
    pub fn path_in(dir: &Path) -> PathBuf {
        dir.join("class.db")
    }

    pub(super) fn create(dir: &Path) -> Result<Self, Failure> {
        Connection::open(Self::path_in(dir))?.execute_batch(concat!(
            "BEGIN;",
            include_str!("schema.sql"),
            "COMMIT;"
        ))?;
        Self::open(dir)
    }

    pub fn open(dir: &Path) -> Result<Self, Failure> {
        let path = Self::path_in(dir);
        let identity = Identity::of(&path)?;
        let db = Connection::open_with_flags(&path, OpenFlags::default() - OpenFlags::SQLITE_OPEN_CREATE)?;
        db.busy_timeout(PATIENCE)?;
        match db.pragma_query_value(None, "user_version", |row| row.get(0))? {
            VERSION => {}
            0 => return Err(Failure::Damaged),
            _ => return Err(Failure::Newer),
        }
        let (journal, synchronous) = open::journal_for(files::is_on_network(dir));
        db.pragma_update(None, "journal_mode", journal)?;
        db.pragma_update(None, "synchronous", synchronous)?;
        // What is deleted is overwritten.
        db.pragma_update(None, "secure_delete", true)?;
        Ok(Self { dir: dir.to_owned(), data_version: data_version(&db)?, db, identity })
    }

    /// It reads the whole file.
    pub fn check(&self) -> Result<(), Failure> {
        if sql::is_intact(&self.db, None)? { Ok(()) } else { Err(Failure::Damaged) }
    }

    pub fn path(&self) -> PathBuf {
        Self::path_in(&self.dir)
    }

    /// Whether another copy of the program has changed or deleted the class since it was opened.
    pub fn is_stale(&self) -> bool {
        !Identity::of(&self.path()).is_ok_and(|now| now == self.identity)
            || !data_version(&self.db).is_ok_and(|now| now == self.data_version)
    }

    pub(super) fn write<T>(
        &mut self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Failure> {
        let transact = |db: &mut Connection| {
            let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let value = work(&db)?;
            db.commit().map(|()| value)
        };
        transact(&mut self.db).map_err(|cause| open::explain(&self.dir, cause.into()))
    }
}

fn data_version(db: &Connection) -> rusqlite::Result<i64> {
    db.prepare_cached("PRAGMA data_version")?.query_row([], |row| row.get(0))
}
