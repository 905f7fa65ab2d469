//! One learner's store, as the sessions use it.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;

use rusqlite::Connection;

use super::backlog::Backlog;
use super::database::{Database, Work};
use super::facts::Origin;
use super::failure::{Failure, ReadError, TransferError, Warning, Warnings};
use super::transaction::{Change, Transaction};
use super::{files, open};
use crate::calendar::Moment;

pub(crate) struct Store {
    dir: PathBuf,
    pub(super) device: u32,
    backlog: RefCell<Backlog>,
    warnings: Warnings,
    pub(super) daily_work: RefCell<Option<JoinHandle<()>>>,
}

impl Store {
    /// Nothing is made on disk until there is something to keep.
    pub fn at(dir: PathBuf) -> Self {
        // SQLite would take a name that begins with `file:` for a URI.
        let (dir, warnings) = (std::path::absolute(&dir).unwrap_or(dir), Warnings::default());
        Self::with(dir.clone(), Database::in_dir(dir, warnings.clone()), warnings)
    }

    fn with(dir: PathBuf, database: Database, warnings: Warnings) -> Self {
        let backlog = RefCell::new(Backlog::new(dir.clone(), database, warnings.clone()));
        Self { device: files::device(&dir), dir, backlog, warnings, daily_work: RefCell::default() }
    }

    /// Runs `work` with the same store on another thread. Its warnings come out of this one, and this one
    /// recovers from the damage that it finds.
    pub fn spawn(
        &self,
        work: impl FnOnce(&Self) -> Result<(), ReadError> + Send + 'static,
    ) -> JoinHandle<()> {
        let (dir, warnings) = (self.dir.clone(), self.warnings.clone());
        let database = self.backlog.borrow().database.for_thread();
        std::thread::spawn(move || {
            let store = Self::with(dir, database, warnings);
            match work(&store) {
                Err(ReadError { cause: Failure::Damaged, .. }) => {}
                outcome => _ = store.or_warn(outcome),
            }
            store.close();
        })
    }

    /// Whether the database on disk is in use.
    pub(super) fn is_open(&self) -> bool {
        self.backlog.borrow().database.is_open()
    }

    pub fn dir(&self) -> &Path {
        &self.dir
    }

    pub fn database_path(&self) -> PathBuf {
        files::database_path(&self.dir)
    }

    /// Runs a command, and stores all that it writes as one transaction. If it fails, nothing is stored. A
    /// failing disk is no error here: the transaction waits, and [`Self::trouble`] says why.
    pub fn transact<T, E>(
        &self,
        moment: Moment,
        command: impl FnOnce(&mut Transaction) -> Result<T, E>,
    ) -> Result<T, E> {
        let mut transaction = Transaction::new(Origin { device: self.device, moment });
        let value = command(&mut transaction)?;
        self.backlog.borrow_mut().commit(transaction);
        Ok(value)
    }

    /// [`Self::transact`] for a command that cannot fail.
    pub fn write(&self, moment: Moment, command: impl FnOnce(&mut Transaction)) {
        let mut transaction = Transaction::new(Origin { device: self.device, moment });
        command(&mut transaction);
        self.backlog.borrow_mut().commit(transaction);
    }

    pub(super) fn read<T>(&self, query: impl Fn(&Connection) -> rusqlite::Result<T>) -> Result<T, ReadError> {
        self.read_with(|db| Ok(query(db)?))
    }

    /// [`Self::read`] for a query that can fail in other ways than SQL does.
    pub(super) fn read_with<T>(
        &self,
        query: impl Fn(&Connection) -> Result<T, Failure>,
    ) -> Result<T, ReadError> {
        value_of(query, |work| self.backlog.borrow_mut().read(work)).map_err(|cause| {
            let path = self.database_path();
            ReadError { cause: open::explain_read(&path, cause), path }
        })
    }

    /// Commits all that `write` does, or says why it cannot. It may run twice, if it finds damage.
    pub(super) fn write_now<T>(
        &self,
        mut write: impl FnMut(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, TransferError> {
        let written = value_of(|db| Ok(write(db)?), |work| self.backlog.borrow_mut().write_now(work));
        written.map_err(|cause| self.cannot_save(cause))
    }

    pub(super) fn cannot_save(&self, cause: Failure) -> TransferError {
        TransferError::CannotSave { dir: self.dir.clone(), cause }
    }

    /// Turns a failed read into a warning. It is for what play can do without, and never for progress.
    pub fn or_warn<T>(&self, read: Result<T, ReadError>) -> Option<T> {
        read.map_err(|ReadError { path, cause }| self.warn(Warning::CannotRead { path, cause })).ok()
    }

    /// Why transactions are waiting, if any are.
    pub fn trouble(&self) -> Option<Failure> {
        self.backlog.borrow().trouble().cloned()
    }

    /// Tries the waiting transactions again, if it is time to.
    pub fn retry(&self) {
        self.backlog.borrow_mut().retry();
    }

    /// Tries once more, and gives the changes that could not be saved.
    pub fn close(&self) -> Vec<Change> {
        self.backlog.borrow_mut().close()
    }

    pub fn warn(&self, warning: Warning) {
        self.warnings.add(warning);
    }

    /// The warnings since the last call. None is given twice.
    pub fn take_warnings(&self) -> Vec<Warning> {
        self.warnings.take_new()
    }
}

/// Has `run` do `work`, and gives what its last try came to.
fn value_of<T>(
    mut work: impl FnMut(&Connection) -> Result<T, Failure>,
    run: impl FnOnce(Work) -> Result<(), Failure>,
) -> Result<T, Failure> {
    let mut value = None;
    run(&mut |db| work(db).map(|done| value = Some(done)))?;
    Ok(value.expect("work that has succeeded has a value"))
}
