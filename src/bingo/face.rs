//! A board as it is shown.

use crate::grid::{Cell, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Open,
    Marked,
    InLine,
    /// In a quiz, a word that has been called and has left no mark.
    Lost,
}

/// What each cell holds, and how it is marked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Face<T> {
    pub grid: Grid,
    /// In reading order.
    pub cells: Vec<(T, Mark)>,
    pub lines: usize,
}

impl<T> Face<T> {
    pub fn content(&self, cell: Cell) -> &T {
        &self.cells[self.grid.index(cell)].0
    }

    pub fn mark(&self, cell: Cell) -> Mark {
        self.cells[self.grid.index(cell)].1
    }

    pub fn open_cells(&self) -> impl Iterator<Item = Cell> {
        self.grid.cells().filter(|&cell| self.mark(cell) == Mark::Open)
    }

    pub fn map<U>(&self, change: impl Fn(&T) -> U) -> Face<U> {
        let cells = self.cells.iter().map(|(content, mark)| (change(content), *mark)).collect();
        Face { grid: self.grid, cells, lines: self.lines }
    }
}
