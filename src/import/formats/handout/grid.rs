//! Puts the cells of a handout's table in their columns.

use crate::import::limits::MAX_COLUMNS;
use crate::import::looks::kinds::is_heading;

/// A table in a cell with more rows than this is a list of its own, and not the senses of one word.
const MOST_SENSES: usize = 4;

pub(super) type Row = Vec<String>;

#[derive(Default)]
pub(super) struct Cell {
    /// Its paragraphs, and the rows of the tables in it.
    pub rows: Vec<Row>,
    pub table_rows: usize,
    /// Hangul gives it, and leaves out the cells that a merged one covers.
    pub column: Option<usize>,
    pub width: usize,
    pub continues_above: bool,
}

impl Cell {
    fn text(&self) -> String {
        self.rows.iter().map(|row| row.join(" ")).collect::<Vec<_>>().join("\n").trim().to_owned()
    }
}

#[derive(Default)]
pub(super) struct Grid {
    /// Those of the open row.
    pub cells: Vec<Cell>,
    /// The columns that the open row leaves out before its first cell.
    pub indent: usize,
    above: Row,
    columns_above: Vec<usize>,
}

impl Grid {
    /// One row, unless its cells only frame other tables.
    pub fn end_row(&mut self) -> Vec<Row> {
        let cells = std::mem::take(&mut self.cells);
        let indent = std::mem::take(&mut self.indent);
        if is_frame(&cells) {
            return cells.into_iter().flat_map(|cell| cell.rows).collect();
        }
        let columns = self.columns(&cells, indent);
        let mut row = Row::new();
        for (cell, &column) in cells.iter().zip(&columns).filter(|(_, column)| **column < MAX_COLUMNS) {
            // Hangul leaves out what a merged cell covers, whether that comes from above or from the left.
            let is_covered = |gap: usize| cell.column.is_some() && !is_spanned(&cells, gap);
            let fill = |gap: usize| if is_covered(gap) { self.text_above(gap) } else { String::new() };
            row.extend((row.len()..column).map(fill));
            row.push(if cell.continues_above { self.text_above(column) } else { cell.text() });
        }
        self.above.clone_from(&row);
        self.columns_above = columns;
        vec![row]
    }

    fn text_above(&self, column: usize) -> String {
        self.above.get(column).cloned().unwrap_or_default()
    }

    fn columns(&self, cells: &[Cell], indent: usize) -> Vec<usize> {
        let mut next = indent;
        let place = |cell: &Cell| {
            let column = cell.column.unwrap_or(next);
            next = column + cell.width.max(1);
            column
        };
        let columns: Vec<usize> = cells.iter().map(place).collect();
        // A border that was dragged in one row splits the grid, but the reader sees the same columns.
        let is_like_above =
            columns.len() == self.columns_above.len() && columns.first() == self.columns_above.first();
        if is_like_above { self.columns_above.clone() } else { columns }
    }
}

fn is_spanned(cells: &[Cell], column: usize) -> bool {
    cells.iter().any(|cell| cell.column.is_some_and(|first| (first..first + cell.width).contains(&column)))
}

fn is_frame(cells: &[Cell]) -> bool {
    let is_no_word = |cell: &Cell| cell.table_rows > 0 || cell.rows.is_empty() || is_heading(&cell.text());
    let longest = cells.iter().map(|cell| cell.table_rows).max().unwrap_or(0);
    longest > MOST_SENSES || (longest > 0 && cells.iter().all(is_no_word))
}
