//! One word of a list, and the two ways to ask it.

use std::borrow::Cow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::clean::clean;
use super::kana;
use super::word::Word;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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

    pub fn opposite(self) -> Self {
        Self::swapped_if(!self.is_swapped())
    }

    pub fn is_swapped(self) -> bool {
        self == Self::Swapped
    }
}

/// The texts that an entry lacks are empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Entry {
    pub term: String,
    pub meaning: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unit: Option<Arc<str>>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub reading: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub example: String,
    /// Of the example.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub translation: String,
    /// Of the term.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub synonyms: String,
}

/// A question shows and grades only so much of a text, and takes only so much of an answer.
const MAX_LETTERS: usize = 1000;

pub(crate) fn shown(text: &str) -> &str {
    text.char_indices().nth(MAX_LETTERS).map_or(text, |(at, _)| &text[..at])
}

impl Entry {
    pub fn new(term: impl Into<String>, meaning: impl Into<String>) -> Self {
        Self { term: term.into(), meaning: meaning.into(), ..Self::default() }
    }

    /// Makes it safe to show, where it has not come from the reading of a list.
    pub fn clean(&mut self) {
        for text in self.texts_mut() {
            if let Cow::Owned(cleaned) = clean(text) {
                *text = cleaned;
            }
        }
        self.unit = self.unit.as_deref().map(|unit| clean(unit).into());
    }

    /// With no more of each text than a question shows.
    pub fn shown(&self) -> Self {
        let mut entry = self.clone();
        for text in entry.texts_mut() {
            text.truncate(shown(text).len());
        }
        entry
    }

    fn texts_mut(&mut self) -> [&mut String; 6] {
        let Self { term, meaning, reading, example, translation, synonyms, unit: _ } = self;
        [term, meaning, reading, example, translation, synonyms]
    }

    /// Takes what it lacks from another row of the same word.
    pub fn fill_from(&mut self, other: &Self) {
        if self.reading.is_empty() {
            self.reading.clone_from(&other.reading);
        }
        if self.synonyms.is_empty() {
            self.synonyms.clone_from(&other.synonyms);
        }
        if self.example.is_empty() {
            self.example.clone_from(&other.example);
            self.translation.clone_from(&other.translation);
        }
    }

    /// A voice has to guess how kanji are read, if it knows them at all, so it gets their kana.
    pub fn spoken(&self) -> &str {
        let is_read_in_kana =
            self.reading.contains(kana::is_kana) && !self.reading.contains(kana::is_ideograph);
        shown(if is_read_in_kana && self.term.contains(kana::is_ideograph) {
            &self.reading
        } else {
            &self.term
        })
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

    pub fn clue_mut(&mut self, direction: Direction) -> &mut String {
        match direction {
            Direction::Forward => &mut self.meaning,
            Direction::Swapped => &mut self.term,
        }
    }

    /// As Bingo has it, where the term is whichever side is typed.
    pub fn word(&self, direction: Direction) -> Word {
        Word::new(self.answer(direction), self.clue(direction))
    }
}
