use super::{Config, Error};
use crate::grid::{Cell, Grid};

/// A layout of mines, with the number of every square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub(crate) grid: Grid,
    mined: Vec<bool>,
    numbers: Vec<u8>,
}

impl Field {
    /// A field with mines in the given squares.
    ///
    /// # Errors
    /// If [`Config::new`] refuses the size, or a mine is outside the board or is given twice.
    pub fn with_mines(width: usize, height: usize, mines: &[Cell]) -> Result<Self, Error> {
        let mut field = Self::empty(Config::new(width, height, mines.len())?.grid);
        for &mine in mines {
            if !field.grid.contains(mine) {
                return Err(Error::Outside(mine));
            }
            if field.is_mine(mine) {
                return Err(Error::SharedSquare(mine));
            }
            field.toggle(mine);
        }
        Ok(field)
    }

    pub(super) fn empty(grid: Grid) -> Self {
        Self { grid, mined: vec![false; grid.area()], numbers: vec![0; grid.area()] }
    }

    /// Adds a mine or takes it away, and changes the numbers around it by one.
    pub(super) fn toggle(&mut self, cell: Cell) {
        let Grid { width, height } = self.grid;
        let index = self.grid.index(cell);
        self.mined[index] = !self.mined[index];
        let change: i8 = if self.mined[index] { 1 } else { -1 };
        let (left, right) = (cell.column.saturating_sub(1), (cell.column + 2).min(width));
        for row in cell.row.saturating_sub(1)..(cell.row + 2).min(height) {
            for number in &mut self.numbers[row * width + left..row * width + right] {
                *number = number.wrapping_add_signed(change);
            }
        }
        self.numbers[index] = self.numbers[index].wrapping_add_signed(-change);
    }

    pub(crate) fn config(&self) -> Config {
        Config::new(self.width(), self.height(), self.mines().count()).expect("a field has a valid size")
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.grid.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.grid.height
    }

    /// Whether `cell` holds a mine. A cell outside the board holds none.
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.grid.checked_index(cell).is_some_and(|index| self.mined[index])
    }

    /// The mines among the neighbours of `cell`, be it a mine itself or not. Outside the board, 0.
    pub fn number(&self, cell: Cell) -> u8 {
        self.grid.checked_index(cell).map_or(0, |index| self.numbers[index])
    }

    /// The mines in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Cell> {
        self.grid.cells().filter(|&cell| self.is_mine(cell))
    }

    /// The 3BV: the openings, plus the numbered safe squares that touch none.
    pub fn three_bv(&self) -> usize {
        self.three_bv_cleared(|_| true)
    }

    /// The part of the 3BV whose squares pass `is_open`.
    pub(crate) fn three_bv_cleared(&self, is_open: impl Fn(Cell) -> bool) -> usize {
        let units = self.units();
        self.grid.cells().filter(|&cell| units.begins_at(cell) && is_open(cell)).count()
    }

    pub(crate) fn units(&self) -> Units {
        let is_zero = |cell: Cell| !self.is_mine(cell) && self.number(cell) == 0;
        let (mut firsts, mut reached) = (vec![None; self.grid.area()], Vec::new());
        for (index, start) in self.grid.cells().enumerate().filter(|&(_, cell)| !self.is_mine(cell)) {
            if firsts[index].is_some() || !is_zero(start) && self.grid.neighbours(start).any(is_zero) {
                continue;
            }
            firsts[index] = Some(index as u32);
            reached.push(start);
            while let Some(cell) = reached.pop() {
                let is_new = |&zero: &Cell| firsts[self.grid.index(zero)].replace(index as u32).is_none();
                reached.extend(self.grid.neighbours(cell).filter(|&cell| is_zero(cell)).filter(is_new));
            }
        }
        Units { grid: self.grid, firsts }
    }
}

/// What the 3BV counts: each opening, and each number that touches none. A unit goes by its first square.
pub(crate) struct Units {
    grid: Grid,
    firsts: Vec<Option<u32>>,
}

impl Units {
    /// `None` for a mine, and for a number at the edge of an opening.
    pub fn of(&self, cell: Cell) -> Option<u32> {
        self.firsts[self.grid.index(cell)]
    }

    pub fn begins_at(&self, cell: Cell) -> bool {
        self.of(cell) == Some(self.grid.index(cell) as u32)
    }

    /// The 3BV that opening `cells` clears.
    pub fn among(&self, cells: &[Cell]) -> usize {
        cells.iter().filter(|&&cell| self.begins_at(cell)).count()
    }
}
