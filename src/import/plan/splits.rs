//! Tries each way to split a text that follows no grammar on a sample of it, and ranks them.

use rustc_hash::FxHashSet;

use super::candidates::{Candidate, candidates};
use super::chance::Outcome;
use super::fit;
use super::profile::{MOST, share};
use super::table::{lay_out, turn_if_sideways};
use crate::import::apply;
use crate::import::error::Error;
use crate::import::list::Doubt;
use crate::import::options::Options;
use crate::import::split::Split;
use crate::import::text::Text;
use crate::vocabulary::Entry;

/// Several hundred lines, which each of a dozen splits reads in a few milliseconds.
const SAMPLE_BYTES: usize = 24 << 10;
/// A rival with this share of the best score is within the steps of trust, so its words look as good.
const CLOSE: f64 = 0.93;
/// With less than this for each word, most words have a sign of a wrong cut.
const POOR: f64 = 0.5;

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
    let outcome = Outcome { text, candidate: &candidate, table: &table, layout: &layout, applied: &applied };
    if options.separator.is_none() && outcome.is_by_chance() {
        return Err(Error::NoMeanings);
    }
    let is_tab = candidate.split.fields.mark() == Some("\t");
    let score = candidate.trust * fit::score(&table, &layout, &applied, is_tab);
    Ok(Trial { split: candidate.split, score, entries: applied.entries })
}
