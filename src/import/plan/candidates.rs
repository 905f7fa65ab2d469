//! The ways in which a text with no grammar could be split, each with how far it is trusted.

use rustc_hash::FxHashMap;

use super::profile::{MOST, share};
use crate::import::looks::boundary::pieces;
use crate::import::looks::lines::is_decoration;
use crate::import::options::Separator;
use crate::import::split::{Split, alternates, has_labels};
use crate::import::text::Text;

// Trust multiplies a split's score. The less often words hold a mark, the more it is trusted. Steps of a
// hundredth only order splits that give equally good words.
/// Nobody types a tab inside a word, so it wins even with a fault in every fifth row.
const TAB: f64 = 1.2;
/// A bar, a dash between spaces, or several signs together: they are typed to part things.
const DELIBERATE: f64 = 1.02;
/// Sentences and senses have these too.
const PUNCTUATION: f64 = 1.0;
/// The commonest punctuation of all.
const COMMA: f64 = 0.99;
/// Blank lines, indents and runs of spaces also just lay a page out.
const LAYOUT: f64 = 0.95;
/// Any two lines alternate.
const ALTERNATION: f64 = 0.93;
/// A single sign that may stand for a word, as `~` does.
const RARE_SIGN: f64 = 0.9;
/// It would cut at any mark too, but into two cells only, so a mark that works goes first.
const CHANGE_OF_SCRIPT: f64 = 0.85;
/// Hyphens and slashes are parts of words, and count only where the script does not change.
const IN_WORDS: f64 = 0.8;
/// A variant of a mark has to give better words than the plain one.
const VARIANT: f64 = 0.98;

const MARKS: [(&str, f64); 14] = [
    ("\t", TAB),
    ("|", DELIBERATE),
    (" - ", DELIBERATE),
    (" – ", DELIBERATE),
    (" — ", DELIBERATE),
    (";", PUNCTUATION),
    ("；", PUNCTUATION),
    ("=", PUNCTUATION),
    (":", PUNCTUATION),
    ("：", PUNCTUATION),
    (",", COMMA),
    ("，", COMMA),
    (" ~ ", RARE_SIGN),
    (" / ", IN_WORDS),
];
const SIGNS_IN_WORDS: [&str; 10] = ["-", "/", "_", "&", "+", "*", "**", "·", "・", "、"];
/// A mark is tried if this share of the lines has it. Headings and examples may take the rest.
const COMMON: f64 = 0.25;
/// Two counts are the same but for a few odd rows if one is this share of the other.
const ABOUT_AS_MANY: f64 = 0.8;
const SYMBOLS_TRIED: usize = 6;
const MAX_SYMBOL_BYTES: usize = 12;

pub(super) struct Candidate {
    pub split: Split,
    pub trust: f64,
}

impl Candidate {
    fn new(fields: Separator, trust: f64) -> Self {
        Self { split: Split { fields, cards: None }, trust }
    }

    /// Whether ordinary text is full of such cuts.
    pub fn is_weak(&self) -> bool {
        self.trust < COMMA * VARIANT
    }
}

pub(super) fn candidates(text: Text, given: Option<&Separator>) -> Vec<Candidate> {
    // Fields that have names leave nothing to guess.
    if given.is_none() && has_labels(text) {
        return vec![Candidate::new(Separator::Labels, DELIBERATE)];
    }
    let lines: Vec<&str> = text.body.lines().filter(|line| !is_decoration(line)).collect();
    let symbols = symbols(text.body);
    let marks = marks(&symbols, &lines);
    let mut found: Vec<Candidate> = Vec::new();
    for &(mark, trust) in &marks {
        found.push(Candidate::new(Separator::Mark(mark.into()), trust));
        found.extend(variant(mark, text.body).map(|fields| Candidate::new(fields, trust * VARIANT)));
    }
    found.extend(without_marks(text, &lines));
    found.extend(given.map(|given| Candidate::new(given.clone(), DELIBERATE)));
    for (mark, trust) in marks {
        found.extend(card_marks(text.body, mark, &symbols).map(|cards| Candidate {
            split: Split { fields: Separator::Mark(mark.into()), cards: Some(cards.to_owned()) },
            trust: trust * VARIANT,
        }));
    }
    found
}

