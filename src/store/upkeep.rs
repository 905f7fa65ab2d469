//! Checks and backups, which nobody asks for and no key waits for.

use std::time::Duration;

use super::backups::{self, Backup};
use super::check::check;
use super::failure::{ReadError, Warning};
use super::files;
use super::handle::Store;
use super::recovery::{Recovery, Seen};
use super::tables::facts;
use crate::calendar::Day;

/// So many facts are packed in a third of a second. A longer log would hold up an exit, and is left to the
/// daily backup.
const QUICK_TO_BACK_UP: i64 = 100_000;

impl Store {
    /// The newest first.
    pub fn backups(&self) -> Vec<Backup> {
        backups::all(self.dir())
    }

    /// At a day's first start, checks the whole database and backs it up, on another thread.
    pub fn begin_upkeep(&self, today: Day) {
        // The read takes any migration, which this thread would otherwise have to wait for.
        let is_due = self.backups().first().is_none_or(|last| last.day != today);
        if !is_due || self.read(facts::count).is_err() || !self.is_open() {
            return;
        }
        let work = move |store: &Self| store.read_with(check).and_then(|()| store.back_up(today));
        self.daily_work.replace(Some(self.spawn(work)));
    }

    pub fn wait_for_upkeep(&self) {
        if let Some(work) = self.daily_work.take() {
            _ = work.join();
        }
    }

    /// Waits for that, and backs up what has been done since.
    pub fn end_upkeep(&self, today: Day) {
        self.wait_for_upkeep();
        if !self.is_open() || self.trouble().is_some() {
            return;
        }
        let back_up = || {
            let count = self.read(facts::count)?;
            let is_due = self.backups().first().is_none_or(|last| last.is_outdated(count, today));
            if !is_due || count > QUICK_TO_BACK_UP {
                return Ok(());
            }
            self.back_up(today)
        };
        self.or_warn(back_up());
    }

    fn back_up(&self, today: Day) -> Result<(), ReadError> {
        // Another copy that holds the lock is doing the same.
        let Ok(_lock) = files::lock(&self.dir().join("backup.lock"), Duration::ZERO) else { return Ok(()) };
        if let Err(cause) = backups::add(self.dir(), self.read_with(backups::pack)?, today) {
            self.warn(Warning::CannotBackUp { dir: backups::folder(self.dir()), cause });
        }
        Ok(())
    }

    /// The last recovery, until a person has seen it.
    pub fn unseen_recovery(&self) -> Option<Recovery> {
        Recovery::read(self.dir())
    }

    pub fn mark_recovery(&self, seen: Seen) {
        Recovery::mark(self.dir(), seen);
    }
}
