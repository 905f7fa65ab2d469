//! The right ways to write an answer, without the differences that no teacher would count.

use super::senses::{senses, spellings};
use crate::vocabulary::{fold, hangul, korean};

const PLACEHOLDERS: [&str; 16] = [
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
    "a",
    "b",
];
const POSSESSIVES: [&str; 6] = ["my", "your", "his", "her", "our", "their"];
/// An article changes what these mean.
const NEED_THEIR_ARTICLE: [&str; 3] = ["few", "little", "number of"];

/// Every right way to answer, folded and with its spaces.
pub(super) fn forms(written: &str) -> Vec<String> {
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
    with_optional_words_left_out(forms)
}

/// What an entry may stand for, in the form that [`forms`] gives.
pub(super) fn readings(typed: &str) -> Vec<String> {
    let text = plain(typed);
    let readings = vec![korean::without_blank(&text).to_owned(), plain(&hangul::keys(typed)), text];
    with_optional_words_left_out(readings)
}

fn with_optional_words_left_out(mut forms: Vec<String>) -> Vec<String> {
    let shorter = |form: &String| [without_article(form).to_owned(), korean::without_particles(form)];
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
    forms(written).iter().map(|form| key(form)).collect()
}

/// Folded, with the letters that have a second accepted spelling in that one.
fn plain(text: &str) -> String {
    let folded = fold(text);
    if !folded.contains(['ß', 'ё', 'œ', 'ς']) {
        return folded;
    }
    folded.replace('ß', "ss").replace('ё', "е").replace('œ', "oe").replace('ς', "σ")
}

fn without_article(text: &str) -> &str {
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
