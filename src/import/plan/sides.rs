//! Scores every pair of columns as term and meaning.

use super::profile::{MOST, NEARLY_ALL, Profile, SOME};
use crate::import::looks::names::{self, Name};
use crate::import::looks::sounds::sound_alike;
use crate::import::options::{Options, Role};
use crate::vocabulary::Script;

// What people say. A choice outweighs a header, and a header that names the meaning outweighs all looks.
const CHOSEN: i32 = 10_000;
const NAMED_AS_THE_MEANING: i32 = 1000;
const NAMED_AS_WHAT_IS_LEARNED: i32 = 1000;
/// `Word` or `Front`. It outweighs any one fault but being no words at all.
const NAMED_AS_A_SIDE: i32 = 30;
/// A little less, as a language also names the column of its examples.
const NAMED_AS_A_LANGUAGE: i32 = 25;
const NAMED_AS_SOMETHING_ELSE: i32 = -30;
/// The later of two equal titles is in a block further right.
const TITLE_REPEATED: i32 = -50;

/// The examples are about it. It makes up for some of what its pair loses when a definition quotes it too.
const QUOTED: i32 = 10;

// Faults of one column, from those that rule it out to those that real sides often have.
/// Numbers, IDs, parts of speech, headings, or one placeholder all the way down.
const NO_WORDS: i32 = -40;
const PRONUNCIATIONS: i32 = -30;
/// Pinyin or kana is a side only where nothing else is.
const SPELLING_OF_ANOTHER: i32 = -25;
/// A topic. With a row for each sense, terms repeat too, but their examples quote them.
const REPEATING: i32 = -20;
/// Taken once when a quarter of the cells are empty, and again when two thirds are.
const GAPS: i32 = -12;
/// More often examples than definitions.
const SENTENCES: i32 = -15;
/// Between columns that are alike, people put the main ones first. This only breaks ties.
const EACH_COLUMN_TO_THE_RIGHT: i32 = -1;

// Two columns together.
/// A translation is the usual meaning, and beats a synonym or a definition.
const TWO_SCRIPTS: i32 = 10;
/// Among translations, those between English and Korean are what most of our lists are for.
const ONE_IS_HANGUL: i32 = 5;
const ONE_IS_LATIN: i32 = 3;
/// Two meanings, two spellings of one sound, or a word and its example.
const ONE_THING_TWICE: i32 = -20;
/// A word and its plural or its past. Less, as related languages share their stems too.
const FORMS_OF_ONE_WORD: i32 = -15;

/// Pairs that only their places tell apart, by this many columns, are in doubt.
const CLOSE: i32 = 2;
/// Only this many of the best columns are tried with each other.
const CONTENDERS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pair {
    pub term: usize,
    pub meaning: usize,
}

/// The best pair that `options` allow, and those that are close behind.
pub(super) fn pairs(profiles: &[Profile], options: &Options) -> Vec<Pair> {
    if let [Some(term), Some(meaning)] = [Role::Term, Role::Meaning].map(|role| options.column(role)) {
        return vec![Pair { term, meaning }];
    }
    let is_free = |profile: &&Profile| match options.roles.get(&profile.column) {
        Some(role) => matches!(role, Role::Term | Role::Meaning),
        None => could_be_a_side(profile),
    };
    let mut sides: Vec<(i32, &Profile)> =
        profiles.iter().filter(is_free).map(|side| (side_score(side, profiles, options), side)).collect();
    sides.sort_by_key(|&(score, side)| (!is_said_to_mean(side), -score));
    sides.truncate(CONTENDERS);
    let mut scored: Vec<(i32, Pair)> = Vec::new();
    for (place, &(score, first)) in sides.iter().enumerate() {
        let partners = sides[place + 1..].iter().filter(|(_, second)| !spans_blocks(first, second, profiles));
        for &(other_score, second) in partners {
            scored.push((score + other_score + pair_score(first, second), orient(first, second, options)));
        }
    }
    scored.sort_by_key(|&(score, _)| -score);
    let best = scored.first().map_or(0, |best| best.0);
    scored.into_iter().take_while(|(score, _)| best - score <= CLOSE).map(|(_, pair)| pair).collect()
}

fn could_be_a_side(profile: &Profile) -> bool {
    // A Korean list may teach the words 명사 and 동사.
    let is_tags = profile.is_tags && (profile.script == Script::Latin || profile.repeats());
    let is_named = profile.name.is_some_and(Name::is_side);
    let is_figures = || profile.cells.iter().any(|cell| cell.parse::<u64>().is_ok());
    if profile.script == Script::None { is_named && is_figures() } else { is_named || !is_tags }
}

/// Whether the title of the left one comes again before the right one.
fn spans_blocks(first: &Profile, second: &Profile, profiles: &[Profile]) -> bool {
    let (left, right) = (&profiles[first.column.min(second.column)], first.column.max(second.column));
    let mut between = profiles[left.column + 1..right].iter();
    left.name.is_some_and(Name::is_side) && between.any(|other| other.title == left.title)
}

