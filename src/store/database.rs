//! The database file. A read or a transaction works, or says why it does not.
//!
//! Two things write without being asked to. The first use opens the file, which brings an older one up to date.
//! And a file that turns out to be damaged is set aside, with a warning, before the work is tried again.

use std::path::PathBuf;
use std::time::Duration;

use rusqlite::{Connection, TransactionBehavior};

use super::failure::{Failure, Warnings};
use super::files::Identity;
use super::open;

pub(super) struct Database {
    dir: PathBuf,
    connection: Option<(Connection, Identity)>,
    warnings: Warnings,
}

impl Database {
    pub fn in_dir(dir: PathBuf, warnings: Warnings) -> Self {
        Self { dir, connection: None, warnings }
    }

    /// Runs `query` in a transaction that is rolled back, so it sees one state and can change nothing. It
    /// waits for another copy for `patience` at most.
    pub fn read<T>(
        &mut self,
        patience: Duration,
        query: impl Fn(&Connection) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        self.run(patience, |db| query(&*db.transaction()?))
    }

    /// Commits all that `write` does, or nothing. The file is made if it is missing.
    pub fn transact<T>(
        &mut self,
        patience: Duration,
        mut write: impl FnMut(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Failure> {
        let written = self.run(patience, |db| {
            let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let value = write(&db)?;
            db.commit()?;
            Ok(value)
        });
        written.map_err(|cause| open::explain(&self.dir, cause))
    }

    pub fn close(&mut self) {
        self.connection = None;
    }

    fn run<T>(
        &mut self,
        patience: Duration,
        mut work: impl FnMut(&mut Connection) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        match self.run_once(patience, &mut work) {
            Err(Failure::Damaged) => {
                open::mend(&self.dir, patience, &self.warnings);
                self.run_once(patience, &mut work)
            }
            done => done,
        }
    }

    /// A failure closes the file, as Windows cannot set an open one aside.
    fn run_once<T>(
        &mut self,
        patience: Duration,
        work: &mut impl FnMut(&mut Connection) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let path = open::database_path(&self.dir);
        // Another copy may have set the file aside, or a person may have deleted it.
        let held =
            self.connection.take().filter(|(_, held)| Identity::of(&path).is_ok_and(|now| now == *held));
        let (mut db, identity) = match held {
            Some(held) => held,
            None => (open::on_disk(&self.dir, patience, &self.warnings)?, Identity::of(&path)?),
        };
        db.busy_timeout(patience)?;
        let value = work(&mut db)?;
        self.connection = Some((db, identity));
        Ok(value)
    }
}
