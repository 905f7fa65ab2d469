//! Finds the row that names the columns. No row below a word is one.

use super::profile::{NEARLY_ALL, share};
use crate::import::looks::kinds::{is_bookkeeping, is_heading, is_part_of_speech, is_sentence};
use crate::import::looks::names::{self, Name};
use crate::import::table::{Row, Table};
use crate::vocabulary::Script;

/// Titles may push the header this far down.
const SEARCHED_ROWS: usize = 30;
/// A row is compared with this many below it.
const COMPARED_ROWS: usize = 40;
const MOST_WORDS_IN_A_NAME: usize = 3;
const MOST_LETTERS_IN_AN_ABBREVIATION: usize = 5;

pub(super) fn find(table: &Table, is_there: Option<bool>) -> Option<usize> {
    if is_there == Some(false) || table.names.is_some() {
        return None;
    }
    let mut full_rows = table.rows().enumerate().take(SEARCHED_ROWS).filter(|(_, row)| !row.is_lone());
    if is_there == Some(true) {
        return full_rows.next().map(|(index, _)| index);
    }
    let mut unnamed = None;
    for (index, row) in full_rows {
        let below: Vec<Row> =
            table.rows().skip(index + 1).filter(|row| !row.is_lone()).take(COMPARED_ROWS).collect();
        let misfits = (0..row.len).filter(|&column| is_misfit(row.cell(column), column, &below)).count();
        let cells = possible_names(row, &below);
        if is_named(&cells, misfits) {
            return Some(index);
        }
        let missing = (0..below.first().map_or(0, |row| row.len)).filter(|&column| {
            row.cell(column).is_empty() && share(&below, |row| !row.cell(column).is_empty()) > NEARLY_ALL
        });
        if misfits == 0 && missing.count() == 0 {
            break;
        }
        if unnamed.is_none()
            && (is_unnamed_header(&cells, misfits) || (misfits > 0 && heads_other_kinds(row, &below)))
        {
            unnamed = Some(index);
        }
    }
    unnamed
}

/// `word,단어` is a word: both cells name the same thing. A header names different things.
fn is_named(cells: &[&str], misfits: usize) -> bool {
    let sense = |cell: &str| names::role(cell).map(Name::Role).or_else(|| names::name(cell));
    let known: Vec<Name> = cells.iter().copied().filter_map(sense).collect();
    let is_varied = known.iter().any(|name| *name != known[0]) && known.iter().any(|name| name.is_side());
    let is_mostly_names = known.len() * 2 > cells.len();
    // Beside other cells, `Day 1` is the unit of a word, and no title.
    let has_heading = cells.iter().any(|cell| is_heading(cell));
    !has_heading
        && ((is_varied && is_mostly_names) || (!known.is_empty() && misfits > 0 && known.len() + misfits > 2))
}

/// A cell that fills its column all the way down is a placeholder, and no name.
fn possible_names<'a>(row: Row<'a>, below: &[Row]) -> Vec<&'a str> {
    let repeats =
        |column: usize| below.len() > 1 && below.iter().all(|other| other.cell(column) == row.cell(column));
    (0..row.len)
        .filter(|&column| !repeats(column))
        .map(|column| row.cell(column))
        .filter(|cell| !cell.is_empty())
        .collect()
}

/// Names that are not known show by being unlike their columns.
fn is_unnamed_header(cells: &[&str], misfits: usize) -> bool {
    let first = cells.first().copied().unwrap_or("");
    let is_one_script = cells.iter().all(|cell| Script::of(cell) == Script::of(first));
    let is_abbreviation = cells.iter().any(|cell| {
        cell.len() <= MOST_LETTERS_IN_AN_ABBREVIATION && cell.bytes().all(|byte| byte.is_ascii_uppercase())
    });
    let is_known = cells.iter().any(|cell| names::name(cell).is_some());
    let is_short =
        cells.iter().all(|cell| cell.split(' ').count() <= MOST_WORDS_IN_A_NAME && !is_heading(cell));
    is_short && (misfits > 1 || (misfits == 1 && is_one_script && (is_known || !is_abbreviation)))
}

/// Whether no column of sentences or of parts of speech begins with one in this row.
fn heads_other_kinds(row: Row, below: &[Row]) -> bool {
    let kinds: [fn(&str) -> bool; 2] = [is_sentence, is_part_of_speech];
    let cells = kinds.iter().flat_map(|is_kind| {
        let columns =
            (0..row.len).filter(move |&column| share(below, |row| is_kind(row.head(column))) > NEARLY_ALL);
        columns.map(move |column| !row.cell(column).is_empty() && !is_kind(row.cell(column)))
    });
    let differences: Vec<bool> = cells.collect();
    !differences.is_empty() && !differences.contains(&false)
}

fn is_misfit(cell: &str, column: usize, below: &[Row]) -> bool {
    let cells: Vec<&str> = below.iter().map(|row| row.head(column)).filter(|cell| !cell.is_empty()).collect();
    if cells.is_empty() || Script::of(cell) == Script::None {
        return false;
    }
    let is_counted = |cell: &str| is_bookkeeping(cell) || is_heading(cell);
    if share(&cells, |cell| is_counted(cell)) > NEARLY_ALL {
        return !is_counted(cell);
    }
    let script = Script::commonest(cells.iter().copied());
    share(&cells, |cell| Script::of(cell) == script) > NEARLY_ALL && !script.is_in(cell)
}
