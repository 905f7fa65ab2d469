//! What a game is set up with, and how it is dealt.

use crate::bingo::{self, Level, Match, Pool, Rules, Word, draw_pool, recall};
use crate::session::learner::Learner;
use crate::session::progress;
use crate::study::{Track, prioritise};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Setup {
    pub rules: Rules,
    pub level: Level,
    /// With a seed, the deal pays no regard to progress.
    pub seed: Option<u64>,
    pub is_recall: bool,
    pub track: Track,
}

impl Setup {
    pub(super) fn deal(self, mut words: Vec<Word>, learner: &Learner) -> Result<Match, bingo::Error> {
        let seed = self.seed.unwrap_or_else(|| learner.fresh_seed());
        let pool = self.rules.pool_size(words.len())?;
        if !self.is_recall {
            draw_pool(&mut words, pool, seed);
            return Match::from_front(words, self.rules, self.level, seed);
        }
        let all = words.len();
        draw_pool(&mut words, all, seed);
        if self.seed.is_none() {
            words = prioritise(progress::report(words, self.track, learner));
        }
        // The pool shrinks to keep shared meanings out, if it then still fills a board.
        let (words, distinct) = recall::without_shared_meanings(words, pool);
        let rules = self.rules.with_pool(Pool::Words(distinct.max(self.rules.cells())))?;
        Match::from_front(words, rules, self.level, seed)
    }
}
