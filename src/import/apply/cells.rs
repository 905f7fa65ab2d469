//! Gathers a word from the cells of its row.

use super::tidy::tidy;
use crate::import::layout::{Layout, Side};
use crate::import::looks::kinds::{is_part_of_speech, is_sentence, is_spreadsheet_error};
use crate::import::looks::marks;
use crate::import::options::Role;
use crate::import::table::Row;
use crate::vocabulary::{Entry, Script};

pub(super) fn entry(layout: &Layout, row: Row, block: usize) -> Entry {
    let (meaning, pushed) = meaning(layout, row, layout.blocks.column(layout.meaning.column, block));
    let cell = |column: usize| {
        row.cell(
            layout.blocks.column(column, block) + if column > layout.meaning.column { pushed } else { 0 },
        )
    };
    let extra = |role| layout.column(role).map_or("", cell);
    // A Japanese word with no kanji has only its kana, or only its romaji.
    let or_spelling = |text, side: Side| {
        let mut spellings = layout.spellings.iter().map(|&column| cell(column));
        let lacks_kanji = str::is_empty(text) && side.script == Script::Han;
        spellings.find(|spelling| lacks_kanji && !spelling.is_empty()).unwrap_or(text)
    };
    let term = or_spelling(cell(layout.term.column), layout.term);
    let mut entry = tidy(layout, term, or_spelling(&meaning, layout.meaning));
    let extras = [
        (&mut entry.reading, marks::bare_reading(extra(Role::Reading))),
        (&mut entry.example, extra(Role::Example)),
        (&mut entry.translation, extra(Role::Translation)),
    ];
    for (field, text) in
        extras.into_iter().filter(|(_, text)| !text.is_empty() && !is_spreadsheet_error(text))
    {
        // Of several examples the first will do. One may also be broken across lines.
        let first = text.lines().next().filter(|line| line.ends_with(['.', '!', '?', '。']));
        *field = first.map_or_else(|| text.replace('\n', " "), str::to_owned);
    }
    let synonyms = extra(Role::Synonyms);
    if synonyms.contains(char::is_alphabetic) && !is_spreadsheet_error(synonyms) {
        entry.synonyms = synonyms.replace('\n', ", ");
    }
    entry
}

/// The meaning with the cells that its own separators cut off, and how far these push the other columns.
fn meaning(layout: &Layout, row: Row, column: usize) -> (String, usize) {
    let glue = row.glue();
    let is_more = |next: usize| layout.roles.get(next).is_none_or(|&role| role == Role::More);
    let is_sense = |next: usize| {
        let cell = row.cell(next);
        let fits =
            Script::of(cell) == layout.meaning.script || (glue.is_some() && Script::of(cell) == Script::None);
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
