//! Which terms cannot be told from another by ear.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::grade::{first_sense, without_accents, without_article};
use super::{Entry, LanguageTag, english, fold};

/// Their spelling nearly follows their sound. In French, Japanese, Chinese and Korean it does not, and most words
/// sound like some other.
const SPELLED_AS_SPOKEN: [&str; 8] = ["de", "es", "it", "pt", "nl", "fi", "tr", "id"];
/// Letters that may spell one sound. Taking too many for one only shows a meaning that was not needed.
const ALIKE: [&str; 7] = ["ckqsxzßgj", "dt", "bfpv", "l", "m", "n", "r"];

/// The sounds of all the terms of a list, as sorted hashes.
pub(crate) struct Sounds(Vec<u64>);

impl Sounds {
    pub fn of(entries: &[Entry]) -> Self {
        let mut sounds: Vec<u64> = entries.iter().map(|entry| sound(&bare(&entry.term))).collect();
        sounds.sort_unstable();
        Self(sounds)
    }

    /// Whether `term`, which is of that list, may sound like another word, in the list or outside it.
    pub fn is_ambiguous(&self, term: &str, language: &LanguageTag) -> bool {
        let term = bare(term);
        let sound = sound(&term);
        let has_twin = self.0.get(self.0.partition_point(|&other| other < sound) + 1) == Some(&sound);
        match language.code() {
            "en" => has_twin || english::may_have_homophone(&term),
            code => has_twin || !SPELLED_AS_SPOKEN.contains(&code),
        }
    }
}

fn bare(term: &str) -> String {
    if term.bytes().all(|letter| letter.is_ascii_lowercase()) {
        return term.to_owned();
    }
    without_accents(without_article(fold(&first_sense(term)).trim_start_matches("to ")))
}

/// Its consonants, less those that may be silent.
fn sound(term: &str) -> u64 {
    let term = term.replace("gh", "").replace("kn", "n").replace("mb", "m");
    let class = |letter: char| ALIKE.iter().position(|letters| letters.contains(letter));
    let mut consonants: Vec<usize> = term.chars().filter_map(class).collect();
    consonants.dedup();
    FxBuildHasher.hash_one(consonants)
}

#[test]
fn a_word_is_ambiguous_by_its_list_or_by_its_language() {
    let terms = ["umbrella", "knight", "weather", "das Lied", "das Lid", "die Zeitung", "château"];
    let sounds = Sounds::of(&terms.map(|term| Entry::new(term, "-")));
    let codes = ["en", "en", "en", "de", "de", "de", "fr"];
    let ambiguous =
        terms.iter().zip(codes).map(|(term, code)| sounds.is_ambiguous(term, &LanguageTag::of(code)));
    assert_eq!(ambiguous.collect::<Vec<_>>(), [false, true, true, true, true, false, true]);
}
