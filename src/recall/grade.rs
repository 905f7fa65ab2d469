//! Grades a typed answer as a fair teacher would.

use crate::bingo::{Match, Rejection, Side, Word, WordId};
use crate::vocabulary::{fold, hangul};

/// The shortest word in which a slip is forgiven: in letters, and in Korean syllables.
const SLIP_LETTERS: usize = 5;
const SLIP_SYLLABLES: usize = 3;
/// Each bracket doubles the forms of a term; later ones are only left out.
const MAX_BRACKETS: usize = 3;
const MAX_ALTERNATIVES: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Right(WordId),
    /// Right but for one letter.
    Slip(WordId),
    /// A word of the list that is not on the board, which strict rules let the player call.
    Elsewhere(WordId),
    Wrong(Rejection),
}

/// `aim` is the word under the cursor. It wins where an answer fits several cells.
pub(crate) fn grade(play: &Match, text: &str, aim: Option<WordId>) -> Verdict {
    let named = match play.judge(text) {
        Ok(id) if play.unmarked().any(|unmarked| unmarked == id) => return Verdict::Right(id),
        Err(rejection @ (Rejection::Empty | Rejection::OutOfTurn)) => return Verdict::Wrong(rejection),
        _ => readings(text),
    };
    let mut open: Vec<WordId> = play.unmarked().collect();
    open.sort_by_key(|&id| Some(id) != aim);
    let is_named = |word: &Word| forms(word.term()).iter().any(|form| named.contains(form));
    if let Some(&id) = open.iter().find(|&&id| is_named(play.word(id))) {
        return Verdict::Right(id);
    }
    if let Some(other) = play.words().iter().position(is_named) {
        return another_word(play, other as WordId, &open);
    }
    let is_slip_of = |id: WordId| {
        forms(play.word(id).term()).iter().any(|form| named.iter().any(|typed| is_slip(typed, form)))
    };
    open.into_iter()
        .find(|&id| is_slip_of(id))
        .map_or(Verdict::Wrong(Rejection::Unknown(None)), Verdict::Slip)
}

/// The answer is a word of the list, but no unmarked one. That is right only for a synonym with no
/// cell of its own.
fn another_word(play: &Match, other: WordId, open: &[WordId]) -> Verdict {
    let has_cell = play.game().board(Side::Player).find(other).is_some();
    match open.iter().find(|&&id| !has_cell && share_meaning(play.word(id), play.word(other))) {
        Some(&id) => Verdict::Right(id),
        None => play.admit(other).map_or_else(Verdict::Wrong, Verdict::Elsewhere),
    }
}

pub(crate) fn share_meaning(first: &Word, second: &Word) -> bool {
    meaning_key(first) == meaning_key(second)
}

pub(super) fn meaning_key(word: &Word) -> String {
    squeeze(&fold(word.meaning()))
}

/// Whether `text` is one of the ways to write `written`.
pub(crate) fn matches(text: &str, written: &str) -> bool {
    let typed = readings(text);
    forms(written).iter().any(|form| typed.contains(form))
}

/// Whether `text` lacks only the last block from a Korean input method to be an answer.
pub(crate) fn awaits_syllable(play: &Match, text: &str) -> bool {
    let typed: String = text.chars().filter(|letter| letter.is_alphanumeric()).collect();
    play.unmarked()
        .flat_map(|id| forms(play.word(id).term()))
        .any(|form| crate::vocabulary::lacks_last_syllable(&typed, &form))
}

/// What an entry may stand for, in the form that [`forms`] gives.
fn readings(text: &str) -> Vec<String> {
    let readings = [fold(text), fold(&hangul::keys(text))];
    readings
        .iter()
        .flat_map(|reading| [squeeze(reading), squeeze(without_article(reading))])
        .filter(|reading| !reading.is_empty())
        .collect()
}

