//! What the player may see of a game. It borrows the game, as a board can have a million squares.

use std::time::Duration;

use super::record::State;
use crate::grid::Cell;
use crate::minesweeper::results::Standing;
use crate::minesweeper::share::GameId;
use crate::minesweeper::{self, Config, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Square {
    Number(u8),
    Hidden,
    Flag,
    // These show only after the end.
    Mine,
    WrongFlag,
    Exploded,
}

/// How a finished game went.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Summary {
    pub three_bv_cleared: usize,
    pub three_bv: usize,
    pub clicks: usize,
    pub time: Duration,
    pub is_best: bool,
    /// The results so far on this kind of board, if this game is ranked.
    pub standing: Option<Standing>,
}

impl Summary {
    /// 3BV a second.
    pub fn speed(&self) -> Option<f64> {
        let seconds = self.time.as_secs_f64();
        (seconds >= 0.01).then(|| self.three_bv_cleared as f64 / seconds)
    }

    pub fn efficiency(&self) -> f64 {
        self.three_bv_cleared as f64 / self.clicks.max(1) as f64
    }
}

#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub(super) state: &'a State,
    pub elapsed: Duration,
    pub is_running: bool,
    pub summary: Option<&'a Summary>,
}

impl<'a> View<'a> {
    pub fn config(self) -> Config {
        self.state.game.config()
    }

    pub fn status(self) -> Status {
        self.state.game.status()
    }

    pub fn is_over(self) -> bool {
        self.state.game.is_over()
    }

    pub fn is_laid(self) -> bool {
        self.state.game.field().is_some()
    }

    pub fn mines_left(self) -> isize {
        if self.status() == Status::Won { 0 } else { self.state.game.mines_left() }
    }

    /// The player's clicks, wasted ones too.
    pub fn clicks(self) -> usize {
        self.state.clicks
    }

    pub fn last_click(self) -> Option<Cell> {
        self.state.last_click.or(self.state.start)
    }

    pub fn exploded(self) -> Option<Cell> {
        self.state.game.exploded()
    }

    /// A board from a file has none.
    pub fn seed(self) -> Option<u64> {
        (!self.is_laid() || self.state.start.is_some()).then_some(self.state.seed)
    }

    pub fn id(self) -> Option<GameId> {
        self.state.start.map(|start| GameId { config: self.config(), seed: self.state.seed, start })
    }

    pub fn position(self) -> &'a minesweeper::View {
        self.state.game.view()
    }

    /// The position to give advice on: after a loss, the one before the losing move.
    pub fn last_open_position(self) -> minesweeper::View {
        if self.status() != Status::Lost {
            return self.position().clone();
        }
        let mut before = self.state.game.clone();
        before.undo();
        before.view().clone()
    }

    pub fn flags(self) -> Vec<Cell> {
        self.config().grid.cells().filter(|&cell| self.state.game.is_flagged(cell)).collect()
    }

    pub fn square(self, cell: Cell) -> Square {
        let game = &self.state.game;
        if let Some(number) = game.view().number(cell) {
            return Square::Number(number);
        }
        let is_mine = game.field().is_some_and(|field| field.is_mine(cell));
        match (game.status(), game.is_flagged(cell)) {
            (Status::Won, _) => Square::Flag,
            (Status::Lost, _) if game.exploded() == Some(cell) => Square::Exploded,
            (Status::Lost, true) if !is_mine => Square::WrongFlag,
            (Status::Lost, false) if is_mine => Square::Mine,
            (_, true) => Square::Flag,
            (_, false) => Square::Hidden,
        }
    }
}
