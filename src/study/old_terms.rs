//! Earlier releases filed progress under a bare term and the language of its list's meanings. This finds the
//! entry that they would have asked.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::card::Key;
use super::identity::{EntryId, have_a_word_in_common, is_minority};
use crate::digest;
use crate::vocabulary::{Direction, Entry, Script, fold};

/// A list was known by this many of its words, and was Korean by the script of this many.
const GLOSSES: usize = 2000;
const SCRIPT_SAMPLE: usize = 200;
/// So many synonyms could be added to a term.
const SYNONYMS: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct LanguageId(pub i64);

impl LanguageId {
    /// Of answers from release 0.1, which count for a list of any language.
    pub const UNKNOWN: Self = Self(0);
    pub const KOREAN: Self = Self(1);
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct OldTerm {
    /// It is folded.
    pub word: String,
    pub language: LanguageId,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct OldKey {
    #[serde(flatten)]
    pub term: OldTerm,
    pub direction: Direction,
}

impl OldKey {
    pub fn key(&self) -> Key {
        Key { entry: self.term.id(), direction: self.direction }
    }
}

impl OldTerm {
    pub fn id(&self) -> EntryId {
        EntryId(!digest::of(self))
    }

    /// The term, and then what it was before each synonym was added to it.
    pub fn spellings(&self) -> impl Iterator<Item = Self> {
        spellings(&self.word).map(|word| Self { word: word.to_owned(), language: self.language })
    }
}

fn spellings(word: &str) -> impl Iterator<Item = &str> {
    let shorter = word.rmatch_indices([',', ';', '/']).map(|(at, _)| word[..at].trim_end());
    [word].into_iter().chain(shorter.take(SYNONYMS))
}

/// For each word, the names that its progress may be under, the likeliest first. `us` was asked as the `US`
/// before it, and `no` is not the start of `no, thanks` in a list that has both.
pub(crate) fn names(words: &[Entry]) -> Vec<Vec<String>> {
    let terms: Vec<String> = words.iter().map(|word| fold(&word.term)).collect();
    let all: FxHashSet<&str> = terms.iter().map(String::as_str).collect();
    let mut seen = FxHashSet::default();
    let mut names = Vec::new();
    for term in &terms {
        let is_first = seen.insert(term);
        let is_free = |name: &&str| if name == term { is_first } else { !all.contains(name) };
        names.push(spellings(term).filter(is_free).map(str::to_owned).collect());
    }
    names
}

/// The language in which most of a list's words were seen with the same meaning. `glosses` gives the languages
/// in which a word was seen, each with its meaning there.
pub(crate) fn language<E>(
    words: &[Entry],
    glosses: impl Fn(&str) -> Result<Vec<(LanguageId, String)>, E>,
) -> Result<Option<LanguageId>, E> {
    if Script::commonest(words.iter().take(SCRIPT_SAMPLE).map(|word| &word.meaning[..])) == Script::Hangul {
        return Ok(Some(LanguageId::KOREAN));
    }
    #[derive(Default)]
    struct Votes {
        shared: usize,
        agreed: usize,
    }
    let mut votes: BTreeMap<LanguageId, Votes> = BTreeMap::new();
    for word in words.iter().take(GLOSSES) {
        let first_term = fold(word.term.split([',', ';', '/']).next().unwrap_or_default());
        for (language, meaning) in glosses(&first_term)? {
            let votes = votes.entry(language).or_default();
            votes.shared += 1;
            votes.agreed += usize::from(have_a_word_in_common(&fold(&word.meaning), &meaning));
        }
    }
    let agreeing = votes.into_iter().filter(|(_, votes)| !is_minority(votes.agreed, votes.shared));
    Ok(agreeing.max_by_key(|(_, votes)| votes.agreed).map(|(language, _)| language))
}
