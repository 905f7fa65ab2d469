//! Joins the tables of a Markdown file into one.

use super::lines::{Kind, Line};
use crate::import::error::Error;
use crate::import::limits::MAX_COLUMNS;
use crate::import::list::Reason;
use crate::import::looks::kinds::is_heading;
use crate::import::looks::names::{self, Name};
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
    let mut columns = Columns::default();
    for line in lines {
        let number = first_line + line.place;
        match (line.kind, line.as_heading()) {
            (Kind::TableHead, _) => {
                // Whether the first is a header or a word shows from the rows below it.
                let is_first = columns.titles.is_empty();
                if !columns.begin_table(&line.cells) || is_first {
                    table.push(number, &line.cells)?;
                }
            }
            (Kind::TableRow, _) => table.push(number, arranged(&line.cells, &columns.places))?,
            (_, Some(heading)) => table.push(number, [heading])?,
            (Kind::Paragraph, _) if !is_heading(&line.cells.concat()) => {
                table.skip(number, Reason::Comment, &line.cells.concat());
            }
            _ => table.push(number, &line.cells)?,
        }
    }
    Ok(table)
}

#[derive(Clone)]
struct Title {
    folded: String,
    name: Option<Name>,
}

impl Title {
    fn is_same(&self, other: &Self) -> bool {
        self.folded == other.folded || (self.name.is_some() && self.name == other.name)
    }
}

#[derive(Default)]
struct Columns<'a> {
    titles: Vec<Title>,
    /// The header of the open table, and the column of each of its cells.
    header: &'a [String],
    places: Vec<usize>,
}

impl<'a> Columns<'a> {
    /// Tells whether `head` is a header. Some people put a word there, as Markdown demands a head.
    fn begin_table(&mut self, head: &'a [String]) -> bool {
        if head == self.header {
            return true;
        }
        let titles: Vec<Title> =
            head.iter().map(|cell| Title { folded: fold(cell), name: names::name(cell) }).collect();
        let is_known =
            |title: &&Title| title.name.is_some() || self.titles.iter().any(|known| known.is_same(title));
        if !self.titles.is_empty() && titles.iter().filter(is_known).count() * 2 < titles.len() {
            (self.header, self.places) = (&[], (0..head.len()).collect());
            return false;
        }
        (self.header, self.places) = (head, Vec::new());
        for own in 0..titles.len() {
            let column = self.column_for(own, &titles).unwrap_or(self.titles.len());
            if column == self.titles.len() && column < MAX_COLUMNS {
                self.titles.push(titles[own].clone());
            }
            self.places.push(column);
        }
        true
    }

    /// The column with that title, or else the one at that place if no other claims it and their roles agree.
    fn column_for(&self, own: usize, head: &[Title]) -> Option<usize> {
        let is_free = |column: &usize| !self.places.contains(column);
        let can_share = |known: &Title| {
            let roles = known.name.and_then(Name::role).zip(head[own].name.and_then(Name::role));
            !head.iter().any(|other| other.is_same(known))
                && roles.is_none_or(|(first, second)| first == second)
        };
        let titled =
            (0..self.titles.len()).filter(|&column| self.titles[column].is_same(&head[own])).find(is_free);
        titled.or(Some(own).filter(|&own| is_free(&own) && self.titles.get(own).is_some_and(can_share)))
    }
}

fn arranged<'a>(cells: &'a [String], columns: &[usize]) -> Vec<&'a str> {
    let mut row = vec![""; columns.iter().max().map_or(0, |last| last + 1)];
    for (cell, &column) in cells.iter().zip(columns) {
        row[column] = cell;
    }
    row
}
