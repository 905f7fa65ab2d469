use std::cmp::Ordering;

use super::{Board, BySide, Rules, Side, WordId};
use crate::seed::{Rng, Stream};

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

impl Outcome {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Loss => "loss",
            Self::Draw => "draw",
        }
    }

    pub(crate) fn of(lines: BySide<usize>) -> Self {
        match lines.player.cmp(&lines.computer) {
            Ordering::Greater => Self::Win,
            Ordering::Less => Self::Loss,
            Ordering::Equal => Self::Draw,
        }
    }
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
    boards: BySide<Board>,
    calls: Vec<Call>,
    /// Each side's lines when the last whole round ended.
    score: BySide<usize>,
    outcome: Option<Outcome>,
}

impl Game {
    /// Deals from `pool` words, which are enough for a board.
    pub(crate) fn deal(rules: Rules, pool: usize, seed: u64) -> Self {
        let mut rng = Rng::new(seed, Stream::Boards);
        let boards = BySide::new(|_| Board::deal(rules.size(), pool, &mut rng));
        Self { rules, pool, boards, calls: Vec::with_capacity(32), score: BySide::default(), outcome: None }
    }

    /// The same deal before any call.
    pub(crate) fn restarted(&self) -> Self {
        let boards = BySide::new(|side| self.boards[side].cleared());
        Self { boards, calls: Vec::new(), score: BySide::default(), outcome: None, ..*self }
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The board of `side`.
    pub fn board(&self, side: Side) -> &Board {
        &self.boards[side]
    }

    /// The side to call, or `None` after the end.
    pub fn turn(&self) -> Option<Side> {
        if self.outcome.is_some() {
            return None;
        }
        let first = self.rules.first();
        Some(if self.is_between_rounds() { first } else { first.other() })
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
        self.score[side]
    }

    pub(crate) fn is_called(&self, word: WordId) -> bool {
        self.calls.iter().any(|call| call.word == Some(word))
    }

    /// Takes the turn of the side to call: it calls an uncalled word, or loses the turn with `None`.
    pub(crate) fn call(&mut self, word: Option<WordId>) {
        let Some(by) = self.turn() else { return };
        self.calls.push(Call { by, word });
        if let Some(word) = word {
            self.boards.player.mark(word);
            self.boards.computer.mark(word);
        }
        if self.is_between_rounds() {
            self.compare();
        } else if self.board(by.other()).open_cells() == 0 {
            self.call(None);
        }
    }

    /// Lets two unmarked words of the player's change places.
    pub(crate) fn exchange(&mut self, words: [WordId; 2]) {
        self.boards.player.exchange(words);
    }

    fn compare(&mut self) {
        self.score = BySide::new(|side| self.boards[side].lines());
        if self.rules.is_decisive(self.score.player, self.score.computer) {
            self.outcome = Some(Outcome::of(self.score));
        }
    }
}
