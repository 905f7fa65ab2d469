//! A game that the solver plays from one guess to the next.

use crate::grid::Cell;
use crate::minesweeper::autoplay::first_move;
use crate::minesweeper::solver::{Effort, Solver};
use crate::minesweeper::{Config, Game, Status};

pub(super) struct Table {
    pub game: Game,
    pub solver: Solver,
}

impl Table {
    /// The game after the first click of `effort`.
    pub fn new(config: Config, seed: u64, effort: Effort) -> Self {
        let game = Game::new(config, seed);
        let solver = Solver::new(game.view()).expect("a blank board is possible");
        let mut table = Self { game, solver };
        table.open(first_move(config, effort));
        table
    }

    /// A copy in which `cell` is opened.
    pub fn after(&self, cell: Cell) -> Self {
        let mut table = Self { game: self.game.clone(), solver: self.solver.fork() };
        table.open(cell);
        table
    }

    pub fn open(&mut self, cell: Cell) {
        let known = self.game.opened().len();
        self.game.open(cell).expect("any layout will do");
        self.solver.observe(self.game.view(), &self.game.opened()[known..]);
    }

    /// Opens a square that is proved safe, and tells whether there was one.
    pub fn open_safe(&mut self) -> bool {
        let next = if self.game.is_over() { None } else { self.solver.next_safe_cell() };
        next.inspect(|&cell| self.open(cell)).is_some()
    }

    /// Plays on until a guess is needed, and tells whether one is.
    pub fn reach_guess(&mut self) -> bool {
        while self.open_safe() {}
        !self.game.is_over()
    }

    /// 1 for a game that is won, and else 0.
    pub fn result(&self) -> f64 {
        f64::from(self.game.status() == Status::Won)
    }
}
