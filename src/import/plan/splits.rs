//! Tries each way to split a text on a sample of it, and scores the words that come out.

use rustc_hash::{FxHashMap, FxHashSet};

use super::profile::share;
use super::table::{lay_out, turn_if_sideways};
use crate::import::apply::{self, Applied};
use crate::import::error::Error;
use crate::import::layout::Layout;
use crate::import::list::Doubt;
use crate::import::looks::boundary::pieces;
use crate::import::looks::kinds::is_part_of_speech;
use crate::import::looks::lines::is_decoration;
use crate::import::options::{Options, Role, Separator};
use crate::import::split::{Split, has_labels};
use crate::import::table::{Cut, Table};
use crate::import::text::Text;
use crate::vocabulary::{Entry, Script, outside_brackets};

const SAMPLE_BYTES: usize = 24 << 10;
/// How far each mark is trusted: the less often words hold one, the more.
const MARKS: [(&str, f64); 14] = [
    ("\t", 1.2),
    ("|", 1.03),
    (" - ", 1.02),
    (" – ", 1.02),
    (" — ", 1.02),
    (";", 1.0),
    ("；", 1.0),
    ("=", 1.0),
    (":", 1.0),
    ("：", 1.0),
    (",", 0.99),
    ("，", 0.99),
    (" ~ ", 0.9),
    (" / ", 0.84),
];
const LOOSE_TRUST: f64 = 0.85;
/// A rival with this share of the best score is close.
const CLOSE: f64 = 0.93;
/// A best plan with less than this for each word fits poorly.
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
    let labelled = (options.separator.is_none() && has_labels(text))
        .then(|| vec![(Split { fields: Separator::Labels, cards: None }, 1.0)]);
    for (split, trust) in labelled.unwrap_or_else(|| candidates(&body, options.separator.as_ref())) {
        match try_out(text, split, trust, options) {
            Ok(trial) if trial.score > 0.0 => trials.push(trial),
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
    let mut doubts = Vec::new();
    if options.separator.is_none() {
        let words: FxHashSet<(&str, &str)> =
            best.entries.iter().map(|entry| (&entry.term[..], &entry.meaning[..])).collect();
        let differs = |rival: &&Trial| {
            share(&rival.entries, |entry| words.contains(&(&entry.term[..], &entry.meaning[..]))) < 0.5
        };
        let rival = trials[1..].iter().take_while(|rival| rival.score > CLOSE * best.score).find(differs);
        doubts.extend(rival.map(|rival| Doubt::OtherSeparator(rival.split.fields.clone())));
        if best.score < POOR * words.len() as f64 && options.roles.is_empty() {
            doubts.push(Doubt::PoorFit);
        }
    }
    Ok(Ranking { splits: trials.into_iter().map(|trial| trial.split).collect(), doubts })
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

fn candidates(text: &str, given: Option<&Separator>) -> Vec<(Split, f64)> {
    let lines: Vec<&str> = text.lines().filter(|line| !is_decoration(line)).collect();

    let symbols = symbols(text);
    let mut marks: Vec<(&str, f64)> = MARKS.into();
    for symbol in symbols.iter().filter(|symbol| !MARKS.iter().any(|(mark, _)| mark == *symbol)) {
        let is_in_words = ["-", "/", "_", "&", "+", "*", "**", "·", "・", "、"].contains(symbol);
        marks.push((
            symbol,
            if is_in_words {
                0.8
            } else if symbol.len() > 1 {
                1.01
            } else {
                0.9
            },
        ));
    }
    marks.retain(|(mark, _)| is_common(mark, &lines));
    let mut fields: Vec<(Separator, f64)> = Vec::new();
    for &(mark, trust) in &marks {
        fields.push((Separator::Mark(mark.into()), trust));
        match mark {
            "\t" if text.contains("\t\t") => fields.push((Separator::Runs(mark.into()), trust - 0.05)),
            "," | ";" if text.contains(&format!("{mark} ")) => {
                fields.push((Separator::Tight(mark.into()), trust - 0.002))
            }
            _ => {}
        }
    }
    fields.extend(without_marks(text, &lines));
    fields.extend(given.map(|given| (given.clone(), 1.0)));
    let mut splits: Vec<(Split, f64)> =
        fields.into_iter().map(|(fields, trust)| (Split { fields, cards: None }, trust)).collect();
    for (mark, trust) in marks {
        splits.extend(card_marks(text, mark, &symbols).map(|cards| {
            (Split { fields: Separator::Mark(mark.into()), cards: Some(cards.to_owned()) }, trust - 0.02)
        }));
    }
    splits
}

fn without_marks(text: &str, lines: &[&str]) -> impl Iterator<Item = (Separator, f64)> {
    let is_common = |mark: &str| is_common(mark, lines);
    let has_several = |line: &&str| {
        pieces(line).len() > 1 && !line.contains(['|', '\t']) && line.matches([',', ';']).count() < 3
    };
    let others = [
        (Separator::Runs("  ".into()), is_common("  "), 0.95),
        (Separator::Outline, text.contains("\n  ") || text.contains("\n\t"), 0.95),
        (Separator::Script, true, LOOSE_TRUST),
        (Separator::Scripts, share(lines, has_several) > 0.5, LOOSE_TRUST),
        (Separator::Headings, text.contains("\n#"), 1.0),
        (Separator::Blocks, text.trim().contains("\n\n"), 0.95),
        (Separator::Lines, true, 0.93),
    ];
    others.into_iter().filter(|other| other.1).map(|(separator, _, trust)| (separator, trust))
}

fn is_common(mark: &str, lines: &[&str]) -> bool {
    share(lines, |line| line.trim_matches(' ').contains(mark)) > 0.25
}

/// The commonest runs of punctuation that could part something.
fn symbols(text: &str) -> Vec<&str> {
    let is_other = |letter: char| {
        letter.is_alphanumeric() || letter.is_whitespace() || "()[]（）【】\"'’“”.~～?!。".contains(letter)
    };
    let mut counts: FxHashMap<&str, usize> = FxHashMap::default();
    for run in text.split(is_other).filter(|run| (1..=12).contains(&run.len())) {
        *counts.entry(run).or_default() += 1;
    }
    // Empty cells and marks that only happen to touch make runs too.
    let is_padding = |run: &str| {
        let is_repeated = run.chars().all(|letter| run.starts_with(letter));
        run.starts_with(",,")
            || !(is_repeated || run.ends_with('>') || !run.contains([',', ';', '|', ':', '*']))
    };
    let mut runs: Vec<&str> = counts.keys().copied().filter(|run| !is_padding(run)).collect();
    runs.sort_by_key(|&run| (std::cmp::Reverse(counts[run]), run));
    runs.truncate(6);
    runs
}

/// What stands about once for each field mark may part the cards, as in Quizlet's exports.
fn card_marks<'a>(text: &'a str, field: &'a str, symbols: &'a [&str]) -> impl Iterator<Item = &'a str> {
    let fields = text.matches(field).count();
    let is_a_card_a_line = text.lines().filter(|line| line.contains(field)).count() * 10 >= fields * 9;
    let has_headings = text.contains("\n## ") || text.contains("\n###");
    symbols.iter().copied().chain(["\n\n", "\\n", "\t"]).filter(move |_| !has_headings).filter(
        move |&cards| {
            let count = text.matches(cards).count();
            let ends_lines = cards == "\n\n" || text.matches(&format!("{cards}\n")).count() * 10 > count * 9;
            let is_distinct = !field.contains(cards) && !cards.contains(field);
            let is_crowded = !is_a_card_a_line && text.lines().count() < 2 * count + 2;
            is_distinct && count > 0 && (count + 1) * 10 >= fields * 8 && (ends_lines || is_crowded)
        },
    )
}

