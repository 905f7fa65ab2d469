//! Which lists share their progress: those whose words mostly mean the same.
//!
//! Spanish and German cannot be told apart by their letters, but `ladder` is `escalera` in every Spanish list.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::seed::mix;
use crate::vocabulary::{List, Script, fold};

/// A list is known by this many of its words.
const GLOSSES: usize = 2000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct LanguageId(pub i64);

impl LanguageId {
    /// Of answers from release 0.1. They count for any list, until one takes them over.
    pub const UNKNOWN: Self = Self(0);
    pub const KOREAN: Self = Self(1);
}

pub(crate) struct Gloss {
    pub word: String,
    pub meaning: String,
}

pub(crate) fn is_korean(list: &List) -> bool {
    Script::commonest(list.rows.iter().take(200).map(|row| &row.meaning[..])) == Script::Hangul
}

pub(crate) fn glosses(list: &List) -> Vec<Gloss> {
    let by_word: BTreeMap<String, String> =
        list.rows.iter().take(GLOSSES).map(|row| (first_term(&row.term), fold(&row.meaning))).collect();
    by_word.into_iter().map(|(word, meaning)| Gloss { word, meaning }).collect()
}

/// It stays when a synonym is added.
fn first_term(term: &str) -> String {
    fold(term.split([',', ';', '/']).next().unwrap_or(term))
}

/// `known` has, for each gloss, the languages in which its word has been seen, with its meaning there.
pub(crate) fn identify(glosses: &[Gloss], known: &[Vec<(i64, String)>]) -> LanguageId {
    #[derive(Default)]
    struct Votes {
        shared: usize,
        agreed: usize,
    }
    let mut votes: BTreeMap<i64, Votes> = BTreeMap::new();
    for (gloss, known) in glosses.iter().zip(known) {
        for (language, meaning) in known {
            let votes = votes.entry(*language).or_default();
            votes.shared += 1;
            votes.agreed += usize::from(agree(&gloss.meaning, meaning));
        }
    }
    let agreeing = votes.into_iter().filter(|(_, votes)| votes.agreed * 5 >= votes.shared * 2);
    match agreeing.max_by_key(|(_, votes)| votes.agreed) {
        Some((language, _)) => LanguageId(language),
        None => {
            let bytes = glosses.iter().flat_map(|gloss| gloss.word.bytes().chain(gloss.meaning.bytes()));
            LanguageId((bytes.fold(0, |hash, byte| mix(hash ^ u64::from(byte))) >> 1 | 2) as i64)
        }
    }
}

/// Whether two meanings have a word in common, other than a short one such as `la` or `to`.
fn agree(first: &str, second: &str) -> bool {
    let is_gap = |letter: char| !letter.is_alphabetic();
    first == second
        || first.split(is_gap).any(|word| word.len() > 3 && second.split(is_gap).any(|other| other == word))
}
