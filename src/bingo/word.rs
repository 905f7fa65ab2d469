use unicode_normalization::UnicodeNormalization;

/// A term with its meaning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    term: String,
    meaning: String,
}

impl Word {
    /// The word `term`, which means `meaning`.
    pub fn new(term: impl Into<String>, meaning: impl Into<String>) -> Self {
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
        self.meaning.push_str("; ");
        self.meaning.push_str(meaning);
    }
}

/// The form in which terms are compared: case, spacing, Unicode form and the style of apostrophe
/// make no difference.
pub(crate) fn fold(text: &str) -> String {
    let is_plain = text.chars().all(|letter| letter.is_ascii() || super::hangul::is_syllable(letter));
    let lower = match is_plain {
        true => text.to_ascii_lowercase(),
        false => text.nfkc().collect::<String>().to_lowercase().replace(['’', '‘', 'ʼ'], "'"),
    };
    if !lower.contains(char::is_whitespace) {
        return lower;
    }
    lower.split_whitespace().collect::<Vec<_>>().join(" ")
}
