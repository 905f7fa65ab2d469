//! Rows of cells, kept in one string so that memory follows the size of the file.

use std::borrow::Cow;

use super::error::Error;
use super::html;
use super::limits::{MAX_BYTES, MAX_COLUMNS, MAX_ROWS};
use super::list::{Doubt, Reason, Skipped};
use crate::vocabulary::clean;

const SAMPLE_ROWS: usize = 600;

/// What parted the cells, from the surest way to the least sure.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Cut {
    /// The rules of the file's format.
    #[default]
    Grammar,
    /// A mark that the cells may hold too.
    Mark,
    /// The look of the text.
    Look,
}

#[derive(Default)]
pub(super) struct Table {
    text: String,
    cell_ends: Vec<u32>,
    /// Each row's line in the file, and its first cell.
    rows: Vec<(u32, u32)>,
    /// The separator, where a meaning may hold it too and so be cut into several cells.
    pub glue: Option<String>,
    pub cut: Cut,
    /// Whether the cells are written in HTML, where the file says.
    pub has_html: Option<bool>,
    /// Names of the columns, where the file gives them apart from its rows.
    pub names: Option<Vec<String>>,
    pub skipped: Vec<Skipped>,
    pub doubts: Vec<Doubt>,
}

impl Table {
    /// Adds a row, unless it is blank.
    pub fn push<S: AsRef<str>>(
        &mut self,
        line: usize,
        cells: impl IntoIterator<Item = S>,
    ) -> Result<(), Error> {
        let text_start = self.text.len();
        let first = self.cell_ends.len();
        for cell in cells.into_iter().take(MAX_COLUMNS) {
            if self.bytes() + cell.as_ref().len() > MAX_BYTES {
                return Err(Error::TooLarge);
            }
            self.text.push_str(cell.as_ref());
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

    /// Cleaning is slow, so it waits until a table is known to be within the limits. Cells keep their lines.
    pub fn cleaned(mut self) -> Result<Self, Error> {
        match self.has_html.replace(false) {
            Some(true) => self.change_cells(html::plain_text)?,
            None if self.shows_markup() => self.change_cells(html::without_markup)?,
            _ => {}
        }
        self.change_cells(clean_lines)?;
        Ok(self)
    }

    fn shows_markup(&self) -> bool {
        let marked: Vec<Row> = self.rows().filter(|row| row.cells().any(html::has_markup)).collect();
        marked.len() * 2 > self.len() || marked.iter().any(|row| row.cells().any(html::betrays_markup))
    }

    fn change_cells(&mut self, change: impl Fn(&str) -> Cow<str>) -> Result<(), Error> {
        let mut fresh = Self::default();
        for row in self.rows() {
            fresh.push(row.line, (0..row.len).map(|column| change(row.raw(column))))?;
        }
        self.replace_rows(fresh);
        Ok(())
    }

    pub fn replace_rows(&mut self, other: Self) {
        self.text = other.text;
        self.cell_ends = other.cell_ends;
        self.rows = other.rows;
    }

    pub fn bytes(&self) -> usize {
        self.text.len() + size_of::<u32>() * self.cell_ends.len()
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

    /// Rows of two cells or more, in runs from all over the table, from row `start` on.
    pub fn sample(&self, start: usize) -> Vec<Row<'_>> {
        const RUN: usize = 50;
        let stride = self.len() / SAMPLE_ROWS + 1;
        let places = (start..self.len()).filter(|index| (index / RUN).is_multiple_of(stride));
        places.map(|index| self.row(index)).filter(|row| !row.is_lone()).collect()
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

    /// The first line of a cell, which tells best what it holds.
    pub fn head(self, column: usize) -> &'a str {
        self.cell(column).lines().next().unwrap_or("")
    }

    pub fn cells(self) -> impl Iterator<Item = &'a str> {
        (0..self.len).map(move |column| self.cell(column))
    }

    pub fn filled(self) -> impl Iterator<Item = &'a str> {
        self.cells().filter(|cell| !cell.is_empty())
    }

    pub fn glue(self) -> Option<&'a str> {
        self.table.glue.as_deref()
    }

    pub fn is_lone(self) -> bool {
        self.filled().nth(1).is_none()
    }
}

/// The breaks between lines stay.
fn clean_lines(cell: &str) -> Cow<'_, str> {
    if !cell.contains('\n') {
        return clean(cell);
    }
    cell.lines().map(clean).collect::<Vec<_>>().join("\n").into()
}
