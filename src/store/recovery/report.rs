//! What a recovery has saved and what it has not. It is kept until a person has seen it.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::calendar::Day;
use crate::store::failure::Failure;
use crate::store::files;
use crate::store::log::Tally;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Recovery {
    pub(super) version: u32,
    /// The name of the damaged file in the data directory. There is none if the file had gone.
    pub aside: Option<String>,
    /// The day of the backup that was joined.
    pub backup: Option<Day>,
    pub has_synced: bool,
    pub saved: Tally,
    /// The words that have lost answers, and have kept their place in the schedule.
    pub kept_cards: usize,
    pub loss: Loss,
    /// Unfinished games are those of the backup, or are lost.
    pub has_lost_saves: bool,
    /// It has gone to a script, and no person may have read that.
    pub is_printed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Loss {
    Nothing,
    Facts(usize),
    Unknown,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Seen {
    ByPerson,
    ByScript,
}

fn path(dir: &Path) -> PathBuf {
    dir.join("recovery.json")
}

impl Recovery {
    pub(in crate::store) fn read(dir: &Path) -> Option<Self> {
        serde_json::from_slice(&fs::read(path(dir)).ok()?).ok()
    }

    pub(super) fn write(&self, dir: &Path) -> Result<(), Failure> {
        let json = serde_json::to_vec(self).map_err(std::io::Error::from)?;
        Ok(files::write_whole(&path(dir), &dir.join(".recovery.draft"), &json)?)
    }

    /// If this fails, it is only told again.
    pub(in crate::store) fn mark(dir: &Path, seen: Seen) {
        match Self::read(dir) {
            Some(recovery) if seen == Seen::ByScript => _ = Self { is_printed: true, ..recovery }.write(dir),
            _ => _ = fs::remove_file(path(dir)),
        }
    }
}
