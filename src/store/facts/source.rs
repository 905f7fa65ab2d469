//! Where the words of a list come from.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::digest;
use crate::study::identity::ListId;
use crate::vocabulary::Deck;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Source {
    Deck(Deck),
    File(PathBuf),
    /// The shelf has the words, and the file is at `path` on another computer.
    Elsewhere {
        list: ListId,
        path: PathBuf,
    },
}

/// Which list a file of this computer is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Place {
    pub path: PathBuf,
    pub list: ListId,
    /// Of its words when it was last read.
    pub digest: i64,
}

impl ListId {
    pub fn of_deck(deck: Deck) -> Self {
        Self(digest::of(&deck))
    }

    /// For a file that is seen for the first time, with words of that `digest`.
    pub fn of_file(path: &Path, digest: i64) -> Self {
        Self(digest::of(&(path.to_string_lossy(), digest)))
    }
}
