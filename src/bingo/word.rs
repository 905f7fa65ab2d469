use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// A term with its meaning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    term: Cow<'static, str>,
    meaning: Cow<'static, str>,
}

impl Word {
    /// The word `term`, which means `meaning`.
    pub fn new(term: impl Into<String>, meaning: impl Into<String>) -> Self {
        Self { term: Cow::Owned(term.into()), meaning: Cow::Owned(meaning.into()) }
    }

    /// A word that costs nothing to make or to clone.
    pub(crate) fn built_in(term: &'static str, meaning: &'static str) -> Self {
        Self { term: term.into(), meaning: meaning.into() }
    }

    /// What stands on the board, and what the player types.
    pub fn term(&self) -> &str {
        &self.term
    }

    /// What the term means.
    pub fn meaning(&self) -> &str {
        &self.meaning
    }

    pub(crate) fn add_meaning(&mut self, meaning: &str) {
        self.meaning.to_mut().extend(["; ", meaning]);
    }
}

/// The form in which terms are compared: case, spacing, Unicode form and the style of apostrophe
/// make no difference.
pub(crate) fn fold(text: &str) -> String {
    let is_plain = text.chars().all(|letter| letter.is_ascii() || super::hangul::is_syllable(letter));
    let lower = if is_plain {
        text.to_ascii_lowercase()
    } else {
        text.nfkc().collect::<String>().to_lowercase().replace(['’', '‘', 'ʼ'], "'")
    };
    if !lower.contains(char::is_whitespace) {
        return lower;
    }
    lower.split_whitespace().collect::<Vec<_>>().join(" ")
}
