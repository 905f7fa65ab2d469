//! The cards that a teacher prints for a class.

use super::error::Result;
use super::learner::Learner;
use super::shelf::OpenList;
use crate::bingo::cards::CardSet;
use crate::bingo::{self, Pool, Rules, Word};
use crate::seed::mix;
use crate::store::PrintedSet;
use crate::vocabulary::clean;

/// The code of a set of cards. Two sets with one code have the same cards.
fn code(set: &CardSet, seed: u64, shows_terms: bool) -> String {
    let texts = set.words.iter().flat_map(|word| [word.term(), "\t", word.meaning(), "\n"]);
    let size = set.cards.first().map_or(0, |card| card.grid().width);
    let start = mix(mix(seed) ^ (size as u64 * 2 + u64::from(shows_terms)));
    let digest = texts.flat_map(str::bytes).fold(start, |digest, byte| mix(digest ^ u64::from(byte)));
    format!("{:08X}", digest >> 32)
}

impl PrintedSet {
    pub fn of(set: &CardSet, seed: u64, shows_terms: bool, list: &OpenList, learner: &Learner) -> Self {
        Self {
            code: code(set, seed, shows_terms),
            day: learner.clock.date(),
            source: list.source.clone(),
            units: list.settings.units.as_ref().map(|names| names.join(", ")).unwrap_or_default(),
            is_swapped: list.settings.direction.is_swapped(),
            shows_terms,
            size: set.cards.first().map_or(0, |card| card.grid().width),
            count: set.cards.len(),
            seed,
            words: set.words.iter().map(|word| [word.term().to_owned(), word.meaning().to_owned()]).collect(),
        }
    }

    pub fn has_code(&self, code: &str) -> bool {
        self.code.eq_ignore_ascii_case(code)
    }

    /// Whether two sets were made by the same command, whatever their list held.
    fn has_order_of(&self, other: &Self) -> bool {
        let order = |set: &Self| {
            (set.source.clone(), set.units.clone(), set.seed, set.size, set.is_swapped, set.shows_terms)
        };
        order(self) == order(other)
    }

    pub fn cards(&self) -> std::result::Result<CardSet, bingo::Error> {
        let words: Vec<Word> =
            self.words.iter().map(|[term, meaning]| Word::new(clean(term), clean(meaning))).collect();
        let rules = Rules::new(self.size)?.with_pool(Pool::Words(words.len()))?;
        CardSet::of_pool(words, rules, self.count, self.seed)
    }
}

/// The sets of cards that have been made, the latest first.
pub(crate) fn printed_sets(learner: &Learner) -> Result<Vec<PrintedSet>> {
    Ok(learner.store.printed_sets()?)
}

/// Remembers a set that has been printed, so that its words can be called whatever becomes of their list.
pub(crate) fn keep_set(set: PrintedSet, learner: &Learner) {
    learner.write(|tx| tx.add_printed_set(set));
}

/// The set that the same command printed when its list had other words. `None` if `dealt` itself was printed,
/// or nothing like it.
pub(crate) fn printed_before_a_change(dealt: &PrintedSet, learner: &Learner) -> Result<Option<PrintedSet>> {
    let alike: Vec<PrintedSet> =
        printed_sets(learner)?.into_iter().filter(|set| set.has_order_of(dealt)).collect();
    if alike.iter().any(|set| set.code == dealt.code) {
        return Ok(None);
    }
    Ok(alike.into_iter().next())
}
