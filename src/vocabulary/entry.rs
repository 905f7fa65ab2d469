//! One word of a list, and the two ways to ask it.

use super::Word;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Direction {
    /// The meaning is shown, and the term is typed.
    #[default]
    Forward,
    /// The term is shown, and the meaning is typed.
    Swapped,
}

impl Direction {
    pub fn swapped_if(is_swapped: bool) -> Self {
        if is_swapped { Self::Swapped } else { Self::Forward }
    }

    pub fn is_swapped(self) -> bool {
        self == Self::Swapped
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Entry {
    pub term: String,
    pub meaning: String,
}

impl Entry {
    pub fn new(term: impl Into<String>, meaning: impl Into<String>) -> Self {
        Self { term: term.into(), meaning: meaning.into() }
    }

    /// The side that is typed.
    pub fn answer(&self, direction: Direction) -> &str {
        match direction {
            Direction::Forward => &self.term,
            Direction::Swapped => &self.meaning,
        }
    }

    /// The side that is shown.
    pub fn clue(&self, direction: Direction) -> &str {
        match direction {
            Direction::Forward => &self.meaning,
            Direction::Swapped => &self.term,
        }
    }

    /// As Bingo has it, where the term is whichever side is typed.
    pub fn word(&self, direction: Direction) -> Word {
        Word::new(self.answer(direction), self.clue(direction))
    }
}
