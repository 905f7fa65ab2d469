//! Rows with one cell.

use super::Reader;
use super::tidy::{add_sense, take_extra, tidy};
use super::units::Heading;
use crate::import::layout::Layout;
use crate::import::list::Reason;
use crate::import::looks::boundary::split_at_script;
use crate::import::looks::kinds::{
    is_heading, is_part_of_speech, is_sentence, is_set_off, is_spreadsheet_error, is_title,
};
use crate::import::looks::lines::example;
use crate::import::looks::marks;
use crate::import::options::Role;
use crate::import::table::Row;
use crate::vocabulary::{Entry, Script};

/// Lone lines that come oftener are words with no meaning.
const FEWEST_WORDS_OF_A_TOPIC: usize = 3;
const MOST_LETTERS_OF_A_TOPIC: usize = 30;

impl<'a> Reader<'a> {
    /// A heading, an example, or a word with no separator.
    pub(super) fn lone_row(&mut self, row: Row<'a>) {
        let Some((column, text)) = row.cells().enumerate().find(|(_, cell)| !cell.is_empty()) else { return };
        let block = self.layout.blocks.holding(column);
        if block != self.block {
            // A heading at the left is above every block.
            let is_shared = block == 0 && self.is_heading_line(row, text);
            self.headings.extend(is_shared.then_some(Heading { text, start: self.applied.entries.len() }));
            return;
        }
        if let Some(example) = example(text) {
            return self.add_example(row, example);
        }
        if self.is_heading_line(row, text) {
            return self.heading(row, text);
        }
        let follows_word = self.last_line.is_some_and(|last| last + 1 == row.line);
        if row.len == 1 && follows_word && self.continue_word(row, text) {
            self.last_line = Some(row.line);
            return;
        }
        if let Some(entry) = self.split_loosely(row, text) {
            self.applied.rows_without_separator += 1;
            return self.add(row, entry);
        }
        let has_room = self.headings.len() * FEWEST_WORDS_OF_A_TOPIC <= self.applied.entries.len();
        if row.len == 1 && !follows_word && is_topic(text) && has_room {
            self.topics.push(self.applied.skipped.len());
            return self.heading(row, text);
        }
        self.skip(row, self.why_no_word(row, text));
    }

    fn is_heading_line(&self, row: Row, text: &str) -> bool {
        let is_marked = is_heading(text) || (is_set_off(text) && !is_spreadsheet_error(text));
        let is_prose = text.starts_with(char::is_lowercase) || (row.len == 1 && is_sentence(text));
        let is_on_top = self.applied.entries.is_empty() && (is_title(text) || !is_prose);
        let is_in_unit_column =
            self.layout.column(Role::Unit).is_some_and(|column| !row.cell(column).is_empty());
        is_marked || is_on_top || (is_in_unit_column && row.len > 1)
    }

    fn why_no_word(&self, row: Row<'a>, text: &str) -> Reason {
        let layout = self.layout;
        let could_be_a_term = layout.term.has_sentences && !self.applied.entries.is_empty();
        if row.len == 1 && is_sentence(text) && !could_be_a_term {
            return Reason::Comment;
        }
        let is_meaning = layout.has_two_scripts() && Script::of(text) == layout.meaning.script;
        let has_no_term = is_meaning || (row.len > 1 && self.own_cell(row, layout.term.column).is_empty());
        if has_no_term { Reason::NoTerm } else { Reason::NoMeaning }
    }

    /// It is one by its mark, however far below its word it stands.
    fn add_example(&mut self, row: Row, text: &str) {
        let (example, translation) = split_at_script(text).unwrap_or((text, ""));
        if let Some(entry) = self.applied.entries.last_mut().filter(|entry| entry.example.is_empty()) {
            entry.example = example.to_owned();
            entry.translation = translation.to_owned();
        }
        if self.last_line.is_some() {
            self.last_line = Some(row.line);
        }
        self.skip(row, Reason::Example);
    }

    fn continue_word(&mut self, row: Row, text: &str) -> bool {
        let Some(mut entry) = self.applied.entries.pop() else { return false };
        let text = marks::after_bullet(text).unwrap_or(text);
        let halves = split_at_script(text).filter(|(left, _)| is_sentence(left));
        let is_extra = match halves {
            Some((example, translation)) => {
                take_extra(self.layout, &mut entry, example)
                    | take_extra(self.layout, &mut entry, translation)
            }
            None => take_extra(self.layout, &mut entry, text),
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
        // A note may begin with a word too, with a particle joined on or a whole sentence after it.
        let is_note = is_sentence(meaning) || left.len() + right.len() == text.len();
        (!is_note && Script::of(term) == layout.term.script).then(|| tidy(layout, term, meaning))
    }
}

/// Whether a line with no separator could be a further line of a meaning.
pub(in crate::import) fn continues(line: &str, layout: &Layout) -> bool {
    let is_labelled = marks::after_number(line).is_some()
        || line.split_once(' ').is_some_and(|(tag, _)| is_part_of_speech(tag));
    let is_like_one = if layout.has_two_scripts() {
        Script::of(line) == layout.meaning.script && split_at_script(line).is_none()
    } else {
        is_labelled || line.split(' ').count() > 2
    };
    is_like_one && !is_heading(line) && !is_set_off(line) && !is_sentence(line)
}

/// A short line after a gap that could name what follows.
fn is_topic(text: &str) -> bool {
    text.chars().count() <= MOST_LETTERS_OF_A_TOPIC
        && text.starts_with(char::is_alphabetic)
        && !text.starts_with(char::is_lowercase)
        && !is_sentence(text)
}
