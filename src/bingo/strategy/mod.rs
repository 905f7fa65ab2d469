//! The computer's levels. Each is handed only what it may see. `docs/strategy.md` has the methods.

mod duel;
mod expert;
mod forecast;
mod peeker;
mod plans;
mod race;
mod simple;

pub(super) use duel::{Duel, Policy};

use super::{Game, Rules, Side, WordId};
use crate::seed::{Rng, Stream};
use expert::{Expert, Memo, Sight};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// Calls any unmarked word of its board.
    #[default]
    Random,
    /// Fills its fullest line.
    Greedy,
    /// Plays for the best chance without seeing the player's board.
    Expert,
    /// Plays for the best chance, and sees the player's board.
    Peeker,
}

impl Level {
    pub(crate) const ALL: [Self; 4] = [Self::Random, Self::Greedy, Self::Expert, Self::Peeker];

    pub(crate) fn name(self) -> &'static str {
        ["random", "greedy", "expert", "peeker"][self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name() == name)
    }
}

#[derive(Debug)]
enum Mind {
    Random,
    Greedy,
    Expert(Expert, Memo),
    Peeker,
}

#[derive(Debug)]
pub(crate) struct Computer {
    side: Side,
    stream: Stream,
    mind: Mind,
    rng: Rng,
}

impl Computer {
    pub fn new(level: Level, side: Side, rules: Rules, pool: usize, seed: u64) -> Self {
        let calls_first = rules.first() == side;
        let mind = match level {
            Level::Random => Mind::Random,
            Level::Greedy => Mind::Greedy,
            Level::Expert => Mind::Expert(Expert::new(rules, pool, calls_first), Memo::default()),
            Level::Peeker => Mind::Peeker,
        };
        let stream = if calls_first { Stream::FirstCaller } else { Stream::SecondCaller };
        Self { side, stream, mind, rng: Rng::new(seed, stream) }
    }

    /// Readies it for another game under the same rules.
    pub fn reseed(&mut self, seed: u64) {
        self.rng = Rng::new(seed, self.stream);
    }

    /// Its call, when it is its turn.
    pub fn choose(&mut self, game: &Game) -> WordId {
        let board = game.board(self.side);
        let cell = match &mut self.mind {
            Mind::Random => simple::random(board.lines, board.marks, &mut self.rng),
            Mind::Greedy => simple::greedy(board.lines, board.marks, &mut self.rng),
            Mind::Expert(expert, memo) => expert.choose(sight(game, self.side), memo),
            Mind::Peeker => peeker::choose(&Duel::new(game, self.side), &mut self.rng),
        };
        board.words()[cell]
    }
}

fn sight(game: &Game, side: Side) -> Sight {
    let calls = game.calls().iter().filter(|call| call.word.is_some()).count();
    Sight {
        marks: game.board(side).marks,
        round: game.rounds(),
        uncalled: game.pool().saturating_sub(calls),
        their_lines: game.score(side.other()),
    }
}
