//! Two levels play each other.

use super::strategy::Computer;
use super::{BySide, Game, Level, Outcome, Rules, Side};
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
    let is_quick = levels.iter().all(|level| matches!(level, Level::Random | Level::Greedy));
    let levels = BySide { player: levels[0], computer: levels[1] };
    let new_table = || {
        let mut sides = BySide::new(|side| Computer::new(levels[side], side, rules, pool, 0));
        move |seed| play(&mut sides, Game::deal(rules, pool, seed), seed) as usize
    };
    let batch = if is_quick { 4096 } else { 16 };
    let [first_wins, second_wins, draws] = tally(series, batch, new_table, progress);
    Results { first_wins, second_wins, draws }
}

fn play(sides: &mut BySide<Computer>, mut game: Game, seed: u64) -> Outcome {
    sides.player.reseed(seed);
    sides.computer.reseed(seed);
    while let Some(side) = game.turn() {
        game.call(Some(sides[side].choose(&game)));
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
