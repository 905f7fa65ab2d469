//! What the player may see of a game. It borrows the game, as a board can have a million squares.

use std::time::Duration;

use super::record::State;
use super::result::Summary;
use crate::calendar::Day;
use crate::grid::Cell;
use crate::minesweeper::ghost::{Ghost, Race};
use crate::minesweeper::share::GameId;
use crate::minesweeper::{self, Config, Square, Status};

#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub(super) state: &'a State,
    pub elapsed: Duration,
    pub is_running: bool,
    pub summary: Option<&'a Summary>,
    pub(super) ghost: Option<&'a Ghost>,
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
        self.state.work.clicks()
    }

    pub fn last_click(self) -> Option<Cell> {
        self.state.last_click.or(self.state.start)
    }

    pub fn exploded(self) -> Option<Cell> {
        self.state.game.exploded()
    }

    /// `None` for a board from a file.
    pub fn seed(self) -> Option<u64> {
        (!self.is_laid() || self.state.start.is_some()).then_some(self.state.seed)
    }

    pub fn id(self) -> Option<GameId> {
        self.state.start.map(|start| GameId { config: self.config(), seed: self.state.seed, start })
    }

    pub fn position(self) -> &'a minesweeper::View {
        self.state.game.view()
    }

    /// In the order that they were opened.
    pub fn opened(self) -> &'a [Cell] {
        self.state.game.opened()
    }

    pub fn flags(self) -> Vec<Cell> {
        self.state.game.flags()
    }

    pub fn square(self, cell: Cell) -> Square {
        self.state.game.square(cell)
    }

    pub fn is_questioned(self, cell: Cell) -> bool {
        self.state.is_questioned(cell)
    }

    pub fn questions(self) -> impl Iterator<Item = Cell> + 'a {
        self.state.questions.iter().copied().filter(move |&cell| self.is_questioned(cell))
    }

    /// Whether its mines could be known, which makes it practice.
    pub fn is_known(self) -> bool {
        self.state.is_known
    }

    pub fn race(self) -> Option<Race> {
        Some(self.ghost?.race(self.opened(), self.elapsed.as_millis() as u64))
    }

    pub fn is_race(self) -> bool {
        self.ghost.is_some()
    }

    pub fn daily(self) -> Option<Day> {
        self.state.daily
    }
}