fn try_out(text: Text, split: Split, trust: f64, options: &Options) -> Result<Trial, Error> {
    let mut table = split.table(text)?;
    turn_if_sideways(&mut table)?;
    let (layout, _) = lay_out(&table, options)?;
    let applied = apply::words(&table, &layout);
    let has_parted_cells = share(&table.rows().collect::<Vec<_>>(), |row| row.filled().nth(1).is_some());
    let is_by_chance = has_parted_cells < 0.3 && split.fields.mark().is_some() && options.separator.is_none();
    let score = if is_by_chance { 0.0 } else { trust * score(&table, &layout, &applied, &split) };
    Ok(Trial { split, score, entries: applied.entries })
}

/// About one for each word that looks right, less something for the text that is left out.
fn score(table: &Table, layout: &Layout, applied: &Applied, split: &Split) -> f64 {
    let mut terms = FxHashSet::default();
    let mut total = 0.0;
    for entry in &applied.entries {
        let repetition = if terms.insert(&entry.term) { 1.0 } else { 0.6 };
        total += repetition * quality(entry, layout, split);
    }
    let rows = table.sample(0);
    let is_unused = |column: usize| layout.roles.get(column) == Some(&Role::Unused);
    let unused: usize = rows
        .iter()
        .flat_map(|row| (0..row.len).filter(|&column| is_unused(column)).map(|column| row.cell(column).len()))
        .sum();
    let discarded = unused as f64 / table.bytes() as f64;
    let ragged = share(&rows, |row| row.len != layout.width);
    let lost = applied.skipped.iter().filter(|row| row.reason.is_loss()).count();
    // Lines that only seem to belong together leave much of the text out.
    let (for_discards, for_raggedness) = if table.cut == Cut::Look { (0.9, 0.5) } else { (0.05, 0.1) };
    let doubtful = 0.3 * applied.rows_without_separator as f64 + 0.1 * applied.joined.len() as f64;
    let explained = total * (1.0 - for_discards * discarded) * (1.0 - for_raggedness * ragged) - doubtful;
    explained * (1.0 - 0.5 * lost as f64 / (table.len() + 1) as f64)
}

