//! The IDs that have been found so far for the words of a list.

use rustc_hash::{FxHashMap, FxHashSet};

use super::listing::{EntryId, Listing};
use crate::vocabulary::Entry;

pub(super) struct Matching<'a> {
    pub words: &'a [Entry],
    /// For each word. Those of one word are to be joined.
    pub ids: Vec<Vec<EntryId>>,
    /// By place, the entries that edited words have parted from.
    pub parents: FxHashMap<usize, EntryId>,
    taken: FxHashSet<EntryId>,
}

impl<'a> Matching<'a> {
    pub fn of(words: &'a [Entry]) -> Self {
        Self {
            words,
            ids: vec![Vec::new(); words.len()],
            parents: FxHashMap::default(),
            taken: FxHashSet::default(),
        }
    }

    pub fn has_id(&self, place: usize) -> bool {
        !self.ids[place].is_empty()
    }

    pub fn is_taken(&self, entry: EntryId) -> bool {
        self.taken.contains(&entry)
    }

    /// Gives `entry` to the word at `place`, unless another has it.
    pub fn take(&mut self, place: usize, entry: EntryId) {
        if self.taken.insert(entry) {
            self.ids[place].push(entry);
        }
    }

    /// Gives each word the first of `listings` that reads just like it.
    pub fn take_unchanged<'l>(&mut self, listings: impl Iterator<Item = &'l Listing>) {
        let texts = self.words.iter().map(|word| (word.term.as_str(), word.meaning.as_str()));
        let places: FxHashMap<(&str, &str), usize> = texts.zip(0..).collect();
        for listing in listings {
            if let Some(&place) = places.get(&listing.text())
                && !self.has_id(place)
            {
                self.take(place, listing.entry);
            }
        }
    }
}
