//! The writes of one command.

use rusqlite::Connection;

use super::facts::{Deed, FactId, Origin};
use super::log;
use super::tables::saves::SaveId;

/// What a write is to the learner, so that they can be told what was not saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Answer,
    Result,
    Game(SaveId),
    /// The game is finished or given up, so its save is no loss.
    GameOver(SaveId),
    Choice,
}

/// It may run several times: on a copy in memory, and at each try of a failing disk.
type Write = Box<dyn Fn(&Connection) -> rusqlite::Result<()>>;

/// Gathers writes, which are then stored together or not at all. Until then no read sees them.
pub(crate) struct Transaction {
    pub(super) origin: Origin,
    writes: Vec<(Change, Write)>,
    afterwards: Vec<Box<dyn FnOnce()>>,
}

impl Transaction {
    pub(super) fn new(origin: Origin) -> Self {
        Self { origin, writes: Vec::new(), afterwards: Vec::new() }
    }

    pub(super) fn log(&mut self, change: Change, deed: Deed) -> FactId {
        let (id, origin) = (FactId::fresh(), self.origin);
        self.add(change, move |db| log::append(db, id, origin, deed.clone()));
        id
    }

    pub(super) fn add(
        &mut self,
        change: Change,
        write: impl Fn(&Connection) -> rusqlite::Result<()> + 'static,
    ) {
        self.writes.push((change, Box::new(write)));
    }

    /// Does `work` once the writes are on disk.
    pub(super) fn afterwards(&mut self, work: impl FnOnce() + 'static) {
        self.afterwards.push(Box::new(work));
    }

    pub(super) fn is_empty(&self) -> bool {
        self.writes.is_empty()
    }

    pub(super) fn changes(&self) -> impl Iterator<Item = Change> {
        self.writes.iter().map(|&(change, _)| change)
    }

    pub(super) fn write_to(&self, db: &Connection) -> rusqlite::Result<()> {
        self.writes.iter().try_for_each(|(_, write)| write(db))
    }

    /// Called once it is on disk.
    pub(super) fn finish(self) {
        for work in self.afterwards {
            work();
        }
    }
}
