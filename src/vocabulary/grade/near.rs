//! Answers that are worth another try.

use unicode_normalization::UnicodeNormalization;

use super::forms::squeeze;
use crate::vocabulary::{english, hangul, korean};

/// The shortest word in which a wrong letter is a slip: in letters, and in Korean syllables.
const SLIP_LETTERS: usize = 5;
const SLIP_SYLLABLES: usize = 3;
const ARTICLES: [&str; 33] = [
    "a", "an", "the", "der", "die", "das", "den", "dem", "ein", "eine", "le", "la", "les", "un", "une", "el",
    "los", "las", "una", "il", "lo", "gli", "uno", "o", "os", "um", "uma", "de", "het", "een", "en", "ett",
    "et",
];

pub(super) fn is_near(typed: &str, form: &str) -> bool {
    let [bare_typed, bare_form] = [typed, form].map(|text| without_accents(&squeeze(without_article(text))));
    bare_typed == bare_form
        || typed == form.replace('ä', "ae").replace('ö', "oe").replace('ü', "ue")
        || is_slip(&squeeze(typed), &squeeze(form))
        || is_doubled_wrongly(&bare_typed, &bare_form)
        || english::differ_in_an_ending(typed, form)
        || korean::differ_in_an_ending(&bare_typed, &bare_form)
}

/// `die out` has none.
fn without_article(text: &str) -> &str {
    let rest = text.split_once(' ').filter(|(first, _)| ARTICLES.contains(first)).map(|(_, rest)| rest);
    rest.or(text.strip_prefix("l'")).filter(|rest| !english::is_function_word(rest)).unwrap_or(text)
}

fn without_accents(text: &str) -> String {
    text.nfd().filter(|letter| !('\u{300}'..='\u{36f}').contains(letter)).nfc().collect()
}

fn is_slip(typed: &str, form: &str) -> bool {
    let is_korean = form.contains(hangul::is_hangul);
    let shortest = if is_korean { SLIP_SYLLABLES } else { SLIP_LETTERS };
    if form.chars().count() < shortest
        || typed.len().abs_diff(form.len()) > 4
        || is_korean != typed.contains(hangul::is_hangul)
        // A wrong figure is no slip.
        || !form.contains(char::is_alphabetic)
    {
        return false;
    }
    // In Korean, a letter is one key and not a whole syllable.
    strsim::osa_distance(&hangul::keys(typed), &hangul::keys(form)) == 1
}

/// `neccesary` has one double letter in the wrong place.
fn is_doubled_wrongly(typed: &str, form: &str) -> bool {
    let single = |text: &str| {
        let mut letters: Vec<char> = text.chars().collect();
        letters.dedup();
        letters
    };
    let is_spelled = form.len() >= SLIP_LETTERS && form.bytes().all(|letter| letter.is_ascii_alphabetic());
    is_spelled && typed.len().abs_diff(form.len()) <= 2 && single(typed) == single(form)
}
