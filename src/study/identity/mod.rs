//! Whose progress it is: which entry of the record each word of a list is. `docs/learning.md` has the rules.

mod edits;
mod listing;
mod matching;
mod sharing;
#[cfg(test)]
mod tests;

use rustc_hash::{FxHashMap, FxHashSet};

pub(crate) use listing::{EntryId, ListId, Listing, latest};
pub(crate) use sharing::{have_a_word_in_common, is_minority};

use crate::digest;
use crate::vocabulary::Entry;
use matching::Matching;

#[derive(Debug, Default)]
pub(crate) struct Identities {
    /// Of each word of the list. No two are the same.
    pub ids: Vec<EntryId>,
    /// How the list differs from what the record has of it.
    pub changes: Vec<Listing>,
    /// For an ID of `ids`, the others that have turned out to be the same word.
    pub joins: FxHashMap<EntryId, Vec<EntryId>>,
    /// For an ID of `ids`, the entry that it has parted from by an edit, and whose cards it starts with.
    pub forks: FxHashMap<EntryId, EntryId>,
}

/// `known` has all listings of `list`, and those of other lists with a term that it has or had, the oldest first.
/// `old` has progress from earlier releases that is to go to the word at some place.
pub(crate) fn identify(
    list: ListId,
    words: &[Entry],
    known: &[Listing],
    old: &[(usize, EntryId)],
) -> Identities {
    let latest = latest(known);
    let before: Vec<&Listing> =
        latest.iter().copied().filter(|listing| listing.list == list && !listing.is_dropped).collect();
    let own = known.iter().filter(|listing| listing.list == list);
    let mut matching = Matching::of(words);
    matching.take_unchanged(before.iter().copied().chain(own.clone().rev()));
    edits::follow(&mut matching, &before, &latest);
    sharing::share(&mut matching, list, &latest);
    for &(place, entry) in old {
        matching.take(place, entry);
    }
    let mut identities = name(list, matching, own);
    identities.changes = changes(list, words, &identities, &before);
    identities
}

/// Each word goes by the greatest of its IDs, or by a new one if none is a list's.
fn name<'a>(list: ListId, matching: Matching, own: impl Iterator<Item = &'a Listing>) -> Identities {
    // A word may read like one that the list once had, whose progress has since gone to another.
    let mut uses: FxHashMap<(&str, &str), usize> = FxHashMap::default();
    for listing in own {
        *uses.entry(listing.text()).or_default() += 1;
    }
    let mut identities = Identities::default();
    for (place, (word, mut ids)) in matching.words.iter().zip(matching.ids).enumerate() {
        ids.sort();
        let text = (word.term.as_str(), word.meaning.as_str());
        let new = || EntryId(digest::of(&(list, text, uses.get(&text))));
        let id = ids.pop_if(|id| !id.is_old()).unwrap_or_else(new);
        identities.ids.push(id);
        if let Some(&parent) = matching.parents.get(&place) {
            identities.forks.insert(id, parent);
        }
        if !ids.is_empty() {
            identities.joins.insert(id, ids);
        }
    }
    identities
}

fn changes(list: ListId, words: &[Entry], identities: &Identities, before: &[&Listing]) -> Vec<Listing> {
    let Identities { ids, joins, .. } = identities;
    let listed: FxHashSet<(EntryId, (&str, &str))> =
        before.iter().map(|listing| (listing.entry, listing.text())).collect();
    let in_use: FxHashSet<&EntryId> = ids.iter().chain(joins.values().flatten()).collect();
    let dropped = before.iter().filter(|listing| !in_use.contains(&listing.entry));
    let new =
        ids.iter().zip(words).filter(|&(&id, word)| !listed.contains(&(id, (&word.term, &word.meaning))));
    let dropped = dropped.map(|&listing| Listing { is_dropped: true, ..listing.clone() });
    dropped.chain(new.map(|(&entry, word)| Listing::of(list, entry, word))).collect()
}
