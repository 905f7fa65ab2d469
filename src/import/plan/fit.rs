//! How well the words that a split gives explain its text: about one point for each that looks right.

use rustc_hash::FxHashSet;

use super::profile::share;
use crate::import::apply::Applied;
use crate::import::layout::Layout;
use crate::import::looks::kinds::is_part_of_speech;
use crate::import::options::Role;
use crate::import::table::{Cut, Table};
use crate::vocabulary::{Entry, Script, outside_brackets};

// What is left of a word's point for each sign of a wrong cut. The rarer the sign in a right word, the less.
/// Lists in one script are common, but a cut that parts two scripts is the better one.
const ONE_SCRIPT: f64 = 0.8;
/// A mark is left at an end, as when `=>` is cut at its `=`. A term may also be `-ing` or `re-`.
const LOOSE_END: f64 = 0.7;
/// The row is unlike its columns, or its term has come before. A few right rows are so in most lists.
const UNLIKE_THE_REST: f64 = 0.6;
/// The term holds a mark or is only a tag, or the meaning begins with the end of the term.
const CUT_IN_THE_WRONG_PLACE: f64 = 0.5;
/// The term holds the meaning too.
const NOT_CUT: f64 = 0.4;
/// A longer term is more likely a whole row.
const LONG_TERM_BYTES: usize = 80;

// The share of the score that is lost if all of the text is so. Where a mark parts the cells, unused columns and
// rows of other lengths are ordinary. Where only their look does, they show lines that do not belong together.
const UNUSED_BY_MARK: f64 = 0.05;
const UNUSED_BY_LOOK: f64 = 0.9;
const RAGGED_BY_MARK: f64 = 0.1;
const RAGGED_BY_LOOK: f64 = 0.5;
/// They have already earned nothing. This sets a split that also loses rows behind one that does not.
const ROWS_LOST: f64 = 0.5;

// Points off for a line that the split itself did not explain.
/// Enough to put the change of script ahead when it has to cut most lines anyway.
const CUT_BY_SCRIPT_INSTEAD: f64 = 0.3;
/// Only enough to prefer a split that needs no joining.
const JOINED_TO_THE_ROW_ABOVE: f64 = 0.1;

/// `is_tab` if tabs part the cells, which leaves a term free to hold any other mark.
pub(super) fn score(table: &Table, layout: &Layout, applied: &Applied, is_tab: bool) -> f64 {
    let mut terms = FxHashSet::default();
    let mut points = 0.0;
    for entry in &applied.entries {
        let repetition = if terms.insert(&entry.term) { 1.0 } else { UNLIKE_THE_REST };
        points += repetition * quality(entry, layout, is_tab);
    }
    let rows = table.sample(0);
    let ragged = share(&rows, |row| row.len != layout.width);
    let (for_unused, for_ragged) = if table.cut == Cut::Look {
        (UNUSED_BY_LOOK, RAGGED_BY_LOOK)
    } else {
        (UNUSED_BY_MARK, RAGGED_BY_MARK)
    };
    let unexplained = CUT_BY_SCRIPT_INSTEAD * applied.rows_without_separator as f64
        + JOINED_TO_THE_ROW_ABOVE * applied.joined.len() as f64;
    let explained =
        points * (1.0 - for_unused * unused(table, layout)) * (1.0 - for_ragged * ragged) - unexplained;
    explained * (1.0 - ROWS_LOST * applied.lost() as f64 / (table.len() + 1) as f64)
}

/// The share of the text that is in columns with no role.
pub(super) fn unused(table: &Table, layout: &Layout) -> f64 {
    let is_unused = |column: &usize| layout.roles.get(*column) == Some(&Role::Unused);
    let cells =
        table.rows().flat_map(|row| (0..row.len).filter(is_unused).map(move |column| row.cell(column)));
    cells.map(str::len).sum::<usize>() as f64 / table.bytes() as f64
}

/// 1 for a word that shows no sign of a wrong cut.
fn quality(Entry { term, meaning, .. }: &Entry, layout: &Layout, is_tab: bool) -> f64 {
    let keeps_scripts =
        Script::of(term) == layout.term.script && Script::of(meaning) == layout.meaning.script;
    let is_foreign = layout.has_two_scripts() && layout.meaning.script > Script::Latin;
    let faults = [
        (!layout.has_two_scripts(), ONE_SCRIPT),
        (has_loose_end(term) || has_loose_end(meaning), LOOSE_END),
        (!keeps_scripts, UNLIKE_THE_REST),
        (is_foreign && begins_with_latin_word(meaning), CUT_IN_THE_WRONG_PLACE),
        (!is_tab && holds_mark(term), CUT_IN_THE_WRONG_PLACE),
        (term.len() > LONG_TERM_BYTES || is_part_of_speech(term), CUT_IN_THE_WRONG_PLACE),
        (is_mixed(term), NOT_CUT),
    ];
    faults.into_iter().filter(|(is_there, _)| *is_there).map(|(_, factor)| factor).product()
}

fn has_loose_end(text: &str) -> bool {
    text.starts_with([':', '=', '>', '|', ';', '*']) || text.ends_with([':', '=', '|', '-', '*', ';'])
}

/// One small letter is no word: `x선`.
fn is_mixed(text: &str) -> bool {
    Script::of(text) > Script::Latin
        && outside_brackets(text).filter(|(_, letter)| letter.is_ascii_lowercase()).count() > 1
}

fn begins_with_latin_word(meaning: &str) -> bool {
    let first = meaning.split([' ', ',', '-', ':', '\t']).next().unwrap_or("");
    first.len() > 2 && first.bytes().all(|byte| byte.is_ascii_lowercase()) && !is_part_of_speech(first)
}

fn holds_mark(term: &str) -> bool {
    let has_tight_mark =
        term.as_bytes().windows(2).any(|pair| matches!(pair[0], b',' | b';') && pair[1] != b' ');
    let is_unbalanced = term.matches('(').count() != term.matches(')').count();
    has_tight_mark || is_unbalanced || ["|", " - ", " – ", " = ", ": "].iter().any(|mark| term.contains(mark))
}
