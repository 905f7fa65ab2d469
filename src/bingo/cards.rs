//! Cards for a class, and the order in which their words are called.

use rustc_hash::FxHashSet;

use super::{Board, Error, Rules, Word, WordId, draw_pool};
use crate::seed::{Rng, Stream};

/// Far below the 9! boards of the smallest pool, so that different cards are quick to find.
pub(crate) const MAX_CARDS: usize = 1000;

pub(crate) const CLASS_SIZE: usize = 30;

pub(crate) struct CardSet {
    /// The pool in the order that it is called. A word's place here is its number on the cards.
    pub words: Vec<Word>,
    /// No two are alike, and a card stays the same however many are dealt after it.
    pub cards: Vec<Board>,
}

impl CardSet {
    pub fn deal(mut words: Vec<Word>, rules: Rules, count: usize, seed: u64) -> Result<Self, Error> {
        let pool = rules.pool_size(words.len())?;
        draw_pool(&mut words, pool, seed);
        words.truncate(pool);
        Self::of_pool(words, rules, count, seed)
    }

    /// `words` are the pool, in the order that it is called.
    pub fn of_pool(words: Vec<Word>, rules: Rules, count: usize, seed: u64) -> Result<Self, Error> {
        let pool = rules.pool_size(words.len())?;
        let mut rng = Rng::new(seed, Stream::Cards);
        let mut seen = FxHashSet::default();
        let boards = std::iter::repeat_with(|| Board::deal(rules.size(), pool, &mut rng));
        let cards =
            boards.filter(|board| seen.insert(board.words().to_vec())).take(count.min(MAX_CARDS)).collect();
        Ok(Self { words, cards })
    }

    /// How many words some card has.
    pub fn words_on_cards(&self) -> usize {
        self.cards.iter().flat_map(Board::words).collect::<FxHashSet<_>>().len()
    }

    /// Card `number`, from 1, as it stands after `called` words.
    pub fn marked(&self, number: usize, called: usize) -> Option<Board> {
        let mut card = self.cards.get(number.checked_sub(1)?)?.clone();
        for word in 0..called as WordId {
            card.mark(word);
        }
        Some(card)
    }
}
