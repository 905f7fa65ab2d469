//! What is known of one word in one direction.

use fsrs::MemoryState;
use serde::{Deserialize, Serialize};

use super::identity::EntryId;
use crate::calendar::Day;
use crate::vocabulary::Direction;

/// A word that has survived a rest of this many days is known.
pub(super) const KNOWN_DAYS: u32 = 7;
/// With this many lapses a word is hard.
const HARD_LAPSES: u32 = 4;

/// What a card is filed under. It is stored as a pair, to keep the log short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "(EntryId, bool)", into = "(EntryId, bool)")]
pub(crate) struct Key {
    pub entry: EntryId,
    pub direction: Direction,
}

impl From<(EntryId, bool)> for Key {
    fn from((entry, is_swapped): (EntryId, bool)) -> Self {
        Self { entry, direction: Direction::swapped_if(is_swapped) }
    }
}

impl From<Key> for (EntryId, bool) {
    fn from(key: Key) -> Self {
        (key.entry, key.direction.is_swapped())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Grade {
    Missed,
    /// Right with a slip or a first letter.
    Hard,
    Good,
    /// Known before it was taught, or rated so in Anki.
    Easy,
    /// A miss that the learner has declared right. It counts as `Good`.
    Overruled,
}

impl Grade {
    pub fn of_rating(rating: u32) -> Option<Self> {
        [Self::Missed, Self::Hard, Self::Good, Self::Easy].into_iter().find(|grade| grade.rating() == rating)
    }

    /// As FSRS and Anki number it.
    pub fn rating(self) -> u32 {
        match self {
            Self::Missed => 1,
            Self::Hard => 2,
            Self::Good | Self::Overruled => 3,
            Self::Easy => 4,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Answer {
    pub grade: Grade,
    pub day: Day,
    /// The word was new that day, and had been shown before it was asked.
    pub follows_meeting: bool,
}

impl Answer {
    pub fn new(grade: Grade, day: Day) -> Self {
        Self { grade, day, follows_meeting: false }
    }

    /// To a word that `is_new` that day, or not. One that `tests_knowing` is Easy if it is right with no help.
    pub fn in_plan(grade: Grade, day: Day, is_new: bool, tests_knowing: bool) -> Self {
        if tests_knowing && matches!(grade, Grade::Good | Grade::Overruled) {
            return Self::new(Grade::Easy, day);
        }
        Self { grade, day, follows_meeting: is_new }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    New,
    Learning,
    Known,
    Due,
}

/// A word's place in the schedule. It can always be worked out again from the word's answers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Card {
    #[serde(with = "Memory")]
    pub memory: MemoryState,
    pub last_day: Day,
    pub due_day: Day,
    pub answers: u32,
    pub misses: u32,
    /// The days on which it was answered.
    pub days: u32,
    /// Some answer was stored under a wrong clock.
    pub is_misdated: bool,
    /// The longest rest, in days, after which it was right at the first try.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub survived: u32,
    /// The days on which it has been missed since it last survived a week.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub lapses: u32,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "MemoryState")]
struct Memory {
    stability: f32,
    difficulty: f32,
}

impl Card {
    /// Whether the schedule can go on from it.
    pub fn is_sound(&self) -> bool {
        let MemoryState { stability, difficulty } = self.memory;
        let has_room =
            [self.answers, self.misses, self.days, self.lapses].iter().all(|&count| count < u32::MAX / 2);
        has_room && [stability, difficulty].iter().all(|value| value.is_finite() && *value > 0.0)
    }

    /// An answer from the future was stored under a wrong clock, and gives no rest.
    pub fn is_due(&self, today: Day) -> bool {
        self.due_day <= today || is_ahead(self.last_day, today)
    }

    /// The cards of earlier releases do not say what their words have survived. One that was known there, as it
    /// could rest for a week, stays so until its next answer.
    pub fn with_credit(self) -> Self {
        let least = if self.days > 1 { KNOWN_DAYS } else { KNOWN_DAYS + 1 };
        if self.survived == 0 && self.rest() >= least as i32 {
            Self { survived: KNOWN_DAYS, ..self }
        } else {
            self
        }
    }

    pub fn is_known(&self) -> bool {
        self.survived >= KNOWN_DAYS && self.lapses == 0
    }

    pub fn is_hard(&self) -> bool {
        self.lapses >= HARD_LAPSES
    }

    /// A word that was missed is due at once, but is on time the next day too.
    pub fn is_overdue(&self, today: Day) -> bool {
        self.due_day.max(self.last_day + 1) < today
    }

    /// The lower this is, the likelier the word is to be recalled, whatever the fit.
    pub fn staleness(&self, today: Day) -> f32 {
        today.since(self.last_day).max(0) as f32 / self.memory.stability
    }

    /// A word that is studied both ways stands where the side that is due sooner does.
    pub fn with_other_side(self, other: Self) -> Self {
        let sooner = if other.due_day < self.due_day { other } else { self };
        Self { answers: self.answers + other.answers, misses: self.misses + other.misses, ..sooner }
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
            Some(card) if card.is_known() => Self::Known,
            Some(_) => Self::Learning,
        }
    }
}
