//! Takes a word's marks off, and sorts the lines of its cells.

use std::borrow::Cow;

use crate::import::layout::{Layout, Side};
use crate::import::looks::kinds::{is_part_of_speech, is_sentence, stem};
use crate::import::looks::marks;
use crate::import::looks::sounds::is_pronunciation;
use crate::vocabulary::{Entry, Script};

pub(super) fn tidy(layout: &Layout, term: &str, meaning: &str) -> Entry {
    let mut entry = Entry::default();
    let (front, below) = term.split_once('\n').unwrap_or((term, ""));
    let front = without_label(front, layout.term, layout.term.column < layout.meaning.column);
    let tagged = if layout.term.has_tags { marks::split_tag(front) } else { None };
    let (term, tag) = tagged.unwrap_or((front, ""));
    entry.term = bare(term, layout.term, true, &mut entry.reading).into_owned();
    for line in lines(below) {
        if !take_extra(layout, &mut entry, line) && !is_note(layout, term, line) {
            entry.term.extend([" ", line]);
        }
    }
    let meaning = without_label(meaning, layout.meaning, layout.meaning.column < layout.term.column);
    let meaning = bare(meaning, layout.meaning, false, &mut entry.reading);
    for line in lines(&meaning) {
        let is_definition = !meaning.contains('\n') || (entry.meaning.is_empty() && is_sentence(line));
        if is_definition || !take_extra(layout, &mut entry, line) {
            add_sense(&mut entry.meaning, line);
        }
    }
    if !tag.is_empty() && !entry.meaning.is_empty() {
        entry.meaning = format!("{tag} {}", entry.meaning);
    }
    entry
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// Without the reading, which goes to `reading`, and the marks that its whole column has.
fn bare<'a>(mut text: &'a str, side: Side, is_term: bool, reading: &mut String) -> Cow<'a, str> {
    // Round brackets also hold optional parts, so they count only where most words have a reading.
    let has_inner_reading = side.has_readings && text.contains('（') && !text.ends_with('）');
    let squared: Cow<str> =
        if has_inner_reading { text.replace('（', "[").replace('）', "]").into() } else { text.into() };
    if side.script == Script::Han
        && let Some((word, furigana)) = marks::split_furigana(&squared)
    {
        *reading = furigana;
        return word.into();
    }
    let trailing =
        || marks::split_reading(text).filter(|(head, _)| is_term || Script::of(head) == Script::Han);
    if side.has_readings
        && let Some((rest, found)) = trailing().or(marks::split_leading_reading(text))
    {
        (text, *reading) = (rest, found.to_owned());
    }
    if side.has_brackets {
        text = marks::inside_brackets(text).unwrap_or(text);
    }
    if side.has_emphasis {
        text = marks::inside_emphasis(text).unwrap_or(text);
    }
    text.into()
}

/// Whether a line under a term is a remark on it, and not the rest of it.
fn is_note(layout: &Layout, term: &str, line: &str) -> bool {
    let is_other_language = layout.has_two_scripts() && Script::of(line) == layout.meaning.script;
    is_other_language || line.contains(": ") || (is_sentence(term) && !is_sentence(line))
}

/// Takes a line for the entry's reading, its example or the example's translation, if it is one.
pub(super) fn take_extra(layout: &Layout, entry: &mut Entry, line: &str) -> bool {
    if entry.reading.is_empty() && is_pronunciation(line) && Script::of(line) == Script::Latin {
        entry.reading = marks::bare_reading(line).to_owned();
    } else if is_example(layout, entry, line) {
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

fn is_example(layout: &Layout, entry: &Entry, line: &str) -> bool {
    if Script::of(line) != layout.term.script {
        return false;
    }
    let quotes_term = line.to_lowercase().contains(&stem(&entry.term).to_lowercase());
    if !layout.has_two_scripts() {
        return is_sentence(line) && quotes_term;
    }
    // In the term's script among meanings in another, a phrase that quotes it will do.
    is_sentence(line) || (quotes_term && line.contains(' ') && !entry.meaning.is_empty())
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

pub(super) fn add_sense(meaning: &mut String, sense: &str) {
    if !meaning.is_empty() {
        let is_parted = meaning.ends_with([',', ';']) || is_part_of_speech(meaning) && meaning.is_ascii();
        meaning.push_str(if is_parted { " " } else { ", " });
    }
    meaning.push_str(sense);
}
