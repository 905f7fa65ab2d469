//! A word in a day of study, and how far it has come.

use serde::{Deserialize, Serialize};

use super::card::Card;
use crate::calendar::Day;

/// Asking a hard word again and again wears the learner out, and teaches little.
const TRIES_OF_HARD_WORD: u32 = 2;

/// What comes next for a word today.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Step {
    /// It is no part of the plan.
    #[default]
    Rest,
    Meet,
    Choose,
    /// The learner has said that they know it, and types it to show that.
    Confirm,
    Type,
    Done,
    /// Missed too often to be worth more of today.
    Aside,
}

/// How far a word has come today.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct StepState {
    pub step: Step,
    pub is_new: bool,
    pub asked: u32,
    pub right: u32,
    /// The misses since it was last taken up.
    pub misses: u32,
    /// It was due before today, and is part of catching up.
    pub is_overdue: bool,
}

/// How an item stands to the other direction of its word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Side {
    #[default]
    Only,
    /// The next item is its other side.
    First,
    Second,
}

impl Side {
    /// The place of the other side of an item at `place`.
    pub fn other(self, place: usize) -> Option<usize> {
        match self {
            Self::Only => None,
            Self::First => Some(place + 1),
            Self::Second => Some(place - 1),
        }
    }
}

/// A word in one direction, with all that the plan needs to know of it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Item {
    /// The place of its list among those being studied.
    pub list: usize,
    pub card: Option<Card>,
    pub state: StepState,
    pub side: Side,
    /// Its word has been met in the other direction, and is not met again.
    pub is_familiar: bool,
    /// While it is new, it is asked in place of being met.
    pub is_sieved: bool,
    /// Since the session began. Any other suspended word is no item.
    pub is_suspended: bool,
}

impl Item {
    /// Whether it is in today's plan, and not finished.
    pub fn is_open(&self) -> bool {
        self.state.step == Step::Meet || self.is_ready()
    }

    /// Whether it is open, and has been met.
    pub fn is_ready(&self) -> bool {
        matches!(self.state.step, Step::Choose | Step::Confirm | Step::Type)
    }

    /// Whether its next question comes before it has been shown.
    pub fn is_in_sieve(&self) -> bool {
        self.is_sieved && self.state.step == Step::Meet
    }

    pub fn is_to_be_asked(&self) -> bool {
        self.is_ready() || self.is_in_sieve()
    }

    pub fn is_hard(&self) -> bool {
        self.card.is_some_and(|card| card.is_hard())
    }

    /// Whether it is not to be asked again today: it is suspended, or is hard and has had its tries.
    pub fn is_spent(&self) -> bool {
        self.is_suspended || (self.is_hard() && self.state.asked >= TRIES_OF_HARD_WORD)
    }

    /// Or was so when today began.
    pub fn is_overdue(&self, today: Day) -> bool {
        self.state.is_overdue || self.card.is_some_and(|card| card.is_overdue(today))
    }

    /// Whether it is due, and has been left for another day.
    pub fn is_put_off(&self, today: Day) -> bool {
        self.state.step == Step::Rest
            && !self.is_suspended
            && self.card.is_some_and(|card| card.is_due(today))
    }

    pub fn is_unmet(&self) -> bool {
        self.is_unasked() && !self.is_familiar && self.side != Side::Second
    }

    pub fn is_unasked(&self) -> bool {
        self.card.is_none() && self.state.step == Step::Rest && !self.is_suspended
    }

    /// Takes up the second side of a new word.
    pub fn follow(&mut self, first: Item) {
        if self.is_unasked() && first.state.is_new {
            self.state = StepState { step: Step::Type, is_new: true, ..self.state };
        }
    }

    /// Whether today is the first day of this side of a word that was met before.
    pub(super) fn is_turning(&self, today: Day) -> bool {
        let is_first_day = self.card.is_none_or(|card| card.days == 1 && card.last_day == today);
        is_first_day && !self.state.is_new && self.state.step != Step::Rest
    }

    /// Puts it in the plan, or back there.
    pub fn take_up(&mut self) {
        let is_unmet = self.is_unmet();
        if !self.is_open() {
            self.state.step = if is_unmet { Step::Meet } else { Step::Type };
        }
        self.state.is_new |= is_unmet;
        self.state.misses = 0;
    }

    /// Before a test, a word is typed on a second day as soon as can be. On the last day, so is each word that
    /// will by then have used a third of its rest.
    pub(super) fn is_due(&self, until: Option<Day>, today: Day) -> bool {
        let Some(card) = self.card else { return false };
        let is_wanted_for =
            |test: Day| card.days < 2 || (test <= today + 1 && 3 * test.since(card.last_day) > card.rest());
        card.is_due(today) || (card.last_day < today && until.is_some_and(is_wanted_for))
    }
}

/// The place of the item that has the other direction of the word at `place`.
pub(crate) fn other_side(items: &[Item], place: usize) -> Option<usize> {
    items[place].side.other(place)
}

/// The one or two items of each word.
pub(crate) fn words(items: &[Item]) -> impl Iterator<Item = &[Item]> {
    items.chunk_by(|_, next| next.side == Side::Second)
}