fn marks<'a>(symbols: &[&'a str], lines: &[&str]) -> Vec<(&'a str, f64)> {
    let trust = |symbol: &str| match symbol.len() {
        _ if SIGNS_IN_WORDS.contains(&symbol) => IN_WORDS,
        1 => RARE_SIGN,
        _ => DELIBERATE,
    };
    let unknown = symbols.iter().filter(|symbol| !MARKS.iter().any(|(mark, _)| mark == *symbol));
    let all = MARKS.into_iter().chain(unknown.map(|&symbol| (symbol, trust(symbol))));
    all.filter(|(mark, _)| is_common(mark, lines)).collect()
}

fn variant(mark: &str, text: &str) -> Option<Separator> {
    match mark {
        "\t" if text.contains("\t\t") => Some(Separator::Runs(mark.into())),
        "," | ";" if text.contains(&format!("{mark} ")) => Some(Separator::Tight(mark.into())),
        _ => None,
    }
}

fn without_marks(text: Text, lines: &[&str]) -> impl Iterator<Item = Candidate> {
    /// A line with more commas than this is a row of a table, and not two words.
    const MOST_COMMAS: usize = 2;
    let has_several = |line: &&str| {
        pieces(line).len() > 1
            && !line.contains(['|', '\t'])
            && line.matches([',', ';']).count() <= MOST_COMMAS
    };
    let body = text.body;
    let others = [
        (Separator::Runs("  ".into()), is_common("  ", lines), LAYOUT),
        (Separator::Outline, body.contains("\n  ") || body.contains("\n\t"), LAYOUT),
        (Separator::Script, true, CHANGE_OF_SCRIPT),
        (Separator::Scripts, share(lines, has_several) > MOST, CHANGE_OF_SCRIPT),
        (Separator::Headings, body.contains("\n#"), PUNCTUATION),
        (Separator::Blocks, body.trim().contains("\n\n"), LAYOUT),
        (Separator::Lines, alternates(text), ALTERNATION),
    ];
    others.into_iter().filter(|other| other.1).map(|(separator, _, trust)| Candidate::new(separator, trust))
}

fn is_common(mark: &str, lines: &[&str]) -> bool {
    share(lines, |line| line.trim_matches(' ').contains(mark)) > COMMON
}

/// The commonest runs of punctuation that could part something.
fn symbols(text: &str) -> Vec<&str> {
    let is_other = |letter: char| {
        letter.is_alphanumeric() || letter.is_whitespace() || "()[]（）【】\"'’“”.~～?!。".contains(letter)
    };
    let mut counts: FxHashMap<&str, usize> = FxHashMap::default();
    for run in text.split(is_other).filter(|run| (1..=MAX_SYMBOL_BYTES).contains(&run.len())) {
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
    runs.truncate(SYMBOLS_TRIED);
    runs
}

/// What stands about once for each field mark may part the cards, as in Quizlet's exports.
fn card_marks<'a>(text: &'a str, field: &'a str, symbols: &'a [&str]) -> impl Iterator<Item = &'a str> {
    let is_about = |count: usize, goal: usize| count as f64 >= ABOUT_AS_MANY * goal as f64;
    let fields = text.matches(field).count();
    let is_a_card_a_line = is_about(text.lines().filter(|line| line.contains(field)).count(), fields);
    let has_headings = text.contains("\n## ") || text.contains("\n###");
    symbols.iter().copied().chain(["\n\n", "\\n", "\t"]).filter(move |&cards| {
        let count = text.matches(cards).count();
        let ends_lines = cards == "\n\n" || is_about(text.matches(&format!("{cards}\n")).count(), count);
        let is_distinct = !field.contains(cards) && !cards.contains(field);
        // A card has a line or two at most.
        let is_crowded = !is_a_card_a_line && text.lines().count() < 2 * (count + 1);
        !has_headings && is_distinct && count > 0 && is_about(count + 1, fields) && (ends_lines || is_crowded)
    })
}
