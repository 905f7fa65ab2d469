/// A term with its meaning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    pub(super) term: String,
    pub(super) meaning: String,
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
}
