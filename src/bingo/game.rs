use super::{Board, Rules};
use crate::seed::{Rng, Stream};

/// A word's number. The pool has the lowest numbers; the rest of the list follows.
pub(crate) type WordId = u32;

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The person.
    Player,
    /// The computer.
    Computer,
}

impl Side {
    pub(crate) fn other(self) -> Self {
        if self == Self::Player { Self::Computer } else { Self::Player }
    }
}

/// How a game ended, for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The player has more lines.
    Win,
    /// The computer has more lines.
    Loss,
    /// Both boards are full.
    Draw,
}

/// One side's turn. It has no word if the turn was lost or passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Call {
    pub by: Side,
    pub word: Option<WordId>,
}

/// Two boards, and the calls so far.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    pool: usize,
    boards: [Board; 2],
    calls: Vec<Call>,
    /// Each side's lines when the last whole round ended.
    score: [usize; 2],
    outcome: Option<Outcome>,
}

impl Game {
    /// Deals from `pool` words, which are enough for a board.
    pub(crate) fn deal(rules: Rules, pool: usize, seed: u64) -> Self {
        let mut rng = Rng::new(seed, Stream::Boards);
        let boards = [(); 2].map(|()| Board::deal(rules.size(), pool, &mut rng));
        Self { rules, pool, boards, calls: Vec::with_capacity(32), score: [0; 2], outcome: None }
    }

    /// The same deal before any call.
    pub(crate) fn restarted(&self) -> Self {
        let boards = self.boards.clone().map(|mut board| {
            board.marks = 0;
            board
        });
        Self { boards, calls: Vec::new(), score: [0; 2], outcome: None, ..*self }
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The board of `side`.
    pub fn board(&self, side: Side) -> &Board {
        &self.boards[side as usize]
    }

    /// The side to call, or `None` after the end.
    pub fn turn(&self) -> Option<Side> {
        let first = self.rules.first();
        self.outcome.is_none().then(|| if self.is_between_rounds() { first } else { first.other() })
    }

    /// The result, once there is one.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub(crate) fn pool(&self) -> usize {
        self.pool
    }

    pub(crate) fn calls(&self) -> &[Call] {
        &self.calls
    }

    /// The rounds that are complete.
    pub(crate) fn rounds(&self) -> usize {
        self.calls.len() / 2
    }

    pub(crate) fn is_between_rounds(&self) -> bool {
        self.calls.len().is_multiple_of(2)
    }

    pub(crate) fn score(&self, side: Side) -> usize {
        self.score[side as usize]
    }

    pub(crate) fn is_called(&self, word: WordId) -> bool {
        self.calls.iter().any(|call| call.word == Some(word))
    }

    /// Takes the turn of the side to call: it calls an uncalled word, or loses the turn with `None`.
    pub(crate) fn call(&mut self, word: Option<WordId>) {
        let Some(by) = self.turn() else { return };
        self.calls.push(Call { by, word });
        if let Some(word) = word {
            self.boards.iter_mut().for_each(|board| board.mark(word));
        }
        if self.is_between_rounds() {
            return self.compare();
        }
        if self.board(by.other()).open_cells() == 0 {
            self.call(None);
        }
    }

    /// Lets two unmarked words of the player's change places.
    pub(crate) fn exchange(&mut self, words: [WordId; 2]) {
        self.boards[Side::Player as usize].exchange(words);
    }

    fn compare(&mut self) {
        let [player, computer] = [self.boards[0].lines(), self.boards[1].lines()];
        self.score = [player, computer];
        self.outcome = self.rules.is_decisive(player, computer).then(|| match player.cmp(&computer) {
            std::cmp::Ordering::Greater => Outcome::Win,
            std::cmp::Ordering::Less => Outcome::Loss,
            std::cmp::Ordering::Equal => Outcome::Draw,
        });
    }
}
