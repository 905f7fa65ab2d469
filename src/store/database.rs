//! The database, and the changes that wait to be written to it.
//!
//! While the disk fails, changes stay in the queue and are tried again. Reads then go to a copy in memory
//! that has them, so the program behaves as if they had been saved.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rusqlite::{Connection, TransactionBehavior};

use super::failure::{Failure, Warning};
use super::files::Identity;
use super::open;
use super::tables::saves::SaveId;

/// How long to wait for another copy: at first, and once keys have had to wait for it in vain.
const PATIENCE: Duration = Duration::from_secs(5);
const SHORT_PATIENCE: Duration = Duration::from_millis(20);
/// Tries that keep failing take a twentieth of the time at most, and come this often at least.
const RETRY_FACTOR: u32 = 20;
const LONGEST_PAUSE: Duration = Duration::from_secs(2);

/// What a change is to the person whose work it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Answer,
    Result,
    Game(SaveId),
    /// The game is finished or given up, so its save is no loss.
    GameOver(SaveId),
    Choice,
}

type Write = Box<dyn Fn(&Connection) -> rusqlite::Result<()>>;

pub(crate) struct Store {
    dir: PathBuf,
    state: RefCell<State>,
}

#[derive(Default)]
struct State {
    disk: Option<(Connection, Identity)>,
    /// The copy in memory, and how much of the queue it has.
    copy: Option<(Connection, usize)>,
    queue: Vec<(Change, Write)>,
    afterwards: Vec<Box<dyn FnOnce()>>,
    trouble: Option<Trouble>,
    warnings: Vec<Warning>,
    told: Vec<Warning>,
}

struct Trouble {
    cause: Failure,
    next_try: Instant,
}

impl Store {
    /// Nothing is made on disk until there is something to keep.
    pub fn at(dir: PathBuf) -> Self {
        // SQLite would take a name that begins with `file:` for a URI.
        Self { dir: std::path::absolute(&dir).unwrap_or(dir), state: RefCell::default() }
    }

    pub fn dir(&self) -> &Path {
        &self.dir
    }

    pub fn database_path(&self) -> PathBuf {
        open::database_path(&self.dir)
    }

    /// Queues a change for the next [`Self::commit`].
    pub(super) fn change(
        &self,
        change: Change,
        write: impl Fn(&Connection) -> rusqlite::Result<()> + 'static,
    ) {
        self.state.borrow_mut().queue.push((change, Box::new(write)));
    }

    /// Does `work` once the changes queued so far are on disk.
    pub(super) fn after_commit(&self, work: impl FnOnce() + 'static) {
        self.state.borrow_mut().afterwards.push(Box::new(work));
    }

    /// Writes all the queued changes or none.
    pub fn commit(&self) {
        let mut state = self.state.borrow_mut();
        match &state.trouble {
            None => state.commit(&self.dir, PATIENCE),
            Some(trouble) if trouble.next_try <= Instant::now() => state.commit(&self.dir, SHORT_PATIENCE),
            Some(_) => {}
        }
    }

    /// Tries once more, and gives the changes that could not be saved.
    pub fn close(&self) -> Vec<Change> {
        let mut state = self.state.borrow_mut();
        state.commit(&self.dir, PATIENCE);
        state.disk = None;
        state.queue.drain(..).map(|(change, _)| change).collect()
    }

    /// Why changes are waiting, if any are.
    pub fn trouble(&self) -> Option<Failure> {
        self.state.borrow().trouble.as_ref().map(|trouble| trouble.cause.clone())
    }

    /// What cannot be read gives a warning and the default.
    pub(super) fn read<T: Default>(&self, query: impl Fn(&Connection) -> rusqlite::Result<T>) -> T {
        if self.trouble().is_none() {
            self.commit();
        }
        let mut state = self.state.borrow_mut();
        state.read(&self.dir, &query).unwrap_or_else(|cause| {
            state.warnings.push(Warning::CannotRead { path: self.database_path(), cause });
            T::default()
        })
    }

    pub(super) fn warn(&self, warning: Warning) {
        self.state.borrow_mut().warnings.push(warning);
    }

    /// The warnings since the last call. None is given twice.
    pub fn take_warnings(&self) -> Vec<Warning> {
        let state = &mut *self.state.borrow_mut();
        let known = state.told.len();
        for warning in state.warnings.drain(..) {
            if !state.told.contains(&warning) {
                state.told.push(warning);
            }
        }
        state.told[known..].to_vec()
    }
}

impl State {
    fn commit(&mut self, dir: &Path, patience: Duration) {
        if self.queue.is_empty() {
            return;
        }
        let start = Instant::now();
        let queue = std::mem::take(&mut self.queue);
        let written = self.on_disk(dir, patience, |db| {
            let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            queue.iter().try_for_each(|(_, write)| write(&db))?;
            db.commit()
        });
        let Err(cause) = written else {
            self.copy = None;
            self.trouble = None;
            self.afterwards.drain(..).for_each(|work| work());
            return;
        };
        let cause = open::explain(dir, cause);
        let pause = (start.elapsed() * RETRY_FACTOR).min(LONGEST_PAUSE);
        self.queue = queue;
        self.warnings.push(Warning::CannotSave { dir: dir.to_owned(), cause: cause.clone() });
        self.trouble = Some(Trouble { cause, next_try: Instant::now() + pause });
    }

    fn read<T>(
        &mut self,
        dir: &Path,
        query: &impl Fn(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Failure> {
        if self.queue.is_empty() && open::has_data(dir) {
            let patience = if self.copy.is_some() { SHORT_PATIENCE } else { PATIENCE };
            match self.on_disk(dir, patience, |db| query(&*db.transaction()?)) {
                Ok(value) => return Ok(value),
                Err(cause) if !open::can_copy(dir) => {
                    self.warnings.push(Warning::CannotRead { path: open::database_path(dir), cause });
                }
                Err(_) => {}
            }
        }
        let (db, applied) = match &mut self.copy {
            Some(copy) => copy,
            empty => empty.insert((open::in_memory(dir, &mut self.warnings)?, 0)),
        };
        for (_, write) in &self.queue[std::mem::replace(applied, self.queue.len())..] {
            write(db)?;
        }
        Ok(query(db)?)
    }

    /// Does `work` on the file, and again on a new one if that turns out to be damaged.
    fn on_disk<T>(
        &mut self,
        dir: &Path,
        patience: Duration,
        work: impl Fn(&mut Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Failure> {
        match self.try_on_disk(dir, patience, &work) {
            Err(Failure::Damaged) => {
                self.warnings.extend(open::mend(dir, patience));
                self.try_on_disk(dir, patience, &work)
            }
            done => done,
        }
    }

    fn try_on_disk<T>(
        &mut self,
        dir: &Path,
        patience: Duration,
        work: &impl Fn(&mut Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Failure> {
        let path = open::database_path(dir);
        // Another copy may have set the file aside, or a person may have deleted it.
        let held = self.disk.take().filter(|(_, held)| Identity::of(&path).is_ok_and(|now| now == *held));
        let (mut db, identity) = match held {
            Some(held) => held,
            None => (open::on_disk(dir, patience, &mut self.warnings)?, Identity::of(&path)?),
        };
        db.busy_timeout(patience)?;
        let value = work(&mut db)?;
        self.disk = Some((db, identity));
        Ok(value)
    }
}
