//! Tries each way to split a text that follows no grammar on a sample of it, and ranks them.

use rustc_hash::FxHashSet;

use super::candidates::{Candidate, candidates};
use super::fit;
use super::profile::{MOST, SOME, share};
use super::table::{lay_out, turn_if_sideways};
use crate::import::apply::{self, Applied};
use crate::import::error::Error;
use crate::import::layout::Layout;
use crate::import::list::Doubt;
use crate::import::options::{Options, Separator};
use crate::import::split::Split;
use crate::import::table::{Cut, Row, Table};
use crate::import::text::Text;
use crate::vocabulary::Entry;

/// Several hundred lines, which each of a dozen splits reads in a few milliseconds.
const SAMPLE_BYTES: usize = 24 << 10;
/// A rival with this share of the best score is within the steps of trust, so its words look as good.
const CLOSE: f64 = 0.93;
/// With less than this for each word, most words have a sign of a wrong cut.
const POOR: f64 = 0.5;
/// Blocks of a term and a meaning may leave this share of the text unread, for tags and odd notes.
const STRAY_TEXT: f64 = 0.15;
/// A term, its meaning and an example.
const MOST_LINES_OF_ONE_WORD: usize = 3;

pub(in crate::import) struct Ranking {
    /// The best first. There is at least one.
    pub splits: Vec<Split>,
    pub doubts: Vec<Doubt>,
}

struct Trial {
    split: Split,
    score: f64,
    entries: Vec<Entry>,
}

pub(in crate::import) fn rank(text: Text, options: &Options) -> Result<Ranking, Error> {
    let body = sample(text.body);
    let text = Text { body: &body, ..text };
    let mut trials = Vec::new();
    let mut failure = Error::NoMeanings;
    for candidate in candidates(text, options.separator.as_ref()) {
        match try_out(text, candidate, options) {
            Ok(trial) if trial.score > 0.0 => trials.push(trial),
            // Any other split would make a word of the title and the header.
            Err(error @ Error::OnlyHeader) => return Err(error),
            Err(error @ (Error::KoreanLost | Error::NoSuchColumn { .. })) => failure = error,
            _ => {}
        }
    }
    let is_allowed =
        |trial: &Trial| options.separator.as_ref().is_none_or(|given| *given == trial.split.fields);
    trials.sort_by(|first, second| {
        is_allowed(second).cmp(&is_allowed(first)).then(second.score.total_cmp(&first.score))
    });
    let Some(best) = trials.first().filter(|best| is_allowed(best)) else { return Err(failure) };
    let doubts = if options.separator.is_none() { doubts(best, &trials[1..], options) } else { Vec::new() };
    Ok(Ranking { splits: trials.into_iter().map(|trial| trial.split).collect(), doubts })
}

fn doubts(best: &Trial, others: &[Trial], options: &Options) -> Vec<Doubt> {
    let words: FxHashSet<(&str, &str)> =
        best.entries.iter().map(|entry| (&entry.term[..], &entry.meaning[..])).collect();
    let differs = |rival: &&Trial| {
        share(&rival.entries, |entry| words.contains(&(&entry.term[..], &entry.meaning[..]))) < MOST
    };
    let rival = others.iter().take_while(|rival| rival.score > CLOSE * best.score).find(differs);
    let is_poor = best.score < POOR * words.len() as f64 && options.roles.is_empty();
    let other = rival.map(|rival| Doubt::OtherSeparator(rival.split.fields.clone()));
    other.into_iter().chain(is_poor.then_some(Doubt::PoorFit)).collect()
}

/// Whole lines from the start and from the middle.
fn sample(text: &str) -> String {
    if text.len() <= SAMPLE_BYTES {
        return text.to_owned();
    }
    let boundary = |at: usize| (0..=at).rev().find(|&at| text.is_char_boundary(at)).unwrap_or(0);
    let part = |start: usize| {
        let part = &text[boundary(start)..boundary(start + SAMPLE_BYTES / 2)];
        part.rsplit_once('\n').map_or(part, |(lines, _)| lines)
    };
    let middle = part(text.len() / 2).split_once('\n').map_or("", |(_, lines)| lines);
    format!("{}\n{middle}", part(0))
}

fn try_out(text: Text, candidate: Candidate, options: &Options) -> Result<Trial, Error> {
    let mut table = candidate.split.table(text)?;
    turn_if_sideways(&mut table)?;
    let (layout, _) = lay_out(&table, options)?;
    let applied = apply::words(&table, &layout);
    let lines = text.body.lines().filter(|line| !line.trim().is_empty()).count();
    if options.separator.is_none() && is_by_chance(&candidate, &table, &layout, &applied, lines) {
        return Err(Error::NoMeanings);
    }
    let is_tab = candidate.split.fields.mark() == Some("\t");
    let score = candidate.trust * fit::score(&table, &layout, &applied, is_tab);
    Ok(Trial { split: candidate.split, score, entries: applied.entries })
}

/// Some split finds a few pairs in any text, even in words that have no meanings.
fn is_by_chance(
    candidate: &Candidate,
    table: &Table,
    layout: &Layout,
    applied: &Applied,
    lines: usize,
) -> bool {
    let parted = share(&table.rows().collect::<Vec<_>>(), |row| !row.is_lone());
    let is_rare_mark = table.cut == Cut::Mark && parted < SOME;
    let loses_most = candidate.is_weak() && applied.lost() > applied.entries.len();
    let is_groups_of_words = candidate.split.fields == Separator::Blocks
        && !layout.has_two_scripts()
        && fit::unused(table, layout) > STRAY_TEXT;
    // The title of a single column, with all its words for a meaning.
    let is_one_long_word =
        table.cut == Cut::Look && applied.entries.len() == 1 && lines > MOST_LINES_OF_ONE_WORD;
    let is_prose = !layout.has_two_scripts() && share(&table.sample(0), is_cut_sentence) > MOST;
    let has_senses = |entry: &Entry| entry.meaning.matches(", ").count() > 1 && !entry.meaning.contains('.');
    let is_topics =
        table.cut == Cut::Look && !layout.has_two_scripts() && applied.entries.iter().all(has_senses);
    is_rare_mark || is_topics || is_prose || is_one_long_word || loses_most || is_groups_of_words
}

/// `It ends here, too.` is no word with a meaning.
fn is_cut_sentence(row: &Row) -> bool {
    let is_first_half = row.cell(0).starts_with(char::is_uppercase) && row.cell(0).split(' ').count() > 2;
    let is_second_half = row.raw(1).starts_with(' ') && row.cell(1).starts_with(char::is_lowercase);
    row.glue() == Some(",")
        && is_first_half
        && is_second_half
        && row.cell(row.len - 1).ends_with(['.', '!', '?'])
}
