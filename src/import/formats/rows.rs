//! Gathers cells, which come row by row, into a table.

use crate::import::error::Error;
use crate::import::limits::{MAX_BYTES, MAX_COLUMNS};
use crate::import::table::Table;

#[derive(Default)]
pub(super) struct Rows {
    table: Table,
    row: usize,
    cells: Vec<String>,
    /// By column, the last row of a merged cell that reaches down, and its text.
    merged: Vec<(usize, String)>,
}

impl Rows {
    /// A merged cell stands in each of its rows, down to `last_row`.
    pub fn put(&mut self, row: usize, column: usize, text: &str, last_row: usize) -> Result<(), Error> {
        if row != self.row {
            self.end_row()?;
            self.row = row;
        }
        if column >= MAX_COLUMNS || text.is_empty() {
            return Ok(());
        }
        if self.table.bytes() + self.cells.iter().map(String::len).sum::<usize>() + text.len() > MAX_BYTES {
            return Err(Error::TooLarge);
        }
        if last_row > row {
            self.merged.resize(self.merged.len().max(column + 1), (0, String::new()));
            self.merged[column] = (last_row, text.to_owned());
        }
        self.cells.resize(self.cells.len().max(column + 1), String::new());
        self.cells[column] = text.to_owned();
        Ok(())
    }

    fn end_row(&mut self) -> Result<(), Error> {
        if self.cells.is_empty() {
            return Ok(());
        }
        let cell = |column: usize| match self.merged.get(column) {
            Some((last_row, text)) if *last_row >= self.row && !text.is_empty() => text.as_str(),
            _ => self.cells.get(column).map_or("", String::as_str),
        };
        self.table.push(self.row + 1, (0..self.cells.len().max(self.merged.len())).map(cell))?;
        self.cells.clear();
        Ok(())
    }

    pub fn finish(mut self) -> Result<Table, Error> {
        self.end_row()?;
        Ok(self.table)
    }
}
