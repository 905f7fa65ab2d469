//! Reads a table by its layout. Each row gives a word, a heading, or a reason why not.

mod cells;
mod lone;
mod tidy;
mod units;

use std::sync::Arc;

use super::layout::Layout;
use super::list::{Reason, Skipped};
use super::looks::kinds::{is_heading, is_spreadsheet_error, is_title};
use super::options::Role;
use super::table::{Cut, Row, Table};
use crate::vocabulary::{Entry, Script};
pub(super) use lone::continues;
pub(super) use units::unit_name;

pub(crate) const MAX_TERM_LETTERS: usize = 300;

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

struct Reader<'a> {
    table: &'a Table,
    layout: &'a Layout,
    applied: Applied,
    /// Each heading, with the first entry under it.
    headings: Vec<(usize, &'a str)>,
    /// The last unit that its column named.
    unit: Option<(&'a str, Arc<str>)>,
    /// The last line that was part of a word.
    last_line: Option<usize>,
}

pub(super) fn words(table: &Table, layout: &Layout) -> Applied {
    let mut reader = Reader {
        table,
        layout,
        applied: Applied::default(),
        headings: Vec::new(),
        unit: None,
        last_line: None,
    };
    for (index, row) in table.rows().enumerate() {
        // The header may come again on every page.
        if layout.header.is_some() && row.filled().eq(layout.names.iter().filter(|name| !name.is_empty())) {
            continue;
        }
        match layout.header {
            Some(header) if index == header => {}
            _ if row.is_lone() => reader.lone_row(row),
            Some(header) if index < header => reader.skip(row, Reason::Title),
            _ => reader.row(row),
        }
    }
    reader.finish()
}

impl<'a> Reader<'a> {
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
        self.headings.push((self.applied.entries.len(), name));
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
        self.applied
            .entries
            .push(Entry { unit: self.unit.as_ref().map(|(_, unit)| Arc::clone(unit)), ..entry });
        self.applied.lines.push(row.line);
        self.last_line = Some(row.line);
    }

    fn row(&mut self, row: Row<'a>) {
        let layout = self.layout;
        let first = row.cell(layout.term.column);
        if layout.has_headings
            && is_heading(first)
            && Script::of(first) != Script::Hangul
            && self.is_heading_row(row)
        {
            self.heading(row, first);
            return;
        }
        self.note_unit(row);
        let is_used = |&&shift: &&usize| {
            !row.cell(layout.term.column + shift).is_empty()
                || !row.cell(layout.meaning.column + shift).is_empty()
        };
        let mut blocks = layout.shifts.iter().filter(is_used).peekable();
        if blocks.peek().is_none() {
            self.skip(row, Reason::NoTerm);
        }
        for &shift in blocks {
            self.add(row, cells::entry(layout, row, shift));
        }
    }

    /// `Day 1, animals` is a heading, and `Level 2, 2단계` a word.
    fn is_heading_row(&self, row: Row) -> bool {
        self.table.cut == Cut::Look
            || !row.cell(self.layout.meaning.column).contains(|letter: char| letter.is_ascii_digit())
    }

    fn note_unit(&mut self, row: Row<'a>) {
        let Some(column) = self.layout.column(Role::Unit) else { return };
        let cell = row.head(column);
        if cell.is_empty() || self.unit.as_ref().is_some_and(|(last, _)| *last == cell) {
            return;
        }
        let name = match self.layout.names.get(column) {
            Some(title) if cell.parse::<u32>().is_ok() => format!("{title} {cell}"),
            _ => cell.rsplit("::").next().unwrap_or(cell).to_owned(),
        };
        self.unit = Some((cell, unit_name(&name)));
    }

    /// Numbered headings make the units. Where there are none, any two headings do.
    fn finish(mut self) -> Applied {
        let has_numbers = self.headings.iter().any(|(_, name)| is_heading(name));
        self.headings.retain(|(_, name)| !has_numbers || is_heading(name));
        let entries = &mut self.applied.entries;
        let ends = self.headings.iter().skip(1).map(|&(start, _)| start).chain([entries.len()]);
        let sections: Vec<_> =
            self.headings.iter().zip(ends).filter(|((start, _), end)| start < end).collect();
        if has_numbers || sections.len() > 1 {
            for (&(start, name), end) in sections {
                let unit = unit_name(name);
                entries[start..end]
                    .iter_mut()
                    .for_each(|entry| _ = entry.unit.get_or_insert(Arc::clone(&unit)));
            }
        }
        self.applied
    }
}
