//! How large a day is, as the learner is told.

use super::item::{Item, StepState, words};
use super::plan::{DEFAULT_NEW, Goal, draw_up};
use super::room::days_to_catch_up;
use crate::calendar::Day;

/// A day is swollen at this many times its usual size.
const SWOLLEN: usize = 2;

/// What is left of a day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Load {
    pub due: usize,
    pub new: usize,
    /// By the learner's own pace.
    pub minutes: u32,
    /// Whether the learner has set a limit to those.
    pub is_timed: bool,
    /// The due words that are put off, and the days after today that they will take.
    pub waiting: usize,
    pub days_to_catch_up: usize,
    /// A test asks for far more than the learner has chosen to do in a day.
    pub is_swollen: bool,
}

impl Load {
    /// `items` must have been drawn up.
    pub fn of(items: &[Item], goal: &Goal, today: Day) -> Self {
        let open = |is_new| {
            let sides = words(items).filter_map(|sides| sides.iter().find(|item| item.is_open()));
            sides.filter(|item| item.state.is_new == is_new).count()
        };
        let seconds = items.iter().filter(|item| item.is_open()).map(|item| goal.habits.seconds(item.state));
        let (new, minutes) = (open(true), (seconds.sum::<f32>() / 60.0).round().max(1.0) as u32);
        let put_off = items.iter().filter(|item| item.is_put_off(today)).count();
        let is_large = new > goal.new.max(DEFAULT_NEW).saturating_mul(SWOLLEN)
            || goal.minutes.is_some_and(|most| minutes as usize > SWOLLEN * most as usize);
        Self {
            due: open(false),
            new,
            minutes: if items.iter().any(Item::is_open) { minutes } else { 0 },
            is_timed: goal.minutes.is_some(),
            waiting: words(items).filter(|sides| sides.iter().any(|item| item.is_put_off(today))).count(),
            days_to_catch_up: days_to_catch_up(put_off, goal.minutes, &goal.habits),
            is_swollen: is_large && (0..goal.until.len()).any(|list| goal.test_of(list, today).is_some()),
        }
    }

    /// After no more answers today.
    pub fn of_tomorrow(items: &[Item], goal: &Goal, today: Day) -> Self {
        let mut items: Vec<Item> =
            items.iter().map(|item| Item { state: StepState::default(), ..*item }).collect();
        draw_up(&mut items, goal, today + 1);
        Self::of(&items, goal, today + 1)
    }
}
