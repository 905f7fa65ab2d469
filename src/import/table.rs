//! Rows of clean cells, kept in one string so that memory follows the size of the file.

use super::cell::{Script, script};
use super::{Error, MAX_BYTES, MAX_ROWS, Reason, Skipped};
use crate::vocabulary::clean;

/// Cells further right are never words.
pub(super) const MAX_COLUMNS: usize = 64;
const SAMPLE_ROWS: usize = 1000;

#[derive(Default)]
pub(super) struct Table {
    text: String,
    cell_ends: Vec<u32>,
    /// Each row's line in the file, and its first cell.
    rows: Vec<(u32, u32)>,
    /// The separator, where a meaning may hold it too and so be cut into several cells.
    pub glue: Option<&'static str>,
    /// Names of the columns, where the file gives them apart from its rows.
    pub names: Option<Vec<String>>,
    pub skipped: Vec<Skipped>,
    pub choices: Vec<super::Choice>,
}

impl Table {
    /// Adds a row, unless it is blank.
    pub fn push<S: AsRef<str>>(
        &mut self,
        line: usize,
        cells: impl IntoIterator<Item = S>,
    ) -> Result<(), Error> {
        let (text_start, first) = (self.text.len(), self.cell_ends.len());
        for cell in cells.into_iter().take(MAX_COLUMNS) {
            if self.text.len() + cell.as_ref().len() + self.cell_ends.len() > 2 * MAX_BYTES {
                return Err(Error::TooLarge);
            }
            self.text.push_str(&clean(cell.as_ref()));
            self.cell_ends.push(self.text.len() as u32);
        }
        if self.text[text_start..].trim().is_empty() {
            self.text.truncate(text_start);
            self.cell_ends.truncate(first);
            return Ok(());
        }
        self.rows.push((line as u32, first as u32));
        if self.rows.len() > MAX_ROWS { Err(Error::TooManyRows) } else { Ok(()) }
    }

    /// Terms in one row and their meanings in the row below become two columns.
    pub fn turn_if_sideways(&mut self) -> Result<(), Error> {
        let is_korean = |cell: &str| script(cell) == Script::Korean;
        let is_all = |index: usize, korean: bool| {
            self.row(index).filled().count() > 2
                && self.row(index).filled().all(|cell| is_korean(cell) == korean)
        };
        if self.len() != 2 || !(is_all(0, false) && is_all(1, true)) {
            return Ok(());
        }
        let mut turned = Self::default();
        self.row(0)
            .cells()
            .zip(self.row(1).cells())
            .try_for_each(|pair| turned.push(self.row(0).line, <[&str; 2]>::from(pair)))?;
        (self.text, self.cell_ends, self.rows) = (turned.text, turned.cell_ends, turned.rows);
        Ok(())
    }

    pub fn skip(&mut self, line: usize, reason: Reason, text: &str) {
        self.skipped.push(Skipped::new(line, reason, text));
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn row(&self, index: usize) -> Row<'_> {
        let (line, first) = self.rows[index];
        let end = self.rows.get(index + 1).map_or(self.cell_ends.len(), |&(_, next)| next as usize);
        Row { table: self, line: line as usize, first: first as usize, len: end - first as usize }
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        (0..self.len()).map(|index| self.row(index))
    }

    /// Rows from all over the table, from row `start` on.
    pub fn sample(&self, start: usize) -> impl Iterator<Item = Row<'_>> {
        (start..self.len()).step_by((self.len() / SAMPLE_ROWS) | 1).map(|index| self.row(index))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    table: &'a Table,
    pub line: usize,
    first: usize,
    pub len: usize,
}

impl<'a> Row<'a> {
    /// A cell with the spaces around it. Past the end of the row, cells are empty.
    pub fn raw(self, column: usize) -> &'a str {
        if column >= self.len {
            return "";
        }
        let ends = &self.table.cell_ends;
        let start = (self.first + column).checked_sub(1).map_or(0, |before| ends[before]);
        &self.table.text[start as usize..ends[self.first + column] as usize]
    }

    pub fn cell(self, column: usize) -> &'a str {
        self.raw(column).trim_ascii()
    }

    pub fn cells(self) -> impl Iterator<Item = &'a str> {
        (0..self.len).map(move |column| self.cell(column))
    }

    pub fn filled(self) -> impl Iterator<Item = &'a str> {
        self.cells().filter(|cell| !cell.is_empty())
    }
}
