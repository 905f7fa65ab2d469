//! Lets play go on while nothing can be saved.
//!
//! A transaction that the database refuses waits here, and is tried again. Reads then go to a copy in memory
//! that has it, so the program behaves as if it had been saved.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use rusqlite::Connection;

use super::database::{Database, Work};
use super::failure::{Failure, Warning, Warnings};
use super::open;
use super::transaction::{Change, Transaction};

/// How long to wait for another copy: at first, and once keys have had to wait for it in vain.
const PATIENCE: Duration = Duration::from_secs(5);
const SHORT_PATIENCE: Duration = Duration::from_millis(20);
/// Tries that keep failing take a twentieth of the time at most, and come this often at least.
const RETRY_FACTOR: u32 = 20;
const LONGEST_PAUSE: Duration = Duration::from_secs(2);

pub(super) struct Backlog {
    dir: PathBuf,
    pub database: Database,
    /// The oldest first.
    waiting: Vec<Transaction>,
    /// The copy in memory, and how many of the waiting transactions it has.
    copy: Option<(Connection, usize)>,
    /// What reads go to while nothing has been stored. It is never a copy of the disk, where another thread
    /// or program may be making the database just then.
    empty: Option<Connection>,
    trouble: Option<Trouble>,
    warnings: Warnings,
}

struct Trouble {
    cause: Failure,
    next_try: Instant,
}

impl Backlog {
    pub fn new(dir: PathBuf, database: Database, warnings: Warnings) -> Self {
        Self { dir, database, waiting: Vec::new(), copy: None, empty: None, trouble: None, warnings }
    }

    /// Writes `transaction` after those that are waiting, or else lets it wait too.
    pub fn commit(&mut self, transaction: Transaction) {
        if !transaction.is_empty() {
            self.waiting.push(transaction);
        }
        self.retry();
    }

    /// Writes what is waiting, unless the last try has only just failed.
    pub fn retry(&mut self) {
        match &self.trouble {
            None => self.write_waiting(PATIENCE),
            Some(trouble) if trouble.next_try <= Instant::now() => self.write_waiting(SHORT_PATIENCE),
            Some(_) => {}
        }
    }

    /// For a write that is too large to wait here, or whose outcome is needed. It follows those that are waiting.
    pub fn write_now(&mut self, write: Work) -> Result<(), Failure> {
        self.write_waiting(PATIENCE);
        match self.trouble() {
            Some(cause) => Err(cause.clone()),
            None => self.database.transact(PATIENCE, write),
        }
    }

    /// Tries once more, and gives the changes that could not be saved.
    pub fn close(&mut self) -> Vec<Change> {
        self.write_waiting(PATIENCE);
        self.database.mend_if_damaged(PATIENCE);
        self.database.close();
        (self.copy, self.empty, self.trouble) = (None, None, None);
        std::mem::take(&mut self.waiting).iter().flat_map(Transaction::changes).collect()
    }

    pub fn trouble(&self) -> Option<&Failure> {
        self.trouble.as_ref().map(|trouble| &trouble.cause)
    }

    fn write_waiting(&mut self, patience: Duration) {
        if self.waiting.is_empty() {
            return;
        }
        let start = Instant::now();
        let mut write_all =
            |db: &Connection| Ok(self.waiting.iter().try_for_each(|waiting| waiting.write_to(db))?);
        let Err(cause) = self.database.transact(patience, &mut write_all) else {
            self.copy = None;
            self.trouble = None;
            self.waiting.drain(..).for_each(Transaction::finish);
            return;
        };
        let pause = (start.elapsed() * RETRY_FACTOR).min(LONGEST_PAUSE);
        self.warnings.add(Warning::CannotSave { dir: self.dir.clone(), cause: cause.clone() });
        self.trouble = Some(Trouble { cause, next_try: Instant::now() + pause });
    }

    /// Fails if there is a database and no way to read it. Where there is none, all tables are empty.
    pub fn read(&mut self, query: Work) -> Result<(), Failure> {
        if !self.waiting.is_empty() {
            return self.read_copy(query);
        }
        if !open::has_data(&self.dir) {
            return self.read_empty(query);
        }
        self.empty = None;
        let patience = if self.copy.is_some() { SHORT_PATIENCE } else { PATIENCE };
        match self.database.read(patience, query) {
            Ok(()) => {
                self.copy = None;
                Ok(())
            }
            Err(Failure::Damaged) => Err(Failure::Damaged),
            // SQLite cannot open the file in a read-only folder or on a full disk, but can still copy it.
            Err(cause) => self.read_copy(query).map_err(|_| cause),
        }
    }

    fn read_empty(&mut self, query: Work) -> Result<(), Failure> {
        let db = self.empty.take().map_or_else(open::empty, Ok)?;
        query(&*self.empty.insert(db).transaction()?)
    }

    fn read_copy(&mut self, query: Work) -> Result<(), Failure> {
        let (mut db, written) = match self.copy.take() {
            Some(copy) => copy,
            None => (open::in_memory(&self.dir, &self.warnings)?, 0),
        };
        for waiting in &self.waiting[written..] {
            waiting.write_to(&db)?;
        }
        let outcome = db.transaction().map_err(Failure::from).and_then(|db| query(&db));
        self.copy = Some((db, self.waiting.len()));
        outcome
    }
}
