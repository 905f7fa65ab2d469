//! The writing system of a text.

use super::hangul::is_hangul;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Script {
    /// No letters at all.
    None,
    Latin,
    Cyrillic,
    Other,
    /// Chinese characters, and kana.
    Han,
    Hangul,
}

impl Script {
    pub const ALL: [Self; 6] =
        [Self::None, Self::Latin, Self::Cyrillic, Self::Other, Self::Han, Self::Hangul];

    pub fn of_letter(letter: char) -> Self {
        match letter {
            'a'..='z' | 'A'..='Z' => Self::Latin,
            '\0'..='\x7f' => Self::None,
            _ if is_hangul(letter) => Self::Hangul,
            _ if !letter.is_alphabetic() => Self::None,
            '\0'..='\u{36f}' | 'θ' | '\u{1d00}'..='\u{1eff}' | 'Ａ'..='ｚ' => Self::Latin,
            'Ѐ'..='ԯ' => Self::Cyrillic,
            '々'..='ヿ' | '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'.. => Self::Han,
            _ => Self::Other,
        }
    }

    /// Any other script outweighs Latin, which turns up everywhere. What is in brackets counts only if there
    /// is nothing else.
    pub fn of(text: &str) -> Self {
        match outside_brackets(text).map(|(_, letter)| Self::of_letter(letter)).max() {
            None | Some(Self::None) => text.chars().map(Self::of_letter).max().unwrap_or(Self::None),
            Some(found) => found,
        }
    }

    /// The script of most of `texts`.
    pub fn commonest<'a>(texts: impl IntoIterator<Item = &'a str>) -> Self {
        let mut counts = [0; Self::ALL.len()];
        for text in texts {
            counts[Self::of(text) as usize] += 1;
        }
        Self::ALL
            .into_iter()
            .filter(|&script| counts[script as usize] > 0)
            .max_by_key(|&script| counts[script as usize])
            .unwrap_or(Self::None)
    }

    pub fn is_in(self, text: &str) -> bool {
        text.chars().any(|letter| Self::of_letter(letter) == self)
    }
}

pub(crate) fn outside_brackets(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut depth = 0u32;
    text.char_indices().filter(move |&(_, letter)| {
        let before = depth;
        match letter {
            '(' | '[' | '（' | '【' => depth += 1,
            ')' | ']' | '）' | '】' => depth = depth.saturating_sub(1),
            _ => {}
        }
        before == 0 && depth == 0
    })
}