/// Every right way to answer with `term`.
fn forms(term: &str) -> Vec<String> {
    let mut forms = Vec::new();
    for spelled in with_and_without_brackets(&fold(term), MAX_BRACKETS) {
        for alternative in alternatives(&spelled) {
            let alternative = without_label(alternative.trim());
            // In `be about to + 동사원형`, what follows the plus is a note on grammar.
            let bare = alternative.split(" + ").next().unwrap_or(alternative);
            forms.extend([alternative, bare, without_article(bare), without_particle(bare)].map(squeeze));
        }
    }
    forms.retain(|form| !form.is_empty());
    forms.dedup();
    forms
}

fn with_and_without_brackets(text: &str, brackets: usize) -> Vec<String> {
    let bracket =
        text.split_once(['(', '[']).and_then(|(head, rest)| Some((head, rest.split_once([')', ']'])?)));
    let Some((head, (inside, tail))) = bracket else { return vec![text.to_owned()] };
    if brackets == 0 {
        return vec![text.split([')', ']']).filter_map(|part| part.split(['(', '[']).next()).collect()];
    }
    // A comma inside brackets starts no alternative.
    let inside = inside.replace([',', ';', '/'], " ");
    let tails = with_and_without_brackets(tail, brackets - 1);
    tails.iter().flat_map(|tail| [format!("{head}{tail}"), format!("{head}{inside}{tail}")]).collect()
}

/// The whole, its parts between commas and slashes, and `look into` for `look at/into`.
fn alternatives(text: &str) -> Vec<String> {
    let is_figure = text
        .as_bytes()
        .windows(3)
        .any(|three| three[0].is_ascii_digit() && b",/".contains(&three[1]) && three[2].is_ascii_digit());
    let mut found = vec![text.to_owned()];
    for part in text.split([',', ';']).filter(|_| !is_figure).take(MAX_ALTERNATIVES) {
        found.extend(part.split('/').take(MAX_ALTERNATIVES).map(str::to_owned));
        let Some(choice) = part.split(' ').find(|word| word.trim_matches('/').contains('/')) else {
            continue;
        };
        found.extend(choice.split('/').take(MAX_ALTERNATIVES).map(|word| part.replacen(choice, word, 1)));
    }
    found
}

fn without_article(text: &str) -> &str {
    ["to ", "a ", "an ", "the "].iter().find_map(|article| text.strip_prefix(article)).unwrap_or(text)
}

/// Drops the `v.` or `2.` in front of a meaning.
fn without_label(text: &str) -> &str {
    let is_label = |label: &str| {
        ["n", "v", "a", "ad", "adj", "adv", "vt", "vi", "prep"].contains(&label)
            || label.parse::<u8>().is_ok()
    };
    text.split_once(". ").filter(|(label, _)| is_label(label)).map_or(text, |(_, rest)| rest)
}

/// In `~에 의존하다`, the particle belongs to the blank.
fn without_particle(text: &str) -> &str {
    let is_particle =
        |word: &str| ["을", "를", "에", "에게", "와", "과", "로", "으로", "의", "이", "가"].contains(&word);
    text.strip_prefix('~')
        .and_then(|rest| rest.split_once(' '))
        .filter(|(word, _)| is_particle(word))
        .map_or(text, |(_, rest)| rest)
}

/// Spaces, hyphens and punctuation are no part of knowing a word. An apostrophe is: `we'll`, `well`.
fn squeeze(text: &str) -> String {
    text.replace(|letter: char| " -~∼〜.,;:!?…。/()[]\"".contains(letter), "")
}

fn is_slip(typed: &str, form: &str) -> bool {
    let shortest = if form.contains(hangul::is_hangul) { SLIP_SYLLABLES } else { SLIP_LETTERS };
    if form.chars().count() < shortest
        || typed.len().abs_diff(form.len()) > 4
        || form.contains(hangul::is_hangul) != typed.contains(hangul::is_hangul)
    {
        return false;
    }
    // In Korean, a letter is one key and not a whole syllable.
    strsim::osa_distance(&hangul::keys(typed), &hangul::keys(form)) == 1
}
