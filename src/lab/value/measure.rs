//! Measures the deep effort against the standard one, and its estimates against what happens.

use super::each_game;
use super::table::Table;
use crate::grid::Cell;
use crate::minesweeper::Config;
use crate::minesweeper::autoplay::first_move;
use crate::minesweeper::solver::deep::network::Network;
use crate::minesweeper::solver::deep::probe::Outcome;
use crate::minesweeper::solver::{Effort, analyze_with_win_chance};
use crate::seed::{Rng, Stream};

/// One in this many positions with a safe square has its estimate checked.
const PASSING_POSITIONS: usize = 100;

/// How much more often the deep effort wins on the same boards, and the 95% margin of that.
pub fn duel(config: Config, seed: u64, games: u64) -> (f64, f64) {
    let leads = each_game(seed, 0..games, |seed| lead(config, seed));
    let mean = leads.iter().sum::<f64>() / games as f64;
    let variance = leads.iter().map(|lead| (lead - mean) * (lead - mean)).sum::<f64>() / (games - 1) as f64;
    (mean, 1.96 * (variance / games as f64).sqrt())
}

/// Both play one game until they first differ.
fn lead(config: Config, seed: u64) -> f64 {
    let mut table = Table::new(config, seed, Effort::Standard);
    if first_move(config, Effort::Deep) != first_move(config, Effort::Standard) {
        return score_from(Table::new(config, seed, Effort::Deep), Effort::Deep)
            - score_from(table, Effort::Standard);
    }
    while table.reach_guess() {
        let Some(deep) = table.solver.plan() else {
            let same = guess(&mut table, Effort::Standard);
            table.open(same);
            continue;
        };
        if deep.win_chance.is_exact {
            return 0.0;
        }
        let standard = guess(&mut table, Effort::Standard);
        if standard != deep.guesses[0] {
            return score(&mut table, deep.guesses[0], Effort::Deep)
                - score(&mut table, standard, Effort::Standard);
        }
        table.open(standard);
    }
    0.0
}

fn guess(table: &mut Table, effort: Effort) -> Cell {
    table.solver.guess(effort).expect("a safe square is left")
}

/// The result of a game, less the luck of its guesses. That luck is 0 on average, however wrong the network is.
fn score(table: &mut Table, cell: Cell, effort: Effort) -> f64 {
    let worth =
        |outcome: &Outcome| outcome.features.map_or(1.0, |features| Network::trained().chance(&features));
    let outcomes = table.solver.outcomes(cell);
    let table = table.after(cell);
    let number = table.game.view().number(cell);
    let expected: f64 = outcomes.iter().map(|outcome| outcome.share * worth(outcome)).sum();
    let luck = outcomes.iter().find(|outcome| Some(outcome.number) == number).map_or(0.0, worth) - expected;
    score_from(table, effort) - luck
}

fn score_from(mut table: Table, effort: Effort) -> f64 {
    if !table.reach_guess() {
        return table.result();
    }
    if let Some(chance) = table.solver.endgame_chance() {
        return chance;
    }
    let next = guess(&mut table, effort);
    score(&mut table, next, effort)
}

/// Estimates from the deep effort's games, each with whether its game was won.
pub fn calibration(config: Config, seed: u64, games: u64) -> Vec<(f64, bool)> {
    each_game(seed, 0..games, |seed| estimates(config, seed)).concat()
}

/// Those at each guess, and at a few positions between.
fn estimates(config: Config, seed: u64) -> Vec<(f64, bool)> {
    let (mut table, mut rng) = (Table::new(config, seed, Effort::Deep), Rng::new(seed, Stream::Training));
    let mut estimates = Vec::new();
    while !table.game.is_over() {
        if rng.below(PASSING_POSITIONS) != 0 && table.open_safe() {
            continue;
        }
        let analysis = analyze_with_win_chance(table.game.view()).expect("the position is real");
        estimates.extend(analysis.win_chance().filter(|win| !win.is_exact).map(|win| win.chance));
        if !table.open_safe() {
            table.open(analysis.best().expect("a safe square is left"));
        }
    }
    estimates.into_iter().map(|estimate| (estimate, table.result() == 1.0)).collect()
}
