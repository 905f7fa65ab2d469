//! Two levels play each other.

use super::strategy::Computer;
use super::{Game, Level, Outcome, Rules, Side};
use crate::series::{Series, tally};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Results {
    pub first_wins: u64,
    pub second_wins: u64,
    pub draws: u64,
}

/// `pool` is enough for a board.
pub(crate) fn run(
    levels: [Level; 2],
    rules: Rules,
    pool: usize,
    series: Series,
    progress: &(dyn Fn(u64) + Sync),
) -> Results {
    let rules = rules.with_first(Side::Player);
    let new_table = || {
        let mut sides = [Side::Player, Side::Computer]
            .map(|side| Computer::new(levels[side as usize], side, rules, pool, 0));
        move |seed| play(&mut sides, Game::deal(rules, pool, seed), seed) as usize
    };
    let batch =
        if levels.iter().all(|level| matches!(level, Level::Random | Level::Greedy)) { 4096 } else { 16 };
    let [first_wins, second_wins, draws] = tally(series, batch, new_table, progress);
    Results { first_wins, second_wins, draws }
}

fn play(sides: &mut [Computer; 2], mut game: Game, seed: u64) -> Outcome {
    for computer in sides.iter_mut() {
        computer.reseed(seed);
    }
    while let Some(side) = game.turn() {
        game.call(Some(sides[side as usize].choose(&game)));
    }
    game.outcome().expect("a game with no turn left has ended")
}

impl Results {
    /// The second side's wins plus half the draws, as a share of the games, and the half-width of its
    /// 95% interval.
    pub fn second_score(self) -> (f64, f64) {
        let games = (self.first_wins + self.second_wins + self.draws) as f64;
        let mean = (self.second_wins as f64 + self.draws as f64 / 2.0) / games;
        let variance = (self.second_wins as f64 + self.draws as f64 / 4.0) / games - mean * mean;
        (mean, 1.96 * (variance.max(0.0) / games).sqrt())
    }
}
