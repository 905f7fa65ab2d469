//! The two syllabaries of Japanese, and the characters that they spell.

use super::Script;

pub(crate) fn is_kana(letter: char) -> bool {
    matches!(letter, 'ぁ'..='ゖ' | 'ァ'..='ヺ')
}

/// A kanji or a hanzi.
pub(crate) fn is_ideograph(letter: char) -> bool {
    Script::of_letter(letter) == Script::Han && !('぀'..='ヿ').contains(&letter)
}

/// Each katakana lies this far above its hiragana.
const KATAKANA_OFFSET: u32 = 0x60;

pub(super) fn in_hiragana(text: &str) -> String {
    let hiragana = |letter: char| match letter {
        'ァ'..='ヶ' => char::from_u32(u32::from(letter) - KATAKANA_OFFSET).unwrap_or(letter),
        _ => letter,
    };
    text.chars().map(hiragana).collect()
}

/// As `食べる` and `食べた`.
pub(super) fn differ_in_an_ending(first: &str, second: &str) -> bool {
    let stem = first.trim_end_matches(is_kana);
    stem.contains(is_ideograph) && stem == second.trim_end_matches(is_kana)
}
