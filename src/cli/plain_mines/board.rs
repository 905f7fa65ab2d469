//! Reads a board out.

use std::ops::Range;

use super::order::Order;
use crate::grid::{Cell, Grid};
use crate::language::Language;

/// A board, or the part of one that a drill shows.
pub(super) struct Spoken<'a> {
    pub corner: Cell,
    pub window: Grid,
    /// What a square is called.
    pub word: Box<dyn Fn(Cell) -> String + 'a>,
    /// It follows the rows.
    pub mines_left: Option<isize>,
    pub lang: Language,
}

impl Spoken<'_> {
    pub fn all_rows(&self) -> Range<usize> {
        self.corner.row..self.corner.row + self.window.height
    }

    fn columns(&self) -> Range<usize> {
        self.corner.column..self.corner.column + self.window.width
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.all_rows().contains(&cell.row) && self.columns().contains(&cell.column)
    }

    /// The square that an order names, if that is not on the board.
    pub fn outside(&self, order: &Order) -> Option<Cell> {
        let (_, Some(&[row, column, ..])) = order.parts() else { return None };
        Some(Cell::new(row, column)).filter(|&cell| !self.contains(cell))
    }

    /// `None` if the order is not one to read something out.
    pub fn read(&self, order: &Order) -> Option<String> {
        match order.parts() {
            ("b", Some([])) => Some(self.rows(self.all_rows())),
            ("r", Some(&[row])) if self.all_rows().contains(&row) => Some(self.rows(row..row + 1)),
            ("a", Some(&[row, column])) if self.contains(Cell::new(row, column)) => {
                let whole = Grid { width: self.columns().end, height: self.all_rows().end };
                let around = whole.within(Cell::new(row, column), 1).filter(|&cell| self.contains(cell));
                Some(self.squares(&around.collect::<Vec<_>>()))
            }
            _ => None,
        }
    }

    /// What an order reads out, or that its square is off the board. `None` for any other order.
    pub fn answer(&self, order: &Order) -> Option<String> {
        let outside = self.outside(order).map(|cell| self.lang.outside_board(cell.row, cell.column));
        self.read(order).or(outside)
    }

    pub fn squares(&self, cells: &[Cell]) -> String {
        let told = |&cell: &Cell| format!("{},{}: {}", cell.row, cell.column, (self.word)(cell));
        cells.iter().map(told).collect::<Vec<_>>().join("; ")
    }

    pub fn rows(&self, rows: Range<usize>) -> String {
        let mines_left = self.mines_left.map(|count| self.lang.mines_left(count));
        rows.map(|row| self.row(row)).chain(mines_left).collect::<Vec<_>>().join("\n")
    }

    /// A run of like squares is told once, with its columns.
    fn row(&self, row: usize) -> String {
        let squares: Vec<(usize, String)> =
            self.columns().map(|column| (column, (self.word)(Cell::new(row, column)))).collect();
        let runs = squares.chunk_by(|first, second| first.1 == second.1).map(|run| match run {
            [(first, word), .., (last, _)] => format!("{first}-{last}: {word}"),
            _ => format!("{}: {}", run[0].0, run[0].1),
        });
        self.lang.plain_mines_row(row, runs.collect::<Vec<_>>().join("; "))
    }
}
