//! The database file. A read or a transaction works, or says why it does not.
//!
//! Two things write without being asked to. The first use opens the file, which brings an older one up to date.
//! And a file that turns out to be damaged is recovered, with a warning, before the work is tried again.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use rusqlite::{Connection, TransactionBehavior};

use super::failure::{Failure, Warnings};
use super::files::{Identity, database_path};
use super::open;
use super::seal::Seal;

/// What is done in a transaction. It may be tried more than once. With one type for all work, the code around it is
/// compiled once and not for each query.
pub(super) type Work<'a> = &'a mut dyn FnMut(&Connection) -> Result<(), Failure>;
/// The same with the transaction's beginning and end.
type Transacting<'a> = &'a mut dyn FnMut(&mut Connection) -> Result<(), Failure>;

pub(super) struct Database {
    dir: PathBuf,
    connection: Option<(Connection, Identity)>,
    warnings: Warnings,
    /// Set when another thread has found damage. Windows cannot rename an open file, so only the learner's own
    /// thread recovers.
    has_damage: Arc<AtomicBool>,
    is_learners: bool,
}

impl Database {
    pub fn in_dir(dir: PathBuf, warnings: Warnings) -> Self {
        Self { dir, connection: None, warnings, has_damage: Arc::default(), is_learners: true }
    }

    pub fn for_thread(&self) -> Self {
        let same = Self::in_dir(self.dir.clone(), self.warnings.clone());
        Self { has_damage: Arc::clone(&self.has_damage), is_learners: false, ..same }
    }

    pub fn is_open(&self) -> bool {
        self.connection.is_some()
    }

    /// Runs `query` in a transaction that is rolled back, so it sees one state and can change nothing. It
    /// waits for another copy for `patience` at most.
    pub fn read(&mut self, patience: Duration, query: Work) -> Result<(), Failure> {
        self.run(patience, &mut |db| query(&*db.transaction()?))
    }

    /// Commits all that `write` does, or nothing. The file is made if it is missing.
    pub fn transact(&mut self, patience: Duration, write: Work) -> Result<(), Failure> {
        let written = self.run(patience, &mut |db| {
            let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            write(&db)?;
            Ok(db.commit()?)
        });
        written.map_err(|cause| open::explain(&self.dir, cause))
    }

    /// Recovers from damage that another thread has found.
    pub fn mend_if_damaged(&mut self, patience: Duration) {
        if self.is_learners && self.has_damage.swap(false, Ordering::Relaxed) {
            self.connection = None;
            open::mend(&self.dir, patience, &self.warnings);
        }
    }

    pub fn close(&mut self) {
        let Some((db, identity)) = self.connection.take() else { return };
        if self.is_still(&identity) && !self.has_damage.load(Ordering::Relaxed) {
            open::seal(&self.dir, db);
        }
    }

    fn run(&mut self, patience: Duration, work: Transacting) -> Result<(), Failure> {
        self.mend_if_damaged(patience);
        match self.run_once(patience, work) {
            Err(Failure::Damaged) => self.has_damage.store(true, Ordering::Relaxed),
            // Another copy has set the file aside meanwhile, and may not have seen this work.
            Ok(()) if self.connection.as_ref().is_some_and(|(_, identity)| !self.is_still(identity)) => {}
            done => return done,
        }
        if !self.is_learners {
            // Should the program end first, its next start checks the file.
            Seal::doubt(&self.dir);
            return Err(Failure::Damaged);
        }
        self.mend_if_damaged(patience);
        self.run_once(patience, work)
    }

    /// A failure closes the file, as Windows cannot set an open one aside.
    fn run_once(&mut self, patience: Duration, work: Transacting) -> Result<(), Failure> {
        let held = self.connection.take().filter(|(_, identity)| self.is_still(identity));
        let (mut db, identity) = match held {
            Some(held) => held,
            None => (
                open::on_disk(&self.dir, patience, &self.warnings)?,
                Identity::of(&database_path(&self.dir))?,
            ),
        };
        db.busy_timeout(patience)?;
        work(&mut db)?;
        self.connection = Some((db, identity));
        Ok(())
    }

    /// Another copy may have set the file aside, or a person may have deleted it.
    fn is_still(&self, identity: &Identity) -> bool {
        Identity::of(&database_path(&self.dir)).is_ok_and(|now| now == *identity)
    }
}
