//! The computer's levels. Each is handed only what it may see. `docs/strategy.md` has the methods.

mod duel;
mod expert;
mod forecast;
mod level;
mod peeker;
mod plans;
mod quiz;
mod race;
mod simple;

pub(super) use duel::{Duel, Policy};
pub use level::Level;
pub(super) use quiz::choose as choose_in_quiz;

use super::{Game, Rules, Side, WordId};
use crate::seed::{Rng, Stream};
use expert::{Expert, Memo, Sight};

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
