//! Entries of two lists share their progress when they have the same languages, the same term and a sense in
//! common.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::listing::{EntryId, ListId, Listing};
use super::matching::Matching;
use crate::vocabulary::grade::share_a_sense;
use crate::vocabulary::{Entry, Script, fold};

/// Fewer words than this say nothing about a language.
pub(super) const ENOUGH_TO_JUDGE: usize = 5;

/// Two lists of one language word two fifths of their meanings alike, at the least.
pub(crate) fn is_minority(alike: usize, all: usize) -> bool {
    alike * 5 < all * 2
}

/// Whether two folded texts are equal, or share a word other than a short one such as `la` or `to`.
pub(crate) fn have_a_word_in_common(first: &str, second: &str) -> bool {
    let is_gap = |letter: char| !letter.is_alphabetic();
    first == second
        || first.split(is_gap).any(|word| word.len() > 3 && second.split(is_gap).any(|other| other == word))
}

/// `latest` has the last listing of each entry in each list.
pub(super) fn share(matching: &mut Matching, list: ListId, latest: &[&Listing]) {
    let mut by_term: FxHashMap<String, Vec<&Listing>> = FxHashMap::default();
    for listing in latest.iter().filter(|listing| listing.list != list || !matching.is_taken(listing.entry)) {
        by_term.entry(fold(&listing.term)).or_default().push(listing);
    }
    if by_term.is_empty() {
        return;
    }
    let words = matching.words.iter().enumerate();
    let mut alike: Vec<(usize, Vec<&Listing>)> =
        words.filter_map(|(place, word)| Some((place, by_term.get(&fold(&word.term))?.clone()))).collect();
    let foreign = in_other_languages(matching.words, &alike);
    for (_, listings) in &mut alike {
        listings.retain(|listing| !foreign.contains(&listing.list));
    }
    // `us` goes to `us` before `US` may have it.
    for (place, listings) in &alike {
        let term = &matching.words[*place].term;
        adopt(matching, *place, listings.iter().copied().filter(|listing| listing.term == *term));
    }
    for (place, listings) in &alike {
        if !matching.has_id(*place) {
            adopt(matching, *place, listings.iter().copied());
        }
    }
}

/// Spanish and Portuguese lists both have `house = casa`, but differ in most of their other words.
fn in_other_languages(words: &[Entry], alike: &[(usize, Vec<&Listing>)]) -> Vec<ListId> {
    let mut votes: BTreeMap<ListId, Vec<bool>> = BTreeMap::new();
    for (place, listings) in alike {
        let meaning = fold(&words[*place].meaning);
        for listing in listings {
            // Only Korean is written in Hangul.
            let is_korean =
                [&meaning, &listing.meaning].iter().all(|text| Script::of(text) == Script::Hangul);
            let agrees = is_korean
                || have_a_word_in_common(&meaning, &fold(&listing.meaning))
                || share_a_sense(&meaning, &listing.meaning);
            votes.entry(listing.list).or_default().push(agrees);
        }
    }
    votes.retain(|_, votes| {
        votes.len() >= ENOUGH_TO_JUDGE
            && is_minority(votes.iter().filter(|&&agrees| agrees).count(), votes.len())
    });
    votes.into_keys().collect()
}

/// The word takes each entry whose meanings all have a sense in common with all of its own. So `bank = 은행, 둑`
/// goes with one of `은행` and `둑`, and does not make one word of those two.
fn adopt<'a>(matching: &mut Matching, place: usize, listings: impl Iterator<Item = &'a Listing>) {
    let meaning = matching.words[place].meaning.as_str();
    let mut meanings: BTreeMap<EntryId, Vec<&str>> = BTreeMap::new();
    for listing in listings {
        meanings.entry(listing.entry).or_default().push(&listing.meaning);
    }
    let mut own: Vec<&str> =
        matching.ids[place].iter().filter_map(|id| meanings.remove(id)).flatten().collect();
    own.push(meaning);
    let mut others: Vec<(EntryId, Vec<&str>)> = meanings.into_iter().collect();
    others.sort_by_key(|(_, theirs)| !theirs.contains(&meaning));
    for (entry, theirs) in others {
        let shares = |ours: &&str| theirs.iter().all(|other| other == ours || share_a_sense(ours, other));
        let is_copy = !matching.has_id(place) && theirs.contains(&meaning);
        if !matching.is_taken(entry) && (is_copy || own.iter().all(shares)) {
            matching.take(place, entry);
            own.extend(theirs);
        }
    }
}
