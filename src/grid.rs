//! Cells, and the rectangle they lie in.

/// The longest side of any board.
pub(crate) const MAX_SIDE: usize = 1000;

/// A place on a board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub(crate) row: usize,
    pub(crate) column: usize,
}

impl Cell {
    /// The cell in `row` and `column`.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The row, from 0 at the top.
    pub const fn row(self) -> usize {
        self.row
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> usize {
        self.column
    }

    /// The form of a cell in JSON.
    pub(crate) fn pair(self) -> [usize; 2] {
        [self.row, self.column]
    }

    /// The number of king's moves to `other`.
    pub(crate) fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row).max(self.column.abs_diff(other.column))
    }

    /// As the crow flies.
    pub(crate) fn squared_distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row).pow(2) + self.column.abs_diff(other.column).pow(2)
    }
}

/// A move by some rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Offset {
    pub rows: isize,
    pub columns: isize,
}

/// The choice that is `steps` on from `current`, round a ring that is not empty.
pub(crate) fn cycle<T: Clone + PartialEq>(choices: &[T], current: &T, steps: isize) -> T {
    let place = choices.iter().position(|choice| choice == current).unwrap_or(0);
    choices[(place as isize + steps).rem_euclid(choices.len() as isize) as usize].clone()
}

/// The shape of a board. Values that belong to its cells are kept in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Default)]
pub(crate) struct Grid {
    pub width: usize,
    pub height: usize,
}

impl Grid {
    pub fn square(side: usize) -> Self {
        Self { width: side, height: side }
    }

    pub fn area(self) -> usize {
        self.width * self.height
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.height && cell.column < self.width
    }

    pub fn index(self, cell: Cell) -> usize {
        cell.row * self.width + cell.column
    }

    pub fn checked_index(self, cell: Cell) -> Option<usize> {
        self.contains(cell).then(|| self.index(cell))
    }

    pub fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.width, index % self.width)
    }

    pub fn centre(self) -> Cell {
        Cell::new(self.height / 2, self.width / 2)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |column| Cell::new(row, column)))
    }

    /// The `value` of each cell, row by row.
    pub fn rows<T>(self, value: impl Fn(Cell) -> T) -> Vec<Vec<T>> {
        (0..self.height)
            .map(|row| (0..self.width).map(|column| value(Cell::new(row, column))).collect())
            .collect()
    }

    /// The cells at most `reach` from `cell`, itself included, in reading order.
    pub fn within(self, cell: Cell, reach: usize) -> impl Iterator<Item = Cell> {
        let rows = cell.row.saturating_sub(reach)..(cell.row + reach + 1).min(self.height);
        let columns = cell.column.saturating_sub(reach)..(cell.column + reach + 1).min(self.width);
        rows.flat_map(move |row| columns.clone().map(move |column| Cell::new(row, column)))
    }

    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.within(cell, 1).filter(move |&other| other != cell)
    }

    /// `cell` after a step that stops at the edges.
    pub fn step(self, cell: Cell, Offset { rows, columns }: Offset) -> Cell {
        let row = cell.row.saturating_add_signed(rows).min(self.height - 1);
        Cell::new(row, cell.column.saturating_add_signed(columns).min(self.width - 1))
    }
}

/// The positions of the set bits of `mask`, lowest first.
pub(crate) fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}
