//! Reads a table by its layout. Each row gives a word, a heading, or a reason why not.

mod cells;
mod lone;
mod tidy;
mod units;

use rustc_hash::FxHashMap;

use super::layout::Layout;
use super::list::{Reason, Skipped};
use super::looks::kinds::{is_heading, is_spreadsheet_error, is_title};
use super::table::{Cut, Row, Table};
use crate::vocabulary::{Entry, Script};
pub(super) use lone::continues;
pub(super) use units::unit_name;
use units::{Heading, UnitColumns};

/// The English side of a Chinese dictionary runs to several hundred.
pub(crate) const MAX_TERM_LETTERS: usize = 1000;

#[derive(Default)]
pub(super) struct Applied {
    pub entries: Vec<Entry>,
    /// The line of each entry.
    pub lines: Vec<usize>,
    pub skipped: Vec<Skipped>,
    pub rows_without_separator: usize,
    /// The lines that went on with the meaning above.
    pub joined: Vec<usize>,
}

impl Applied {
    /// The rows that gave no word, and may have been meant as one.
    pub fn lost(&self) -> usize {
        self.skipped.iter().filter(|row| row.reason.is_loss()).count()
    }
}

/// Reads one block.
struct Reader<'a> {
    table: &'a Table,
    layout: &'a Layout,
    block: usize,
    applied: Applied,
    headings: Vec<Heading<'a>>,
    /// The places in `skipped` of the headings that only their look made one.
    topics: Vec<usize>,
    unit_columns: UnitColumns<'a>,
    /// The last line that was part of a word.
    last_line: Option<usize>,
}

pub(super) fn words(table: &Table, layout: &Layout) -> Applied {
    let mut applied = Reader::new(table, layout, 0).read();
    if layout.blocks.shifts.len() == 1 {
        return applied;
    }
    for block in 1..layout.blocks.shifts.len() {
        let more = Reader::new(table, layout, block).read();
        applied.entries.extend(more.entries);
        applied.lines.extend(more.lines);
        applied.skipped.extend(more.skipped);
    }
    in_reading_order(applied)
}

/// Blocks are read across, but a unit stays together.
fn in_reading_order(applied: Applied) -> Applied {
    let mut rows: Vec<(usize, Entry)> = applied.lines.into_iter().zip(applied.entries).collect();
    rows.sort_by_key(|&(line, _)| line);
    let mut places = FxHashMap::default();
    for (place, (_, entry)) in rows.iter().enumerate() {
        places.entry(entry.unit.clone()).or_insert(place);
    }
    rows.sort_by_key(|(_, entry)| places[&entry.unit]);
    let (lines, entries) = rows.into_iter().unzip();
    Applied { entries, lines, ..applied }
}

impl<'a> Reader<'a> {
    fn new(table: &'a Table, layout: &'a Layout, block: usize) -> Self {
        Self {
            table,
            layout,
            block,
            applied: Applied::default(),
            headings: Vec::new(),
            topics: Vec::new(),
            unit_columns: UnitColumns::new(table, layout, block),
            last_line: None,
        }
    }

    fn read(mut self) -> Applied {
        let layout = self.layout;
        for (index, row) in self.table.rows().enumerate() {
            // The header may come again on every page.
            if layout.header.is_some() && row.filled().eq(layout.names.iter().filter(|name| !name.is_empty()))
            {
                continue;
            }
            let is_above_header = layout.header.is_some_and(|header| index < header);
            match self.own_heading(row, is_above_header) {
                _ if layout.header == Some(index) => {}
                _ if row.is_lone() => self.lone_row(row),
                Some(text) => self.heading(row, text),
                None if is_above_header && self.block == 0 => self.skip(row, Reason::Title),
                None if is_above_header => {}
                None => self.row(row),
            }
        }
        if !units::name_by_headings(&self.headings, &mut self.applied.entries) {
            // With no units to name, they may as well be words that lack a meaning.
            self.topics.iter().for_each(|&place| self.applied.skipped[place].reason = Reason::NoMeaning);
        }
        self.applied
    }

    /// The cell of this block that matches `column` of the first.
    fn own_cell(&self, row: Row<'a>, column: usize) -> &'a str {
        row.cell(self.layout.blocks.column(column, self.block))
    }

    /// Blocks side by side may each have a heading in one row.
    fn own_heading(&self, row: Row<'a>, is_above_header: bool) -> Option<&'a str> {
        let cells = self.layout.blocks.first.clone().map(|column| self.own_cell(row, column));
        let mut filled = cells.filter(|cell| !cell.is_empty());
        let text = filled.next()?;
        (filled.next().is_none() && (is_above_header || is_heading(text))).then_some(text)
    }

    fn skip(&mut self, row: Row, reason: Reason) {
        let excerpt = row
            .filled()
            .take(8)
            .map(|cell| cell.chars().take(60).collect())
            .collect::<Vec<String>>()
            .join(" ");
        self.applied.skipped.push(Skipped::new(row.line, reason, &excerpt));
    }

    fn heading(&mut self, row: Row, name: &'a str) {
        self.headings.push(Heading { text: name, start: self.applied.entries.len() });
        let is_title = self.applied.entries.is_empty() && !is_heading(name) && is_title(name);
        self.skip(row, if is_title { Reason::Title } else { Reason::Heading });
    }

    fn add(&mut self, row: Row, entry: Entry) {
        let faults = [
            (entry.term.contains('\u{fffd}') || entry.meaning.contains('\u{fffd}'), Reason::Undecodable),
            (
                !entry.term.contains(char::is_alphanumeric) || is_spreadsheet_error(&entry.term),
                Reason::NoTerm,
            ),
            (
                entry
                    .meaning
                    .chars()
                    .all(|letter| letter.is_ascii_punctuation() && !"%&+@#$".contains(letter)),
                Reason::NoMeaning,
            ),
            (is_spreadsheet_error(&entry.meaning), Reason::NoMeaning),
            (entry.term.chars().nth(MAX_TERM_LETTERS).is_some(), Reason::TooLong),
        ];
        if let Some(&(_, reason)) = faults.iter().find(|(is_there, _)| *is_there) {
            self.skip(row, reason);
            return;
        }
        self.applied.entries.push(Entry { unit: self.unit_columns.unit.clone(), ..entry });
        self.applied.lines.push(row.line);
        self.last_line = Some(row.line);
    }

    fn row(&mut self, row: Row<'a>) {
        let layout = self.layout;
        let has_word = |block| {
            [layout.term, layout.meaning]
                .iter()
                .any(|side| !row.cell(layout.blocks.column(side.column, block)).is_empty())
        };
        let first = self.own_cell(row, layout.term.column);
        if layout.has_headings
            && is_heading(first)
            && Script::of(first) != Script::Hangul
            && self.is_heading_row(row)
        {
            self.heading(row, first);
            return;
        }
        self.unit_columns.follow(row);
        if has_word(self.block) {
            self.add(row, cells::entry(layout, row, self.block));
        } else if self.block == 0 && !(0..layout.blocks.shifts.len()).any(has_word) {
            self.skip(row, Reason::NoTerm);
        }
    }

    /// `Day 1, animals` is a heading, and `Level 2, 2단계` a word.
    fn is_heading_row(&self, row: Row<'a>) -> bool {
        self.table.cut == Cut::Look
            || !self
                .own_cell(row, self.layout.meaning.column)
                .contains(|letter: char| letter.is_ascii_digit())
    }
}
