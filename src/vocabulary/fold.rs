//! The form in which terms are compared.

use unicode_normalization::UnicodeNormalization;

use super::hangul;

/// Case, spacing, Unicode form and the style of apostrophe make no difference.
pub(crate) fn fold(text: &str) -> String {
    let is_plain = text.chars().all(|letter| letter.is_ascii() || hangul::is_syllable(letter));
    let lower = if is_plain {
        text.to_ascii_lowercase()
    } else {
        text.nfkc()
            .collect::<String>()
            .to_lowercase()
            .replace(['’', '‘', 'ʼ'], "'")
            .replace(['\u{200c}', '\u{200d}'], "")
    };
    if !lower.contains(char::is_whitespace) {
        return lower;
    }
    lower.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether one more block from a Korean input method would turn `text` into `goal`, which is folded.
/// `goal` may be Korean, or English that is being typed with the input method left on.
pub(crate) fn lacks_last_syllable(text: &str, goal: &str) -> bool {
    let rest_of = |typed: &str| goal.strip_prefix(&fold(typed)).map(str::trim_start);
    let is_one_syllable = |rest: &str| rest.chars().count() == 1 && rest.chars().all(hangul::is_syllable);
    let is_one_block =
        |rest: &str| (1..=5).contains(&rest.len()) && rest.bytes().all(|key| key.is_ascii_alphabetic());
    rest_of(text).is_some_and(is_one_syllable)
        || (text.contains(hangul::is_hangul) && rest_of(&hangul::keys(text)).is_some_and(is_one_block))
}
