//! A sync folder, and what this device knows of its files.
//!
//! A file there never changes. For each, a device notes the places in its own log that the file has brought or
//! been written from. What no file in the folder covers is what has to be sent, so a file that is lost or cut is
//! made good at the next sync.

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::archive::Archive;
use super::arrival::Arrival;
use super::failure::{Failure, TransferError};
use super::files::{self, Stamp};
use super::log::Tally;
use super::tables::facts::Span;
use super::tables::notes;

const PREFIX: &str = "bingosweeper-";
const EXTENSION: &str = ".sync";
/// A device writes a file at each sync, and makes one of them when it has more than this.
const MOST_SMALL_FILES: usize = 8;
/// A file with so many facts is left as it is, so that no sync has to write or read a long history again.
const LARGE_FILE: i64 = 10_000;

/// It is a file beside the database, so that a recovery can find the folder.
#[derive(Serialize, Deserialize)]
struct Remembered {
    version: u32,
    folder: PathBuf,
}

fn remembered_path(dir: &Path) -> PathBuf {
    dir.join("sync.json")
}

pub(super) fn remembered(dir: &Path) -> Result<PathBuf, TransferError> {
    let path = remembered_path(dir);
    if !path.exists() {
        return Err(TransferError::NoSyncFolder);
    }
    let read = fs::read(&path).ok().and_then(|json| serde_json::from_slice::<Remembered>(&json).ok());
    read.map(|remembered| remembered.folder).ok_or(TransferError::SyncFolderIsForgotten)
}

pub(super) fn remember(dir: &Path, folder: &Path) -> Result<(), Failure> {
    let json = serde_json::to_vec(&Remembered { version: 1, folder: folder.to_owned() })
        .map_err(std::io::Error::from)?;
    Ok(files::write_whole(&remembered_path(dir), &dir.join(".sync.draft"), &json)?)
}

pub(super) fn forget(dir: &Path) -> Result<(), Failure> {
    Ok(fs::remove_file(remembered_path(dir))?)
}

pub(super) struct Folder {
    path: PathBuf,
    device: u32,
    files: BTreeMap<String, Stamp>,
}

/// The files of one folder whose facts are all in the log.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Known(BTreeMap<String, KnownFile>);

#[derive(Serialize, Deserialize)]
struct KnownFile {
    stamp: Stamp,
    covers: Vec<Span>,
}

#[derive(Default)]
pub(super) struct Received {
    pub added: Tally,
    /// How many of the new facts this device had sent itself.
    pub own_facts: i64,
    /// The files that are left for later.
    pub left: Vec<(PathBuf, Failure)>,
    /// Files of this device that were whole, and are no longer.
    pub spoiled: Vec<String>,
}

impl Folder {
    pub fn list(path: &Path, device: u32) -> Result<Self, Failure> {
        let mut files = BTreeMap::new();
        for entry in fs::read_dir(path)? {
            let entry = entry?;
            if let Ok(name) = entry.file_name().into_string()
                && name.starts_with(PREFIX)
                && name.ends_with(EXTENSION)
                && let Ok(stamp) = Stamp::of(&entry.path())
            {
                files.insert(name, stamp);
            }
        }
        Ok(Self { path: path.to_owned(), device, files })
    }

    fn own_prefix(&self) -> String {
        format!("{PREFIX}{:08x}-", self.device)
    }

    /// Whether it has just the files that are known.
    pub fn is_as(&self, known: &Known) -> bool {
        self.files.iter().eq(known.0.iter().map(|(name, file)| (name, &file.stamp)))
    }

    /// Merges in the files that are new or have changed, inside the caller's transaction.
    pub fn receive(&self, db: &Connection) -> rusqlite::Result<Received> {
        let (mut before, mut known) = (Known::read(db)?, Known::default());
        let (mut arrival, mut received) = (Arrival::begin(db)?, Received::default());
        for (name, &stamp) in &self.files {
            let (path, is_own) = (self.path.join(name), name.starts_with(&self.own_prefix()));
            let old = before.0.remove(name);
            let taken = match &old {
                Some(old) if old.stamp == stamp => Ok(Span::default()),
                _ => Archive::open(&path)
                    .map_or_else(|cause| Ok(Err(cause)), |mut archive| arrival.take(&mut archive))?,
            };
            match taken {
                Ok(span) => {
                    let mut covers = old.map(|old| old.covers).unwrap_or_default();
                    covers.extend((span.len() > 0).then_some(span));
                    received.own_facts += i64::from(is_own) * span.len();
                    known.0.insert(name.clone(), KnownFile { stamp, covers });
                }
                // Its device has just put it into a larger file.
                Err(Failure::Io(ErrorKind::NotFound)) => {}
                Err(Failure::Incomplete | Failure::NotAnArchive) if is_own && old.is_some() => {
                    received.spoiled.push(name.clone())
                }
                Err(cause) => received.left.push((path, cause)),
            }
        }
        notes::put(db, notes::SYNCED, &known)?;
        Ok(Received { added: arrival.finish()?, ..received })
    }

    /// Takes this device's small files out of `known` if they are too many, and gives their names.
    pub fn take_crowded(&self, known: &mut Known) -> Vec<String> {
        let is_small = |file: &KnownFile| file.covers.iter().map(|span| span.len()).sum::<i64>() < LARGE_FILE;
        let own =
            known.0.iter().filter(|(name, file)| name.starts_with(&self.own_prefix()) && is_small(file));
        let small: Vec<String> = own.map(|(name, _)| name.clone()).collect();
        if small.len() < MOST_SMALL_FILES {
            return Vec::new();
        }
        known.0.retain(|name, _| !small.contains(name));
        small
    }

    /// Writes a file of this device's, and gives its name. `bytes` must hold the facts of `covers`.
    pub fn add(&self, bytes: &[u8], covers: Vec<Span>, known: &mut Known) -> Result<String, Failure> {
        let name = format!("{}{:016x}{EXTENSION}", self.own_prefix(), crate::digest::of_bytes(bytes));
        let path = self.path.join(&name);
        files::write_whole(&path, &self.path.join(format!(".{}draft", self.own_prefix())), bytes)?;
        known.0.insert(name.clone(), KnownFile { stamp: Stamp::of(&path)?, covers });
        Ok(name)
    }

    /// A file that stays is only read once more.
    pub fn delete(&self, name: &str) {
        _ = fs::remove_file(self.path.join(name));
    }
}

impl Known {
    pub fn read(db: &Connection) -> rusqlite::Result<Self> {
        Ok(notes::get(db, notes::SYNCED)?.unwrap_or_default())
    }

    /// The places up to `end` that no file covers.
    pub fn gaps(&self, end: i64) -> Vec<Span> {
        let mut covered: Vec<Span> = self.0.values().flat_map(|file| file.covers.iter().copied()).collect();
        covered.sort();
        let (mut gaps, mut start) = (Vec::new(), 0);
        for span in covered.into_iter().chain([Span { start: end, end }]) {
            if span.start > start {
                gaps.push(Span { start, end: span.start });
            }
            start = start.max(span.end);
        }
        gaps
    }
}
