//! An entry keeps its progress through an edit while its term or its meaning stays.

use rustc_hash::{FxHashMap, FxHashSet};

use super::listing::{EntryId, Listing};
use super::matching::Matching;
use super::sharing::{ENOUGH_TO_JUDGE, have_a_word_in_common, is_minority};
use crate::vocabulary::grade::{meaning_key, share_a_sense};
use crate::vocabulary::{Script, fold};

/// Of the words that have one meaning, so many are compared with each other.
const MOST_RIVALS: usize = 8;
/// Two texts are alike if at most half of their letters differ.
const ALIKE: f64 = 0.5;
/// Comparing two texts takes the square of their length, so only their starts are.
const LETTERS_COMPARED: usize = 60;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kept {
    Term,
    Meaning,
}

struct Edit<'a> {
    place: usize,
    listing: &'a Listing,
    kept: Kept,
    /// The other side, before and after.
    changed: [&'a str; 2],
}

/// `before` is the list as the record last saw it, and `latest` has the other lists too.
pub(super) fn follow(matching: &mut Matching, before: &[&Listing], latest: &[&Listing]) {
    let gone: Vec<&Listing> =
        before.iter().copied().filter(|listing| !matching.is_taken(listing.entry)).collect();
    if gone.is_empty() {
        return;
    }
    let (mut places, mut texts) = (FxHashSet::default(), FxHashSet::default());
    let mut edits = Vec::new();
    for edit in [Kept::Term, Kept::Meaning].into_iter().flat_map(|kept| candidates(matching, &gone, kept)) {
        if !places.contains(&edit.place) && texts.insert(edit.listing.text()) {
            places.insert(edit.place);
            edits.push(edit);
        }
    }
    let unchanged = before.len() - gone.len();
    // Next week's list may be saved over this week's, and have a term or a meaning of it by chance.
    let is_another_list = 2 * (unchanged + edits.len()) < before.len().min(matching.words.len());
    if is_another_list || is_translation(&edits, unchanged) {
        return;
    }
    let mut elsewhere: FxHashMap<EntryId, Vec<&Listing>> = FxHashMap::default();
    for listing in latest.iter().filter(|listing| listing.list != gone[0].list && !listing.is_dropped) {
        elsewhere.entry(listing.entry).or_default().push(listing);
    }
    // A list that two devices have each added has two entries for a word, until it is next read.
    let mut by_text: FxHashMap<(&str, &str), Vec<EntryId>> = FxHashMap::default();
    for listing in &gone {
        by_text.entry(listing.text()).or_default().push(listing.entry);
    }
    for Edit { place, listing, .. } in edits {
        for &entry in &by_text[&listing.text()] {
            hand_over(matching, place, entry, elsewhere.get(&entry).map_or(&[], Vec::as_slice));
        }
    }
}

/// An entry that other lists still have cannot become a different word, so the edited word parts from it.
fn hand_over(matching: &mut Matching, place: usize, entry: EntryId, elsewhere: &[&Listing]) {
    let word = &matching.words[place];
    let is_same = |other: &&Listing| {
        fold(&other.term) == fold(&word.term) && share_a_sense(&other.meaning, &word.meaning)
    };
    if elsewhere.iter().all(is_same) {
        return matching.take(place, entry);
    }
    matching.parents.insert(place, entry);
}

/// The pairs of a new word and a gone one that have the `kept` side in common, the most alike first.
fn candidates<'a>(matching: &Matching<'a>, gone: &[&'a Listing], kept: Kept) -> Vec<Edit<'a>> {
    let sides = |(term, meaning): (&'a str, &'a str)| match kept {
        Kept::Term => (fold(term), meaning),
        Kept::Meaning => (meaning_key(meaning), term),
    };
    let mut by_kept: FxHashMap<String, Vec<(&Listing, &str)>> = FxHashMap::default();
    for &listing in gone {
        let (key, other) = sides(listing.text());
        by_kept.entry(key).or_default().push((listing, other));
    }
    let mut edits = Vec::new();
    for (place, word) in matching.words.iter().enumerate().filter(|&(place, _)| !matching.has_id(place)) {
        let (key, after) = sides((&word.term, &word.meaning));
        let rivals = by_kept.get(&key).into_iter().flatten().take(MOST_RIVALS);
        edits.extend(rivals.map(|&(listing, before)| Edit {
            place,
            listing,
            kept,
            changed: [before, after],
        }));
    }
    // `US` and `us` may both get a new meaning.
    edits.sort_by_cached_key(|edit| {
        let is_spelled_alike = edit.listing.term == matching.words[edit.place].term;
        std::cmp::Reverse((is_spelled_alike, likeness(edit.changed).to_bits()))
    });
    edits
}

fn likeness(texts: [&str; 2]) -> f64 {
    let [first, second] = texts.map(|text| fold(text).chars().take(LETTERS_COMPARED).collect::<String>());
    strsim::normalized_levenshtein(&first, &second)
}

/// Whether one side has been replaced throughout, as when the German list is saved over the Spanish one.
fn is_translation(edits: &[Edit], unchanged: usize) -> bool {
    let in_same_language = edits.iter().filter(|edit| edit.keeps_language()).count();
    edits.len() >= ENOUGH_TO_JUDGE && is_minority(unchanged + in_same_language, unchanged + edits.len())
}

impl Edit<'_> {
    fn keeps_language(&self) -> bool {
        let [before, after] = self.changed.map(fold);
        // Korean meanings explain the same term, whatever they replace or give way to.
        let is_explained_in_korean = self.kept == Kept::Term
            && self.changed.iter().any(|meaning| Script::of(meaning) == Script::Hangul);
        is_explained_in_korean
            || before.contains(&after)
            || after.contains(&before)
            || have_a_word_in_common(&before, &after)
            || likeness(self.changed) >= ALIKE
    }
}
