//! Reads a table by its layout. Each row gives a word, a heading, or a reason why not.

use std::sync::Arc;

use super::layout::{Layout, Side};
use super::list::{Reason, Skipped};
use super::looks::boundary::split_at_script;
use super::looks::kinds::{
    is_heading, is_part_of_speech, is_sentence, is_set_off, is_spreadsheet_error, is_title,
};
use super::looks::marks;
use super::looks::sounds::{is_kana, is_pronunciation};
use super::options::Role;
use super::table::{Row, Table};
use crate::vocabulary::{Entry, Script};

pub(crate) const MAX_TERM_LETTERS: usize = 300;
const MAX_UNIT_LETTERS: usize = 80;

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

/// Whether a line with no separator could be a further line of a meaning.
pub(super) fn continues(line: &str, layout: &Layout) -> bool {
    let is_labelled = marks::after_number(line).is_some()
        || line.split_once(' ').is_some_and(|(tag, _)| is_part_of_speech(tag));
    let is_like_one = if layout.has_two_scripts() {
        Script::of(line) == layout.meaning.script && split_at_script(line).is_none()
    } else {
        is_labelled || line.split(' ').count() > 2
    };
    is_like_one && !is_heading(line) && !is_set_off(line) && !is_sentence(line)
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
            self.add(row, self.entry(row, shift));
        }
    }

    /// `Day 1, animals` is a heading, and `Level 2, 2단계` a word.
    fn is_heading_row(&self, row: Row) -> bool {
        self.table.is_loose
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

    fn entry(&self, row: Row, shift: usize) -> Entry {
        let layout = self.layout;
        let (meaning, pushed) = self.meaning(row, layout.meaning.column + shift);
        let cell = |column: usize| {
            row.cell(column + shift + if column > layout.meaning.column { pushed } else { 0 })
        };
        let extra = |role| layout.column(role).map_or("", cell);
        // A Japanese word with no kanji has only its kana.
        let or_kana = |text, side: Side| {
            if str::is_empty(text) && side.script == Script::Han && is_kana(extra(Role::Reading)) {
                extra(Role::Reading)
            } else {
                text
            }
        };
        let mut entry =
            self.tidy(or_kana(cell(layout.term.column), layout.term), or_kana(&meaning, layout.meaning));
        let extras = [
            (&mut entry.reading, marks::bare_reading(extra(Role::Reading))),
            (&mut entry.example, extra(Role::Example)),
            (&mut entry.translation, extra(Role::Translation)),
        ];
        for (field, text) in
            extras.into_iter().filter(|(_, text)| !text.is_empty() && !is_spreadsheet_error(text))
        {
            *field = text.replace('\n', " ");
        }
        entry
    }

    /// The meaning with the cells that its own separators cut off, and how far these push the other columns.
    fn meaning(&self, row: Row, column: usize) -> (String, usize) {
        let layout = self.layout;
        let glue = self.table.glue.as_deref();
        let is_more = |next: usize| layout.roles.get(next).is_none_or(|&role| role == Role::More);
        let is_sense = |next: usize| {
            let cell = row.cell(next);
            let fits = Script::of(cell) == layout.meaning.script
                || (glue.is_some() && Script::of(cell) == Script::None);
            fits && !is_sentence(cell) && !is_part_of_speech(cell)
        };
        let surplus =
            if glue.is_some() && layout.has_two_scripts() { row.len.saturating_sub(layout.width) } else { 0 };
        let is_in_front = !is_more(column + 1) && column + 1 < layout.width;
        let pushed = (column + 1..row.len)
            .take(if is_in_front { surplus } else { 0 })
            .take_while(|&next| !row.cell(next).is_empty() && is_sense(next))
            .count();
        // Only in CSV is what follows the meaning likely to be a field of its own.
        let is_prose = |next: usize| {
            glue.is_some_and(|glue| ![",", ";", "|"].contains(&glue) || row.raw(next).starts_with(' '))
        };
        // In `time: 3:30`, the second colon is unlike the first.
        let is_spaced_otherwise =
            |next: usize| row.raw(column).starts_with(' ') && !row.raw(next).starts_with(' ');
        let is_cut_off = |next: usize| {
            layout.roles.get(next) == Some(&Role::Unused)
                && is_prose(next)
                && (next >= layout.width || is_spaced_otherwise(next))
        };
        let goes_on = |&next: &usize| {
            next <= column + pushed
                || is_cut_off(next)
                || (is_more(next) && (is_sense(next) || is_prose(next) || row.cell(next).is_empty()))
        };
        let mut meaning = row.raw(column).to_owned();
        for next in (column + 1..row.len).take_while(goes_on).filter(|&next| !row.cell(next).is_empty()) {
            meaning = match glue {
                _ if meaning.trim().is_empty() => row.raw(next).to_owned(),
                Some(glue) => meaning + glue + row.raw(next),
                None => format!("{}, {}", meaning.trim_end(), row.cell(next)),
            };
        }
        (meaning.trim().to_owned(), pushed)
    }

    fn tidy(&self, term: &str, meaning: &str) -> Entry {
        let layout = self.layout;
        let mut entry = Entry::default();
        let (front, below) = term.split_once('\n').unwrap_or((term, ""));
        let mut term = without_label(front, layout.term, layout.term.column < layout.meaning.column);
        let mut meaning = without_label(meaning, layout.meaning, layout.meaning.column < layout.term.column);
        let mut tag = "";
        if layout.term.has_tags
            && let Some(parts) = marks::split_tag(term)
        {
            (term, tag) = parts;
        }
        for (text, side) in [(&mut term, layout.term), (&mut meaning, layout.meaning)] {
            let trailing = marks::split_reading(text)
                .filter(|(head, _)| side.column == layout.term.column || Script::of(head) == Script::Han);
            if side.has_readings
                && let Some((rest, reading)) = trailing.or(marks::split_leading_reading(text))
            {
                *text = rest;
                entry.reading = reading.to_owned();
            }
            if side.has_emphasis {
                *text = marks::inside_emphasis(text).unwrap_or(text);
            }
        }
        entry.term = term.to_owned();
        for line in below.lines().map(str::trim).filter(|line| !line.is_empty()) {
            if !self.take_extra(&mut entry, line) {
                entry.term.extend([" ", line]);
            }
        }
        for line in meaning.lines().map(str::trim).filter(|line| !line.is_empty()) {
            let is_only_line = !meaning.contains('\n');
            if is_only_line
                || (entry.meaning.is_empty() && is_sentence(line))
                || !self.take_extra(&mut entry, line)
            {
                add_sense(&mut entry.meaning, line);
            }
        }
        if !tag.is_empty() && !entry.meaning.is_empty() {
            entry.meaning = format!("{tag} {}", entry.meaning);
        }
        entry
    }

    /// Takes a line for the entry's reading, its example or the example's translation, if it is one.
    fn take_extra(&self, entry: &mut Entry, line: &str) -> bool {
        let is_in_terms_script = Script::of(line) == self.layout.term.script;
        let stem: String =
            entry.term.to_lowercase().rsplit(' ').next().unwrap_or("").chars().take(4).collect();
        let is_example = is_sentence(line)
            && is_in_terms_script
            && (self.layout.has_two_scripts() || line.to_lowercase().contains(&stem));
        if entry.reading.is_empty() && is_pronunciation(line) && Script::of(line) == Script::Latin {
            entry.reading = marks::bare_reading(line).to_owned();
        } else if is_example {
            if entry.example.is_empty() {
                entry.example = line.to_owned();
            }
        } else if !entry.example.is_empty() && (is_sentence(line) || line.ends_with(['.', '?', '!'])) {
            if entry.translation.is_empty() {
                entry.translation = line.to_owned();
            }
        } else {
            return false;
        }
        true
    }

    /// A row with one cell: a heading, an example, or a word with no separator.
    fn lone_row(&mut self, row: Row<'a>) {
        let layout = self.layout;
        let text = row.filled().next().unwrap_or("");
        let follows_word = self.last_line.is_some_and(|last| last + 1 == row.line);
        let is_first = self.applied.entries.is_empty();
        let is_in_unit_column = layout.column(Role::Unit).is_some_and(|column| !row.cell(column).is_empty());
        let is_marked = is_heading(text) || (is_set_off(text) && !is_spreadsheet_error(text));
        let is_on_top = is_first && (is_title(text) || !text.starts_with(char::is_lowercase));
        if is_marked || is_on_top || (is_in_unit_column && row.len > 1) {
            self.heading(row, text);
        } else if row.len == 1 && follows_word && self.continue_word(row, text) {
            self.last_line = Some(row.line);
        } else if let Some(entry) = self.split_loosely(row, text) {
            self.applied.rows_without_separator += 1;
            self.add(row, entry);
        } else if row.len == 1
            && !follows_word
            && is_topic(text)
            && self.headings.len() * 3 <= self.applied.entries.len()
        {
            self.heading(row, text);
        } else {
            let is_meaning = layout.has_two_scripts() && Script::of(text) == layout.meaning.script;
            let has_no_term = is_meaning || (row.len > 1 && row.cell(layout.term.column).is_empty());
            self.skip(row, if has_no_term { Reason::NoTerm } else { Reason::NoMeaning });
        }
    }

    fn continue_word(&mut self, row: Row, text: &str) -> bool {
        let Some(mut entry) = self.applied.entries.pop() else { return false };
        let text = marks::after_bullet(text).unwrap_or(text);
        let halves = split_at_script(text).filter(|(left, _)| is_sentence(left));
        let is_extra = match halves {
            Some((example, translation)) => {
                self.take_extra(&mut entry, example) | self.take_extra(&mut entry, translation)
            }
            None => self.take_extra(&mut entry, text),
        };
        let is_sense = !is_extra && self.layout.joins_lines && continues(text, self.layout);
        if is_sense {
            text.lines().for_each(|line| add_sense(&mut entry.meaning, line.trim()));
            self.applied.joined.push(row.line);
        }
        if is_extra {
            self.skip(row, Reason::Example);
        }
        self.applied.entries.push(entry);
        is_extra || is_sense
    }

    fn split_loosely(&self, row: Row, text: &str) -> Option<Entry> {
        let layout = self.layout;
        if !layout.has_two_scripts() || row.len > 1 {
            return None;
        }
        let (left, right) = split_at_script(text)?;
        let (term, meaning) =
            if Script::of(left) == layout.term.script { (left, right) } else { (right, left) };
        let is_note = is_sentence(meaning) && term.len() < 3;
        (!is_note && Script::of(term) == layout.term.script).then(|| self.tidy(term, meaning))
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

fn without_label(text: &str, side: Side, is_in_front: bool) -> &str {
    let mut text = text;
    if side.has_bullets {
        text = marks::after_bullet(text).unwrap_or(text);
    }
    // Behind the term, numbers count the senses.
    if side.is_numbered && is_in_front {
        text = marks::after_label(text).unwrap_or(text);
    }
    text
}

fn add_sense(meaning: &mut String, sense: &str) {
    if !meaning.is_empty() {
        let is_parted = meaning.ends_with([',', ';']) || is_part_of_speech(meaning) && meaning.is_ascii();
        meaning.push_str(if is_parted { " " } else { ", " });
    }
    meaning.push_str(sense);
}

/// A short line after a gap that could name what follows.
fn is_topic(text: &str) -> bool {
    text.chars().count() <= 30
        && text.starts_with(char::is_alphabetic)
        && !text.starts_with(char::is_lowercase)
        && !is_sentence(text)
}

pub(super) fn unit_name(text: &str) -> Arc<str> {
    let name: String =
        text.trim_matches(|letter| "#=*-_:■◆▶ ".contains(letter)).chars().take(MAX_UNIT_LETTERS).collect();
    name.replace(['[', ']', '<', '>', '【', '】', '\n'], " ")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .into()
}
