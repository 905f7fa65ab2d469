//! What is known of one word in one direction.

use fsrs::MemoryState;
use serde::{Deserialize, Serialize};

use crate::calendar::Day;
use crate::vocabulary::{Direction, Word, fold};

/// A word that can rest for this many days is known.
const KNOWN_DAYS: i32 = 7;

/// What progress is filed under: the list's term, which outlives edits to the meaning.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Key {
    pub word: String,
    pub direction: Direction,
}

impl Key {
    /// For a word that was made in `direction`.
    pub fn of(word: &Word, direction: Direction) -> Self {
        let term = if direction.is_swapped() { word.meaning() } else { word.term() };
        Self { word: fold(term), direction }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Grade {
    Missed,
    /// Right with a slip or a first letter.
    Hard,
    Good,
    /// No answer of its own: it turns the word's last miss into `Good`.
    Overruled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Answer {
    pub grade: Grade,
    pub day: Day,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    New,
    Learning,
    Known,
    Due,
}

/// It follows from the word's answers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Card {
    pub memory: MemoryState,
    pub last_day: Day,
    pub due_day: Day,
    pub answers: u32,
    pub misses: u32,
    /// Some answer was stored under a wrong clock.
    pub is_misdated: bool,
}

impl Card {
    /// An answer from the future was stored under a wrong clock, and gives no rest.
    pub fn is_due(&self, today: Day) -> bool {
        self.due_day <= today || is_ahead(self.last_day, today)
    }

    pub fn rest(&self) -> i32 {
        self.due_day.since(self.last_day)
    }
}

/// Travel to the west can put one day ahead of the clock, but not two.
pub(super) fn is_ahead(day: Day, today: Day) -> bool {
    day > today + 1
}

impl Stage {
    pub fn of(card: Option<&Card>, today: Day) -> Self {
        match card {
            None => Self::New,
            Some(card) if card.is_due(today) => Self::Due,
            Some(card) if card.rest() >= KNOWN_DAYS => Self::Known,
            Some(_) => Self::Learning,
        }
    }
}
