//! What the record knows of the words of a list.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::vocabulary::Entry;

/// What progress is filed under. It outlives edits, and entries of several lists may have the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct EntryId(pub i64);

impl EntryId {
    /// Whether it stands for a bare term of an earlier release, and for no entry of any list.
    pub fn is_old(self) -> bool {
        self.0 < 0
    }
}

/// It stays when the list is edited, renamed, or taken to another computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct ListId(pub i64);

/// How a list had an entry at some time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Listing {
    pub list: ListId,
    pub entry: EntryId,
    pub term: String,
    pub meaning: String,
    /// The entry has left the list, so a word that is added later is no edit of it.
    pub is_dropped: bool,
}

impl Listing {
    pub fn of(list: ListId, entry: EntryId, word: &Entry) -> Self {
        Self { list, entry, term: word.term.clone(), meaning: word.meaning.clone(), is_dropped: false }
    }

    pub fn text(&self) -> (&str, &str) {
        (&self.term, &self.meaning)
    }
}

/// The last listing of each entry in each list.
pub(crate) fn latest(known: &[Listing]) -> Vec<&Listing> {
    let mut seen = FxHashSet::default();
    known.iter().rev().filter(|listing| seen.insert((listing.list, listing.entry))).collect()
}
