//! Joins the tables of a Markdown file into one.

use super::lines::{Kind, Line};
use crate::import::error::Error;
use crate::import::limits::MAX_COLUMNS;
use crate::import::list::Reason;
use crate::import::looks::kinds::is_heading;
use crate::import::looks::names;
use crate::import::table::Table;
use crate::vocabulary::fold;

/// Notes may take this many lines for each row of a table, and the tables still be the list.
const PARAGRAPHS_FOR_A_ROW: usize = 4;

pub(super) fn hold_the_words(lines: &[Line]) -> bool {
    let count = |kind: Kind| lines.iter().filter(|line| line.kind == kind).count();
    let rows = count(Kind::TableHead) + count(Kind::TableRow);
    rows > count(Kind::Item) && rows * PARAGRAPHS_FOR_A_ROW > count(Kind::Paragraph)
}

pub(super) fn table(lines: &[Line], first_line: usize) -> Result<Table, Error> {
    let mut table = Table::default();
    table.has_html = Some(false);
    let mut titles: Vec<&str> = Vec::new();
    let mut columns: Vec<usize> = Vec::new();
    for line in lines {
        let number = first_line + line.place;
        match (line.kind, line.heading_level()) {
            (Kind::TableHead, _) => {
                let is_first = titles.is_empty();
                let is_header = is_first || is_header(&line.cells, &titles);
                columns =
                    if is_header { place(&line.cells, &mut titles) } else { (0..line.cells.len()).collect() };
                // Whether the first is a header or a word shows from the rows below it.
                if is_first || !is_header {
                    table.push(number, &line.cells)?;
                }
            }
            (Kind::TableRow, _) => table.push(number, arranged(&line.cells, &columns))?,
            (_, Some(level)) => {
                table.push(number, [format!("{} {}", "#".repeat(level), line.cells.concat())])?
            }
            (Kind::Paragraph, _) if !is_heading(&line.cells.concat()) => {
                table.skip(number, Reason::Comment, &line.cells.concat());
            }
            _ => table.push(number, &line.cells)?,
        }
    }
    Ok(table)
}

fn is_same(first: &str, second: &str) -> bool {
    fold(first) == fold(second) || names::name(first).is_some_and(|name| Some(name) == names::name(second))
}

/// Some people put a word in the head of each table, as Markdown demands a head.
fn is_header(cells: &[String], titles: &[&str]) -> bool {
    let is_title =
        |cell: &&String| names::name(cell).is_some() || titles.iter().any(|title| is_same(title, cell));
    cells.iter().filter(is_title).count() * 2 >= cells.len()
}

/// The column of each cell of a head: the one with its title, or else its own place if no other cell claims
/// that and their names do not differ, or else a new one.
fn place<'a>(head: &'a [String], titles: &mut Vec<&'a str>) -> Vec<usize> {
    let mut columns: Vec<usize> = Vec::new();
    for (own, cell) in head.iter().enumerate() {
        let is_free = |column: &usize| !columns.contains(column);
        let titled = (0..titles.len()).filter(is_free).find(|&column| is_same(titles[column], cell));
        let can_share = |title: &&str| {
            let is_claimed = head.iter().any(|other| is_same(other, title));
            let roles = names::role(title).zip(names::role(cell));
            !is_claimed && roles.is_none_or(|(first, second)| first == second)
        };
        let shared = Some(own).filter(is_free).filter(|&own| titles.get(own).is_some_and(can_share));
        let column = titled.or(shared).unwrap_or(titles.len());
        if column == titles.len() && column < MAX_COLUMNS {
            titles.push(cell);
        }
        columns.push(column);
    }
    columns
}

fn arranged<'a>(cells: &'a [String], columns: &[usize]) -> Vec<&'a str> {
    let mut row = vec![""; columns.iter().max().map_or(0, |last| last + 1)];
    for (cell, &column) in cells.iter().zip(columns) {
        row[column] = cell;
    }
    row
}
