//! The usual heuristic of Bingo programs, to compare the computer's levels with.

use crate::bingo::strategy::Computer;
use crate::bingo::{Board, Game, Level, Rules, Side, WordId};
use crate::seed::{self, Rng, Stream};

/// Its wins plus half its draws, in per cent, when it calls second against `greedy`.
pub fn score(rules: Rules, pool: usize, games: u64) -> f64 {
    let total: f64 = (0..games).map(|index| potential_score(rules, pool, seed::nth(2026, index))).sum();
    100.0 * total / games as f64
}

/// Unlike the playouts' potential, this one breaks ties at random, which scores up to 0.7 more.
fn potential_call(board: &Board, rng: &mut Rng) -> WordId {
    let potential = |cell: usize| -> u32 {
        let lines = board.lines.masks().iter().filter(|&&line| line >> cell & 1 == 1);
        lines.map(|line| 4u32.pow((line & board.marks).count_ones())).sum()
    };
    let cells = || crate::grid::bits(board.open_cells());
    let most = cells().map(potential).max().unwrap_or(0);
    let best = cells().filter(|&cell| potential(cell) == most).fold(0, |best, cell| best | 1 << cell);
    board.words()[rng.pick_bit(best)]
}

fn potential_score(rules: Rules, pool: usize, seed: u64) -> f64 {
    let mut game = Game::deal(rules, pool, seed);
    let mut greedy = Computer::new(Level::Greedy, Side::Player, rules, pool, seed);
    let mut rng = Rng::new(seed, Stream::SecondCaller);
    while let Some(side) = game.turn() {
        game.call(Some(match side {
            Side::Player => greedy.choose(&game),
            Side::Computer => potential_call(game.board(side), &mut rng),
        }));
    }
    rules.score(game.score(Side::Computer), game.score(Side::Player)).map_or(0.0, f64::from)
}
