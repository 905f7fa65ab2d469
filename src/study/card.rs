//! What is known of one word in one direction.

use fsrs::MemoryState;
use serde::{Deserialize, Serialize};

use super::language::LanguageId;
use crate::calendar::Day;
use crate::vocabulary::{Direction, Word, fold};

/// A word that can rest for this many days is known.
const KNOWN_DAYS: i32 = 7;

/// Where the progress on a list is filed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Track {
    pub direction: Direction,
    pub language: LanguageId,
}

/// What progress is filed under: the list's term, which outlives edits to the meaning.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Key {
    pub word: String,
    pub direction: Direction,
    pub language: LanguageId,
}

impl Key {
    pub fn of_term(term: &str, Track { direction, language }: Track) -> Self {
        Self { word: fold(term), direction, language }
    }

    /// `word` must have been made in the track's direction, so that its sides are swapped if the track's are.
    pub fn of(word: &Word, track: Track) -> Self {
        Self::of_term(if track.direction.is_swapped() { word.meaning() } else { word.term() }, track)
    }

    /// The word, and then what it was before each synonym was added to it.
    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        let word = self.word.as_str();
        let shorter = word.rmatch_indices([',', ';', '/']).map(|(at, _)| word[..at].trim_end());
        [word].into_iter().chain(shorter.take(8))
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
    /// No answer of its own: it takes the word's last miss away.
    Withdrawn,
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

/// A word's place in the schedule. It can always be worked out again from the word's answers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Card {
    pub memory: MemoryState,
    pub last_day: Day,
    pub due_day: Day,
    pub answers: u32,
    pub misses: u32,
    /// The days on which it was answered.
    pub days: u32,
    /// Some answer was stored under a wrong clock.
    pub is_misdated: bool,
}

impl Card {
    /// An answer from the future was stored under a wrong clock, and gives no rest.
    pub fn is_due(&self, today: Day) -> bool {
        self.due_day <= today || is_ahead(self.last_day, today)
    }

    /// The days from its last answer until it is due.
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
