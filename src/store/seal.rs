//! How the database was when the program last closed it. One that is not so any more is checked before use.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::files::Stamp;

/// One that cannot be read counts as none, so it needs no version.
#[derive(PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Seal {
    /// `None` once damage has been seen.
    pub stamp: Option<Stamp>,
    pub facts: i64,
}

fn path(dir: &Path) -> PathBuf {
    dir.join("seal.json")
}

impl Seal {
    pub fn read(dir: &Path) -> Option<Self> {
        serde_json::from_slice(&fs::read(path(dir)).ok()?).ok()
    }

    /// Without it the next start only takes longer, so a failure is no news.
    pub fn write(&self, dir: &Path) {
        if Self::read(dir).as_ref() != Some(self)
            && let Ok(json) = serde_json::to_vec(self)
        {
            _ = fs::write(path(dir), json);
        }
    }

    pub fn doubt(dir: &Path) {
        Self { stamp: None, facts: Self::read(dir).map_or(0, |seal| seal.facts) }.write(dir);
    }

    pub fn remove(dir: &Path) {
        _ = fs::remove_file(path(dir));
    }
}