/// 1 for a word that shows no sign of a wrong cut.
fn quality(entry: &Entry, layout: &Layout, split: &Split) -> f64 {
    let Entry { term, meaning, .. } = entry;
    let keeps_scripts =
        Script::of(term) == layout.term.script && Script::of(meaning) == layout.meaning.script;
    let is_mixed = |text: &str| {
        Script::of(text) > Script::Latin
            && outside_brackets(text).filter(|(_, letter)| letter.is_ascii_lowercase()).count() > 1
    };
    let first_word = meaning.split([' ', ',', '-', '\t']).next().unwrap_or("");
    let begins_with_term = first_word.len() > 2
        && first_word.bytes().all(|byte| byte.is_ascii_lowercase())
        && !is_part_of_speech(first_word);
    let has_tight_mark =
        term.as_bytes().windows(2).any(|pair| matches!(pair[0], b',' | b';') && pair[1] != b' ');
    let is_unbalanced = term.matches('(').count() != term.matches(')').count();
    let holds_mark = has_tight_mark
        || is_unbalanced
        || ["|", " - ", " – ", " = ", ": "].iter().any(|mark| term.contains(mark));
    let has_loose_end = |text: &str| {
        text.starts_with([':', '=', '>', '|', ';', '*']) || text.ends_with([':', '=', '|', '-', '*', ';'])
    };
    let faults = [
        (!layout.has_two_scripts(), 0.8),
        (!keeps_scripts, 0.6),
        (is_mixed(term), 0.4),
        (layout.has_two_scripts() && layout.meaning.script > Script::Latin && begins_with_term, 0.5),
        (holds_mark && split.fields.mark() != Some("\t"), 0.5),
        (has_loose_end(term) || has_loose_end(meaning), 0.7),
        (term.len() > 80 || is_part_of_speech(term), 0.5),
    ];
    faults.into_iter().filter(|(is_there, _)| *is_there).map(|(_, factor)| factor).product()
}
