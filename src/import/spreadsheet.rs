//! Excel workbooks, and the choice of a sheet.

use std::io::Cursor;

use calamine::{Data, Reader, Xls, XlsError, XlsOptions, Xlsx};

use super::Choice;
use super::table::{MAX_COLUMNS, Table};
use super::{Error, List, Options, extract, plain};
use crate::vocabulary::clean;

/// An `.xls` sheet can only be read as a full rectangle, at 32 bytes a cell.
const MAX_XLS_CELLS: usize = 2_000_000;

pub(super) fn read_xlsx(bytes: &[u8], options: &Options) -> Result<List, Error> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(Error::damaged)?;
    let names = book.sheet_names();
    read_book("Excel (.xlsx)", &names, options, |sheet| {
        // Cells are streamed, so that one far-off cell costs no more than a near one.
        let mut cells = book.worksheet_cells_reader(&names[sheet]).map_err(Error::damaged)?;
        let mut rows = Rows::default();
        while let Some(cell) = cells.next_cell().map_err(Error::damaged)? {
            let (row, column) = cell.get_position();
            rows.put(row as usize, column as usize, || cell_text(&cell.get_value().clone().into()))?;
        }
        rows.finish()
    })
}

pub(super) fn read_xls(bytes: &[u8], options: &Options) -> Result<List, Error> {
    let holds = |mark: &[u8]| bytes.windows(mark.len()).any(|window| window == mark);
    let mut limits = XlsOptions::default();
    limits.max_cells = MAX_XLS_CELLS;
    let mut book = Xls::new_with_options(Cursor::new(bytes), limits).map_err(|error| match error {
        XlsError::CellLimitExceeded { .. } => Error::FarCell,
        _ if holds(b"HWP Document File") => Error::Document("HWP"),
        _ if holds(b"W\0o\0r\0d\0D\0o\0c\0") => Error::Document("Word"),
        error => Error::damaged(error),
    })?;
    let names = book.sheet_names();
    read_book("Excel (.xls)", &names, options, |sheet| {
        let range = book.worksheet_range(&names[sheet]).map_err(Error::damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut rows = Rows::default();
        for (row, column, value) in range.used_cells() {
            rows.put(top as usize + row, left as usize + column, || cell_text(value))?;
        }
        rows.finish()
    })
}

fn cell_text(value: &Data) -> String {
    match value {
        Data::Error(_) => String::new(),
        value => value.to_string(),
    }
}

/// Reads the sheet that `options` names, or else the first with enough words, or else the fullest.
pub(super) fn read_book(
    kind: &'static str,
    names: &[String],
    options: &Options,
    mut table_of: impl FnMut(usize) -> Result<Table, Error>,
) -> Result<List, Error> {
    /// Fewer words than fill a board are more likely a cover sheet than the list.
    const ENOUGH_WORDS: usize = 9;
    let all = || clean(&names.join(", ")).into_owned();
    let chosen = options
        .sheet
        .as_deref()
        .map(|wanted| find_sheet(names, wanted).ok_or_else(|| Error::NoSuchSheet { sheets: all() }));
    let sheets = chosen.transpose()?.map_or(0..names.len(), |sheet| sheet..sheet + 1);
    let mut best: Result<(usize, List), Error> = Err(Error::Empty);
    for sheet in sheets {
        let list =
            table_of(sheet).and_then(|table| extract::words(plain::split_if_one_column(table)?, options));
        best = match (best, list) {
            (_, Err(error @ (Error::TooLarge | Error::TooManyRows))) => return Err(error),
            (Ok(held), Ok(list)) if list.words.len() <= held.1.words.len() => Ok(held),
            (_, Ok(list)) => Ok((sheet, list)),
            (Err(Error::Empty), Err(error)) => Err(error),
            (best, Err(_)) => best,
        };
        if best.as_ref().is_ok_and(|(_, list)| list.words.len() >= ENOUGH_WORDS) {
            break;
        }
    }
    let (sheet, mut list) = best?;
    let name = clean(&names[sheet]).into_owned();
    let among = (names.len() > 1).then(all);
    list.choices.splice(..0, [Choice::Format(kind), Choice::Sheet { name, among }]);
    Ok(list)
}

fn find_sheet(names: &[String], wanted: &str) -> Option<usize> {
    let by_number = || wanted.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < names.len());
    names
        .iter()
        .position(|name| crate::vocabulary::fold(name) == crate::vocabulary::fold(wanted))
        .or_else(by_number)
}

/// Gathers cells, which come row by row, into a table.
#[derive(Default)]
pub(super) struct Rows {
    table: Table,
    row: usize,
    cells: Vec<String>,
}

impl Rows {
    pub fn put(&mut self, row: usize, column: usize, text: impl FnOnce() -> String) -> Result<(), Error> {
        if row != self.row {
            self.table.push(self.row + 1, self.cells.drain(..))?;
            self.row = row;
        }
        if column < MAX_COLUMNS {
            self.cells.resize(self.cells.len().max(column + 1), String::new());
            self.cells[column] = text();
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Table, Error> {
        self.table.push(self.row + 1, self.cells)?;
        Ok(self.table)
    }
}
