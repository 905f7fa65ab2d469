//! Finds blocks of columns that stand side by side, as on a handout.

use super::profile::{Profile, SOME};
use super::sides::Pair;
use crate::import::layout::Blocks;

/// `pair` is in the first block.
pub(super) fn find(profiles: &[Profile], pair: Pair) -> Blocks {
    let (left, right) = (pair.term.min(pair.meaning), pair.term.max(pair.meaning));
    let reach = right - left + 1..profiles.len() - right;
    let shifts: Vec<usize> = reach.filter(|&shift| is_block(profiles, pair, shift)).collect();
    let Some(&width) = shifts.first() else { return Blocks::single() };
    // A column in front of the first block is its own if the next block has one like it.
    let is_own =
        |&column: &usize| column + width > right && is_twin(&profiles[column], &profiles[column + width]);
    let start = (0..left).rev().take_while(is_own).last().unwrap_or(left);
    let is_repeated = |&column: &usize| {
        profiles.get(column + width).is_some_and(|twin| column <= right || is_twin(&profiles[column], twin))
    };
    let end = (start..start + width).rfind(is_repeated).unwrap_or(right) + 1;
    Blocks { first: start..end, shifts: [0].into_iter().chain(shifts).collect() }
}

/// A repeated header says so. With none, every column has to look like its twin.
fn is_block(profiles: &[Profile], pair: Pair, shift: usize) -> bool {
    let [term, meaning] = [pair.term, pair.meaning].map(|column| &profiles[column]);
    let [next_term, next_meaning] = [pair.term, pair.meaning].map(|column| &profiles[column + shift]);
    if !term.title.is_empty() {
        return term.shares_title(next_term) && meaning.shares_title(next_meaning);
    }
    let left = pair.term.min(pair.meaning);
    let has_twins = profiles[left..left + shift]
        .iter()
        .zip(&profiles[left + shift..])
        .all(|(one, other)| is_twin(one, other));
    // Traditional characters beside simplified ones are often the same.
    let is_new = |side: &Profile, next: &Profile| {
        next.fill > SOME && !next.repeats() && side.agreement(next, |one, other| one == other) < SOME
    };
    term.script != meaning.script && has_twins && is_new(term, next_term) && is_new(meaning, next_meaning)
}

fn is_twin(one: &Profile, other: &Profile) -> bool {
    /// The words of one list differ in length by less than double, or else by these few letters.
    const LETTERS: usize = 4;
    if !one.title.is_empty() || !other.title.is_empty() {
        return one.shares_title(other);
    }
    let kind = |side: &Profile| (side.fill > 0.0, side.script, side.is_apparatus(), side.is_sentences);
    let [short, long] =
        [one.median_length.min(other.median_length), one.median_length.max(other.median_length)];
    kind(one) == kind(other) && long <= (2 * short).max(short + LETTERS)
}
