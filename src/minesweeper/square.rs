//! What a player sees in a square.

use super::{Game, Status};
use crate::grid::Cell;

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

impl Square {
    /// In a position that has no mines under it.
    pub fn of_position(number: Option<u8>, is_flagged: bool) -> Self {
        let hidden = if is_flagged { Self::Flag } else { Self::Hidden };
        number.map_or(hidden, Self::Number)
    }
}

impl Game {
    pub(crate) fn square(&self, cell: Cell) -> Square {
        if let Some(number) = self.view().number(cell) {
            return Square::Number(number);
        }
        let is_mine = self.field().is_some_and(|field| field.is_mine(cell));
        match (self.status(), self.is_flagged(cell)) {
            (Status::Won, _) => Square::Flag,
            (Status::Lost, _) if self.exploded() == Some(cell) => Square::Exploded,
            (Status::Lost, true) if !is_mine => Square::WrongFlag,
            (Status::Lost, false) if is_mine => Square::Mine,
            (_, true) => Square::Flag,
            (_, false) => Square::Hidden,
        }
    }

    pub(crate) fn flags(&self) -> Vec<Cell> {
        self.config().grid.cells().filter(|&cell| self.is_flagged(cell)).collect()
    }
}
