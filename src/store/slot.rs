//! An unfinished game's place in the store.
//!
//! The copy that plays a game locks a file named after it, and the system frees that lock even after a
//! kill. The file is empty until the game ends: that mark needs no room on a full disk, and keeps a game
//! whose rows could not be deleted from being played again.

use std::fs::{self, File};
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::failure::{Failure, ReadError, Warning};
use super::files::{self, Lock};
use super::handle::Store;
use super::tables::saves::{self, SaveId, SaveKind};
use super::transaction::{Change, Transaction};

/// Another copy that only looks at a lock holds it for an instant.
const PATIENCE: Duration = Duration::from_millis(100);

pub(crate) struct Slot {
    store: Rc<Store>,
    kind: SaveKind,
    id: SaveId,
    lock: Option<Lock>,
    /// How many records the store has been given.
    saved: usize,
}

impl Slot {
    pub fn new(store: &Rc<Store>, kind: SaveKind) -> Self {
        Self { store: Rc::clone(store), kind, id: SaveId::fresh(), lock: None, saved: 0 }
    }

    /// Takes a saved game, and has `rebuild` replay its records and its postscript. It gives `None` if the
    /// game has ended or another copy has it, and if it makes no sense, in which case it is set aside.
    pub fn resume<T: DeserializeOwned, G>(
        store: &Rc<Store>,
        kind: SaveKind,
        id: SaveId,
        rebuild: impl FnOnce(Vec<T>, Option<T>) -> Option<G>,
        tx: &mut Transaction,
    ) -> Result<Option<(Self, G)>, ReadError> {
        let Some(mut slot) = Self::claim(store, kind, id) else { return Ok(None) };
        let (records, postscript) =
            store.read(|db| Ok((saves::records(db, id)?, saves::postscript(db, id)?)))?;
        if records.is_empty() {
            return Ok(None);
        }
        slot.saved = records.len();
        let parse = |record: &String| serde_json::from_str(record).ok();
        let parsed: Option<Vec<T>> = records.iter().map(parse).collect();
        let Some(game) = parsed.and_then(|parsed| rebuild(parsed, postscript.as_ref().and_then(parse)))
        else {
            slot.set_aside(&records, tx);
            return Ok(None);
        };
        Ok(Some((slot, game)))
    }

    /// Deletes a saved game, unless a copy is playing it.
    pub fn discard_saved(store: &Rc<Store>, kind: SaveKind, id: SaveId, tx: &mut Transaction) {
        if let Some(mut slot) = Self::claim(store, kind, id) {
            slot.delete(tx);
        }
    }

    fn claim(store: &Rc<Store>, kind: SaveKind, id: SaveId) -> Option<Self> {
        let lock = match files::lock(&lock_path(store, id), PATIENCE) {
            Ok(lock) if has_ended(&lock.0) => return None,
            Err(cause @ Failure::Locked) => {
                store.warn(Warning::CannotRead { path: store.database_path(), cause });
                return None;
            }
            // Where no lock can be made, no copy can save the game either.
            lock => lock.ok(),
        };
        Some(Self { store: Rc::clone(store), kind, id, lock, saved: 0 })
    }

    /// How many records have been saved.
    pub fn len(&self) -> usize {
        self.saved
    }

    /// Adds more `records`. A `postscript` lasts only until the next save.
    pub fn save<T: Serialize>(&mut self, records: &[T], postscript: Option<&T>, tx: &mut Transaction) {
        if self.saved == 0 {
            self.delete_ended_games(tx);
        }
        if self.lock.is_none() {
            self.lock = files::lock(&lock_path(&self.store, self.id), PATIENCE).ok();
        }
        let render = |record: &T| serde_json::to_string(record).expect("records hold only plain data");
        let records: Vec<String> = records.iter().map(render).collect();
        let postscript = postscript.map(render);
        let Self { id, kind, saved, .. } = *self;
        self.saved += records.len();
        tx.add(Change::Game(id), move |db| {
            saves::touch(db, id, kind, postscript.as_deref())?;
            saves::put_records(db, id, saved, &records)
        });
    }

    /// Deletes the game. A later save begins it again.
    pub fn discard(&mut self, tx: &mut Transaction) {
        if self.saved > 0 {
            self.delete(tx);
        }
    }

    fn delete(&mut self, tx: &mut Transaction) {
        let id = std::mem::replace(&mut self.id, SaveId::fresh());
        self.saved = 0;
        if let Some(lock) = self.lock.take() {
            _ = lock.0.set_len(1);
        }
        delete_save(&self.store, id, tx);
    }

    /// Clears away the games that ended while the disk was failing.
    fn delete_ended_games(&self, tx: &mut Transaction) {
        let heads = self.store.or_warn(self.store.read(|db| saves::heads(db, self.kind)));
        for (id, _) in heads.into_iter().flatten() {
            if File::open(lock_path(&self.store, id)).is_ok_and(|lock| has_ended(&lock)) {
                delete_save(&self.store, id, tx);
            }
        }
    }

    fn set_aside(&mut self, records: &[String], tx: &mut Transaction) {
        let name = format!("{}-{:x}", self.kind.name(), self.id.0);
        let path = files::name_for_damaged(&self.store.dir().join(name));
        match fs::write(&path, records.join("\n") + "\n") {
            Ok(()) => {
                self.store.warn(Warning::SetAside(path));
                self.delete(tx);
            }
            Err(error) => self.store.warn(Warning::CannotSetAside { path, cause: error.into() }),
        }
    }
}

fn lock_path(store: &Store, id: SaveId) -> PathBuf {
    store.dir().join("playing").join(format!("{:x}", id.0))
}

fn has_ended(lock: &File) -> bool {
    lock.metadata().is_ok_and(|about| about.len() > 0)
}

fn delete_save(store: &Store, id: SaveId, tx: &mut Transaction) {
    let lock = lock_path(store, id);
    tx.add(Change::GameOver(id), move |db| saves::delete(db, id));
    tx.afterwards(move || _ = fs::remove_file(lock));
}

impl Store {
    /// The saved games that no copy is playing, the last played first, each with its first record if that
    /// can be read.
    pub fn saves<T: DeserializeOwned>(&self, kind: SaveKind) -> Result<Vec<(SaveId, Option<T>)>, ReadError> {
        let is_taken = |id| {
            File::open(lock_path(self, id)).is_ok_and(|lock| has_ended(&lock) || files::is_locked(&lock))
        };
        let free = self.read(|db| saves::heads(db, kind))?.into_iter().filter(|&(id, _)| !is_taken(id));
        Ok(free.map(|(id, head)| (id, serde_json::from_str(&head).ok())).collect())
    }
}
