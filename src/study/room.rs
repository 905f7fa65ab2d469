//! How much more a day can take.

use super::habits::Habits;
use super::item::{Item, Step, StepState};
use crate::calendar::Day;

/// With no time given, more overdue words than this are a backlog.
const BACKLOG: usize = 50;
/// A day takes this many of it, beside the words that are due on time. Many are forgotten, and cost as much as new ones.
const OVERDUE_A_DAY: usize = 30;

pub(super) enum Room {
    Seconds(f32),
    OverdueWords(usize),
}

impl Room {
    /// What the words that are in today's plan have left of it.
    pub fn left_by(items: &[Item], minutes: Option<u32>, habits: &Habits, today: Day) -> Self {
        let is_backlog = items.iter().filter(|item| item.is_overdue(today)).count() > BACKLOG;
        let overdue = if is_backlog { OVERDUE_A_DAY } else { BACKLOG };
        let taken = items.iter().map(|item| item.state).filter(|state| state.step != Step::Rest);
        let mut room =
            minutes.map_or(Self::OverdueWords(overdue), |minutes| Self::Seconds(minutes as f32 * 60.0));
        for state in taken {
            room.take(state, habits);
        }
        room
    }

    /// The word that fills the time may run over it.
    pub fn admits(&self, state: StepState) -> bool {
        match *self {
            Self::Seconds(left) => left > 0.0,
            Self::OverdueWords(left) => left > 0 || !state.is_overdue,
        }
    }

    pub fn take(&mut self, state: StepState, habits: &Habits) {
        match self {
            Self::Seconds(left) => *left -= habits.seconds(state),
            Self::OverdueWords(left) => *left = left.saturating_sub(state.is_overdue.into()),
        }
    }

    /// How many more words of `seconds` each fit.
    pub fn holds(&self, seconds: f32) -> usize {
        match *self {
            Self::Seconds(left) => (left / seconds).ceil() as usize,
            Self::OverdueWords(_) => usize::MAX,
        }
    }
}

/// The days after today that it takes to get through `waiting` words.
pub(super) fn days_to_catch_up(waiting: usize, minutes: Option<u32>, habits: &Habits) -> usize {
    /// The rest of a day goes to the words that come due meanwhile.
    const SHARE_FOR_OVERDUE: f32 = 0.25;
    if waiting == 0 {
        return 0;
    }
    let Some(minutes) = minutes else { return 1 + waiting.saturating_sub(BACKLOG).div_ceil(OVERDUE_A_DAY) };
    let words_a_day = minutes as f32 * 60.0 * SHARE_FOR_OVERDUE / habits.review_seconds;
    (waiting as f32 / words_a_day).ceil() as usize
}
