//! Answers that are worth another try.

use unicode_normalization::UnicodeNormalization;

use super::forms::squeeze;
use crate::vocabulary::{english, hangul, kana, korean, numbers};

/// The shortest word in which a wrong letter is a slip: in letters, and in Korean syllables.
const SLIP_LETTERS: usize = 5;
const SLIP_SYLLABLES: usize = 3;
const ARTICLES: [&str; 33] = [
    "a", "an", "the", "der", "die", "das", "den", "dem", "ein", "eine", "le", "la", "les", "un", "une", "el",
    "los", "las", "una", "il", "lo", "gli", "uno", "o", "os", "um", "uma", "de", "het", "een", "en", "ett",
    "et",
];
/// What the plural and the cases add in the languages of Europe.
const ENDINGS: [&str; 6] = ["e", "n", "s", "en", "er", "es"];
const SHORTEST_STEM: usize = 4;

/// What an answer that is near has wrong. Where several fit, the last tells most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Slip {
    Spelling,
    Ending,
    Preposition,
    /// A figure, where the word for it is asked.
    Figure,
    /// Hiragana for katakana, or the other way.
    Kana,
    Tone,
    Accent,
    Article,
}

/// `None` if `typed` is not near.
pub(super) fn slip(typed: &str, form: &str) -> Option<Slip> {
    let figures = |text: &str| text.replace(|letter: char| !letter.is_ascii_digit(), "");
    if figures(typed) != figures(form) {
        return (numbers::in_figures(form)? == typed).then_some(Slip::Figure);
    }
    let [bare_typed, bare_form] = [typed, form].map(|text| without_accents(&squeeze(without_article(text))));
    if bare_typed == bare_form {
        let has_same_article = without_accents(&squeeze(typed)) == without_accents(&squeeze(form));
        return Some(if has_same_article { Slip::Accent } else { Slip::Article });
    }
    if kana::in_hiragana(&bare_typed) == kana::in_hiragana(&bare_form) {
        return Some(Slip::Kana);
    }
    if differ_in_a_preposition(typed, form) {
        return Some(Slip::Preposition);
    }
    if english::differ_in_an_ending(typed, form) || differ_in_an_ending(&bare_typed, &bare_form) {
        return Some(Slip::Ending);
    }
    (is_slip(&squeeze(typed), &squeeze(form)) || is_doubled_wrongly(&bare_typed, &bare_form))
        .then_some(Slip::Spelling)
}

/// `typed` ends in a preposition, and `form` in another or in none.
fn differ_in_a_preposition(typed: &str, form: &str) -> bool {
    fn head(text: &str) -> Option<&str> {
        text.rsplit_once(' ').filter(|(_, last)| english::is_preposition(last)).map(|(head, _)| head)
    }
    head(typed).is_some_and(|typed| typed == head(form).unwrap_or(form))
}

fn differ_in_an_ending(typed: &str, form: &str) -> bool {
    let has_ending_too_many = typed.strip_prefix(form).is_some_and(|rest| ENDINGS.contains(&rest));
    (has_ending_too_many && form.len() >= SHORTEST_STEM)
        || korean::differ_in_an_ending(typed, form)
        || kana::differ_in_an_ending(typed, form)
}

/// `die out` has none. `text` must be folded.
pub(crate) fn without_article(text: &str) -> &str {
    let rest = text.split_once(' ').filter(|(first, _)| ARTICLES.contains(first)).map(|(_, rest)| rest);
    rest.or(text.strip_prefix("l'")).filter(|rest| !english::is_function_word(rest)).unwrap_or(text)
}

pub(crate) fn without_accents(text: &str) -> String {
    text.nfd().filter(|letter| !('\u{300}'..='\u{36f}').contains(letter)).nfc().collect()
}

fn is_slip(typed: &str, form: &str) -> bool {
    let is_korean = form.contains(hangul::is_hangul);
    let shortest = if is_korean { SLIP_SYLLABLES } else { SLIP_LETTERS };
    if form.chars().count() < shortest
        || typed.len().abs_diff(form.len()) > 4
        || is_korean != typed.contains(hangul::is_hangul)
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
