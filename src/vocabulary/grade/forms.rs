//! The right ways to write an answer, without the differences that no teacher would count.

use unicode_normalization::UnicodeNormalization;

use super::rules::Rules;
use super::senses::{senses, spellings};
use crate::vocabulary::{english, fold, hangul, korean, numbers, shown};

const PLACEHOLDERS: [&str; 22] = [
    "sb",
    "sth",
    "sb.",
    "sth.",
    "s.o.",
    "s.th.",
    "sb/sth",
    "sth/sb",
    "someone",
    "somebody",
    "something",
    "~ing",
    "-ing",
    "v-ing",
    "etw.",
    "jdn.",
    "jdm.",
    "qn",
    "qc",
    "qch",
    "a",
    "b",
];
const POSSESSIVES: [&str; 6] = ["my", "your", "his", "her", "our", "their"];
/// An article changes what these mean.
const NEED_THEIR_ARTICLE: [&str; 3] = ["few", "little", "number of"];

/// Every right way to answer, folded and with its spaces.
pub(super) fn forms(written: &str, rules: Rules) -> Vec<String> {
    let mut forms = listed_forms(written, rules);
    let mut add = |respell: &dyn Fn(&str) -> Option<String>| {
        let others: Vec<String> = forms.iter().filter_map(|form| respell(form)).collect();
        forms.extend(others);
    };
    if rules.is_english {
        add(&english::respelled);
    }
    if rules.is_german {
        add(&without_umlauts);
    }
    add(&|form| numbers::in_figures(form).filter(|figures| rules.takes_lone_figure || figures.contains(' ')));
    forms
}

fn without_umlauts(form: &str) -> Option<String> {
    form.contains(['ä', 'ö', 'ü']).then(|| form.replace('ä', "ae").replace('ö', "oe").replace('ü', "ue"))
}

fn listed_forms(written: &str, rules: Rules) -> Vec<String> {
    if !written.is_empty() && written.chars().all(char::is_alphabetic) {
        return vec![plain(written)];
    }
    let mut forms = vec![plain(written)];
    for sense in senses(written) {
        for spelling in spellings(&plain(&sense)) {
            // In `be about to + 동사원형`, what follows the plus is a note on grammar.
            let bare = spelling.split(" + ").next().unwrap_or(&spelling).trim();
            if bare.contains("one's") {
                forms.extend(POSSESSIVES.iter().map(|whose| bare.replace("one's", whose)));
            }
            forms.extend([without_placeholders(bare), korean::without_blank(bare).to_owned()]);
            forms.extend([bare.to_owned(), spelling.clone()]);
        }
    }
    with_optional_words_left_out(forms, rules)
}

/// What an entry may stand for, in the form that [`forms`] gives.
pub(super) fn readings(typed: &str, rules: Rules) -> Vec<String> {
    let text = plain(typed);
    let mut readings = vec![korean::without_blank(&text).to_owned(), plain(&hangul::keys(typed))];
    if text.contains(' ') {
        readings.push(without_placeholders(text.trim_end_matches([' ', '~'])));
    }
    readings.extend(numbers::in_figures(&text));
    readings.push(text);
    with_optional_words_left_out(readings, rules)
}

fn with_optional_words_left_out(mut forms: Vec<String>, rules: Rules) -> Vec<String> {
    let shorter = |form: &String| {
        [
            if rules.is_english { without_article(form) } else { form }.to_owned(),
            korean::without_particles(form),
        ]
    };
    forms.extend(forms.iter().flat_map(shorter).collect::<Vec<_>>());
    forms.retain(|form| !squeeze(form).is_empty());
    forms.sort_unstable();
    forms.dedup();
    forms
}

/// Forms with one key are one answer.
pub(super) fn key(form: &str) -> String {
    korean::with_plain_ending(squeeze(form))
}

pub(super) fn keys(written: &str) -> Vec<String> {
    forms(shown(written), Rules::ANY).iter().map(|form| key(form)).collect()
}

/// Folded, with the letters that have a second accepted spelling in that one.
fn plain(text: &str) -> String {
    let folded = with_tone_on_second_vowel(fold(text));
    if !folded.contains(['ß', 'ё', 'œ', 'ς']) {
        return folded;
    }
    folded.replace('ß', "ss").replace('ё', "е").replace('œ', "oe").replace('ς', "σ")
}

/// Vietnamese writes both `thủy` and `thuỷ`.
fn with_tone_on_second_vowel(text: String) -> String {
    const TONED: &str = "òóỏõọùúủũụ";
    if text.is_ascii() || !text.contains(|letter| TONED.contains(letter)) {
        return text;
    }
    let mut letters: Vec<char> = text.nfd().collect();
    for at in 0..letters.len() {
        if let ['o', tone, 'a' | 'e', ..] | ['u', tone, 'y', ..] = letters[at..]
            && matches!(tone, '\u{300}' | '\u{301}' | '\u{303}' | '\u{309}' | '\u{323}')
        {
            letters.swap(at + 1, at + 2);
        }
    }
    letters.into_iter().nfc().collect()
}

fn without_article(text: &str) -> &str {
    // `be fond of` is also listed as `fond of`, but `be up` is not `up`.
    if let Some(phrase) =
        ["be ", "to be "].iter().find_map(|be| text.strip_prefix(be)).filter(|rest| rest.contains(' '))
    {
        return phrase;
    }
    let rest = ["to ", "a ", "an ", "the "].iter().find_map(|article| text.strip_prefix(article));
    rest.filter(|rest| !NEED_THEIR_ARTICLE.contains(rest)).unwrap_or(text)
}

/// `remind A of B` gives `remind of`. A lone `a` is a placeholder only beside a `b`.
fn without_placeholders(text: &str) -> String {
    let has_letters = text.split(' ').any(|word| word == "b") && text.split(' ').any(|word| word == "a");
    let is_placeholder = |word: &str| PLACEHOLDERS.contains(&word) && (word.len() > 1 || has_letters);
    let words = text.split(' ').enumerate().filter(|&(place, word)| place == 0 || !is_placeholder(word));
    words.map(|(_, word)| word).collect::<Vec<_>>().join(" ")
}

/// Spaces, hyphens and punctuation are no part of knowing a word. An apostrophe is: `we'll`, `well`.
pub(crate) fn squeeze(text: &str) -> String {
    let is_mark =
        |letter: char| !letter.is_alphanumeric() && " -‐–—~∼〜.,;:!?¡¿…。、·/()[]\"“”«»「」".contains(letter);
    text.replace(is_mark, "")
}
