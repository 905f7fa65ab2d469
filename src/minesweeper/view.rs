use super::{Config, Error};
use crate::grid::{Cell, Grid};

/// All that a solver may see: the opened squares, and how many mines the board has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(crate) grid: Grid,
    mines: usize,
    numbers: Vec<Option<u8>>,
}

impl View {
    /// A board of the size of `config` with every square hidden.
    pub fn new(config: Config) -> Self {
        Self { grid: config.grid, mines: config.mines(), numbers: vec![None; config.grid.area()] }
    }

    /// Shows `number` in `cell`.
    ///
    /// # Errors
    /// If `cell` is outside the board, or `number` is above 8.
    pub fn reveal(&mut self, cell: Cell, number: u8) -> Result<(), Error> {
        if !self.grid.contains(cell) {
            return Err(Error::Outside(cell));
        }
        if number > 8 {
            return Err(Error::Impossible(Some(cell)));
        }
        self.set(cell, Some(number));
        Ok(())
    }

    pub(crate) fn set(&mut self, cell: Cell, number: Option<u8>) {
        self.numbers[self.grid.index(cell)] = number;
    }

    /// Gives the count that it had. Some square stays safe.
    pub(crate) fn replace_mines(&mut self, count: usize) -> usize {
        std::mem::replace(&mut self.mines, count.min(self.grid.area() - 1))
    }

    pub(crate) fn touches_number(&self, cell: Cell) -> bool {
        self.grid.neighbours(cell).any(|other| self.number(other).is_some())
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.grid.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.grid.height
    }

    /// The number of mines on the whole board.
    pub fn mines(&self) -> usize {
        self.mines
    }

    /// The number that `cell` shows, if it is open.
    pub fn number(&self, cell: Cell) -> Option<u8> {
        self.numbers[self.grid.checked_index(cell)?]
    }
}
