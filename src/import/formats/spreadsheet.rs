//! Excel workbooks, with their cells as the author saw them.

use std::borrow::Cow;
use std::io::Cursor;

use calamine::{Data, DataRef, Dimensions, Reader, SheetVisible, Xls, XlsError, XlsOptions, Xlsx};
use rustc_hash::FxHashMap;
use ssfmt::{DateSystem, FormatOptions};

use super::document::{Book, Sheet};
use super::rows::Rows;
use crate::import::error::Error;
use crate::vocabulary::clean;

/// An `.xls` sheet can only be read as a full rectangle, at 32 bytes a cell.
const MAX_XLS_CELLS: usize = 2_000_000;

/// For the first cell of each merged range, the last row.
struct Merges(FxHashMap<(u32, u32), u32>);

impl Merges {
    fn of(ranges: Vec<Dimensions>) -> Self {
        Self(ranges.into_iter().map(|range| (range.start, range.end.0)).collect())
    }

    fn put(&self, rows: &mut Rows, place: (u32, u32), text: &str) -> Result<(), Error> {
        rows.put(
            place.0 as usize,
            place.1 as usize,
            text,
            self.0.get(&place).map_or(0, |&last| last as usize),
        )
    }
}

fn sheets(sheets: &[calamine::Sheet]) -> Vec<Sheet> {
    let describe = |sheet: &calamine::Sheet| Sheet {
        name: clean(&sheet.name).into_owned(),
        is_hidden: sheet.visible != SheetVisible::Visible,
    };
    sheets.iter().map(describe).collect()
}

pub(super) fn xlsx(bytes: &[u8], has_merges: bool) -> Result<Book<'_>, Error> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(Error::damaged)?;
    let sheets = sheets(book.sheets_metadata());
    let names = book.sheet_names();
    let dates = date_system(book.has_1904_epoch());
    let table = move |sheet: usize| {
        let mut rows = Rows::default();
        let merges = Merges::of(if has_merges {
            book.merge_cells_by_sheet_name(&names[sheet]).unwrap_or_default()
        } else {
            Vec::new()
        });
        // Cells are streamed, so that one far-off cell costs no more than a near one.
        let mut cells = book.worksheet_cells_reader(&names[sheet]).map_err(Error::damaged)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(Error::damaged)? {
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let text = match cell.get_value() {
                DataRef::SharedString(text) => Cow::Borrowed(*text),
                value => {
                    shown(&value.clone().into(), format.map(|format| format.format_code.as_str()), dates)
                        .into()
                }
            };
            merges.put(&mut rows, cell.get_position(), &text)?;
        }
        rows.finish()
    };
    Ok(Book { sheets, table: Box::new(table) })
}

pub(super) fn xls(bytes: &[u8]) -> Result<Book<'_>, Error> {
    let holds = |mark: &[u8]| bytes.windows(mark.len()).any(|window| window == mark);
    let mut limits = XlsOptions::default();
    limits.max_cells = MAX_XLS_CELLS;
    let mut book = Xls::new_with_options(Cursor::new(bytes), limits).map_err(|error| match error {
        XlsError::CellLimitExceeded { .. } => Error::FarCell,
        _ if holds(b"HWP Document File") => Error::Document("HWP"),
        _ if holds(b"W\0o\0r\0d\0D\0o\0c\0") => Error::Document("Word 97"),
        error => Error::damaged(error),
    })?;
    let sheets = sheets(book.sheets_metadata());
    let names = book.sheet_names();
    let dates = date_system(book.has_1904_epoch());
    let table = move |sheet: usize| {
        let merges = Merges::of(book.merge_cells_by_sheet_id(sheet).unwrap_or_default());
        let range = book.worksheet_range(&names[sheet]).map_err(Error::damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut rows = Rows::default();
        for (row, column, value) in range.used_cells() {
            merges.put(&mut rows, (top + row as u32, left + column as u32), &shown(value, None, dates))?;
        }
        rows.finish()
    };
    Ok(Book { sheets, table: Box::new(table) })
}

/// Excel for the Mac counted its days from 1904.
fn date_system(is_from_1904: bool) -> DateSystem {
    if is_from_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 }
}

fn shown(value: &Data, format: Option<&str>, date_system: DateSystem) -> String {
    let format = format.filter(|format| format.len() < 200 && !format.eq_ignore_ascii_case("general"));
    let (number, format) = match (value, format) {
        (Data::Error(_), _) => return String::new(),
        (Data::Bool(truth), _) => return truth.to_string().to_uppercase(),
        (Data::Float(number), Some(format)) => (*number, format),
        (Data::Int(number), Some(format)) => (*number as f64, format),
        (Data::DateTime(time), None) if time.as_f64() < 1.0 => (time.as_f64(), "h:mm"),
        (Data::DateTime(time), format) => (time.as_f64(), format.unwrap_or("yyyy-mm-dd")),
        _ => return value.to_string(),
    };
    ssfmt::format(number, format, &FormatOptions { date_system, ..FormatOptions::default() })
        .unwrap_or_else(|_| value.to_string())
}
