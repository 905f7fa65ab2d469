//! How much more a day can take.

use super::habits::Habits;
use super::item::{Item, Step, StepState};

/// With no time given, a day takes this many overdue words beside those that are due on time: about ten minutes.
const OVERDUE_A_DAY: usize = 50;

pub(super) enum Room {
    Seconds(f32),
    OverdueWords(usize),
}

impl Room {
    /// What the words that are in today's plan have left of it.
    pub fn left_by(items: &[Item], minutes: Option<u32>, habits: &Habits) -> Self {
        let taken = items.iter().map(|item| item.state).filter(|state| state.step != Step::Rest);
        let mut room =
            minutes.map_or(Self::OverdueWords(OVERDUE_A_DAY), |minutes| Self::Seconds(minutes as f32 * 60.0));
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
    const SHARE_FOR_OVERDUE: f32 = 0.4;
    let a_day = minutes.map_or(OVERDUE_A_DAY, |minutes| {
        (minutes as f32 * 60.0 * SHARE_FOR_OVERDUE / habits.review_seconds).ceil() as usize
    });
    waiting.div_ceil(a_day.max(1))
}