fn is_said_to_mean(side: &Profile) -> bool {
    side.name == Some(names::KOREAN) || (side.is_named(Role::Meaning) && names::says_meaning(side.title))
}

/// Of a table with several languages, the column of that one is a side.
fn is_being_learned(side: &Profile, options: &Options) -> bool {
    let languages = options.learning.as_ref().zip(names::language(side.title));
    languages.is_some_and(|(learning, named)| learning.code() == named.code())
}

fn total<const N: usize>(evidence: [(bool, i32); N]) -> i32 {
    evidence.into_iter().filter(|(holds, _)| *holds).map(|(_, points)| points).sum()
}

fn side_score(side: &Profile, profiles: &[Profile], options: &Options) -> i32 {
    let by_name = match side.name {
        _ if options.roles.contains_key(&side.column) => CHOSEN,
        Some(Name::Language(_)) if is_being_learned(side, options) => NAMED_AS_WHAT_IS_LEARNED,
        Some(Name::Role(Role::Term | Role::Meaning)) => NAMED_AS_A_SIDE,
        Some(Name::Language(_)) => NAMED_AS_A_LANGUAGE,
        Some(Name::Role(_)) => NAMED_AS_SOMETHING_ELSE,
        None => 0,
    };
    let is_repeated =
        !side.title.is_empty() && profiles[..side.column].iter().any(|other| other.shares_title(side));
    let is_placeholder = side.repeats() && side.cells.iter().all(|cell| *cell == side.cells[0]);
    let is_quoted = profiles.iter().any(|other| other.is_sentences && side.is_quoted_by(other));
    let by_look = total([
        (is_quoted, QUOTED),
        (is_repeated, TITLE_REPEATED),
        (side.is_apparatus() || is_placeholder, NO_WORDS),
        (side.is_sounds, PRONUNCIATIONS),
        (side.spells_one_of(profiles), SPELLING_OF_ANOTHER),
        (side.repeats() && !is_quoted, REPEATING),
        (side.fill < NEARLY_ALL, GAPS),
        (side.fill < SOME, GAPS),
        (side.is_sentences, SENTENCES),
    ]);
    by_name + by_look + EACH_COLUMN_TO_THE_RIGHT * side.column as i32
}

fn pair_score(first: &Profile, second: &Profile) -> i32 {
    /// Forms of one word begin with as many letters in common.
    const STEM_LETTERS: usize = 3;
    let scripts = [first.script, second.script];
    let has_two_scripts = first.script != second.script;
    let share_stem =
        |one: &str, other: &str| one.chars().take(STEM_LETTERS).eq(other.chars().take(STEM_LETTERS));
    total([
        (is_said_to_mean(first) || is_said_to_mean(second), NAMED_AS_THE_MEANING),
        (has_two_scripts, TWO_SCRIPTS),
        (has_two_scripts && scripts.contains(&Script::Hangul), ONE_IS_HANGUL),
        (has_two_scripts && scripts.contains(&Script::Latin), ONE_IS_LATIN),
        (first.name.is_some() && first.name == second.name, ONE_THING_TWICE),
        (first.agreement(second, sound_alike) > NEARLY_ALL, ONE_THING_TWICE),
        (first.is_quoted_by(second) || second.is_quoted_by(first), ONE_THING_TWICE),
        (first.agreement(second, share_stem) > MOST, FORMS_OF_ONE_WORD),
    ])
}

/// A choice decides which side is the meaning, or a header that says so. Else Latin script is the term, and
/// Hangul the meaning. Within one script other names decide, then a far greater length, and then the order.
fn orient(first: &Profile, second: &Profile, options: &Options) -> Pair {
    /// A definition has at least this many letters, and this many times those of its term.
    const DEFINITION_LETTERS: usize = 20;
    const TIMES_LONGER: usize = 3;
    let rank = |side: &Profile, other: &Profile| {
        let by_choice = place(options.roles.get(&side.column).copied());
        let by_script = match side.script {
            Script::Latin => 0,
            Script::Hangul => 2,
            _ => 1,
        };
        let by_name = (!side.is_named(Role::Term), place(names::role(side.title)));
        let is_definition = side.median_length > DEFINITION_LETTERS.max(TIMES_LONGER * other.median_length);
        (by_choice, names::says_meaning(side.title), by_script, by_name, is_definition, side.column)
    };
    let (term, meaning) =
        if rank(first, second) < rank(second, first) { (first, second) } else { (second, first) };
    Pair { term: term.column, meaning: meaning.column }
}

/// Terms sort first, and meanings last.
fn place(role: Option<Role>) -> u8 {
    match role {
        Some(Role::Term) => 0,
        Some(Role::Meaning) => 2,
        _ => 1,
    }
}
