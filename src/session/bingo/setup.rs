//! What a game is set up with, and how it is dealt.

use rustc_hash::FxHashSet;

use crate::bingo::{Level, Match, Pool, Rules, Word, draw_pool};
use crate::session::shelf::Filing;
use crate::session::{Learner, Result, progress};
use crate::study::prioritise;
use crate::vocabulary::Direction;
use crate::vocabulary::grade::meaning_key;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Setup {
    pub rules: Rules,
    pub level: Level,
    /// With a seed, the deal pays no regard to progress.
    pub seed: Option<u64>,
    pub is_recall: bool,
    pub direction: Direction,
}

impl Setup {
    pub(super) fn deal(self, mut words: Vec<Word>, filing: &Filing, learner: &Learner) -> Result<Match> {
        let seed = learner.seed_or_fresh(self.seed);
        let pool = self.rules.pool_size(words.len())?;
        if !self.is_recall {
            draw_pool(&mut words, pool, seed);
            return Ok(Match::from_front(words, self.rules, self.level, seed)?);
        }
        let all = words.len();
        draw_pool(&mut words, all, seed);
        if self.seed.is_none() {
            words = prioritise(progress::report(words, filing, self.direction, learner)?);
        }
        // The pool shrinks to keep shared meanings out, if it then still fills a board.
        let (words, distinct) = without_shared_meanings(words, pool);
        let rules = self.rules.with_pool(Pool::Words(distinct.max(self.rules.cells())))?;
        Ok(Match::from_front(words, rules, self.level, seed)?)
    }
}

/// Moves to the back each word whose meaning an earlier one has, until `pool` words are in front. Also
/// returns how many words in front have different meanings.
fn without_shared_meanings(words: Vec<Word>, pool: usize) -> (Vec<Word>, usize) {
    let mut seen = FxHashSet::default();
    let (mut front, back): (Vec<Word>, Vec<Word>) =
        words.into_iter().partition(|word| seen.len() >= pool || seen.insert(meaning_key(word.meaning())));
    front.extend(back);
    (front, seen.len())
}
