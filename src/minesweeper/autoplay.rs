//! The solver plays whole games.

use super::solver::{Effort, Solver};
use super::{Config, Error, FirstClick, Game, Status};
use crate::grid::Cell;
use crate::series::{Series, tally};

/// The number of games won.
pub(crate) fn wins(config: Config, effort: Effort, series: Series, progress: &(dyn Fn(u64) + Sync)) -> u64 {
    let batch = (10_000 / config.grid.area() as u64).max(1);
    let player = || move |seed| usize::from(play(config, effort, seed) == Ok(Status::Won));
    let [_, wins] = tally(series, batch, player, progress);
    wins
}

/// A corner is the likeliest 0. Where a 0 is promised, a square a little way in opens more.
pub(crate) fn first_move(config: Config, effort: Effort) -> Cell {
    // 2,2 wins more than 3,3 on intermediate, but the standard effort's seeded games must stay as they are.
    let stays_near = effort == Effort::Deep && config.width().max(config.height()) <= 16;
    let inset = |side: usize| (side.saturating_sub(1) / 2).min(if stays_near || side < 12 { 2 } else { 3 });
    match config.first_click() {
        FirstClick::Safe => Cell::new(0, 0),
        FirstClick::Opening => Cell::new(inset(config.height()), inset(config.width())),
    }
}

fn play(config: Config, effort: Effort, seed: u64) -> Result<Status, Error> {
    let mut game = Game::new(config, seed);
    let mut solver = Solver::new(game.view())?;
    let mut next = Some(first_move(config, effort));
    while let Some(cell) = next {
        let known = game.opened().len();
        game.open(cell)?;
        if game.is_over() {
            break;
        }
        solver.observe(game.view(), &game.opened()[known..]);
        next = solver.next_move(effort);
    }
    Ok(game.status())
}
