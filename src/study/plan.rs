//! Which words a day of study has.

use super::card::Card;
use super::habits::Habits;
use super::item::{Item, Side, Step, StepState};
use super::room::Room;
use crate::calendar::Day;

pub(crate) const DEFAULT_NEW: usize = 20;
/// This near to a test, none of its words is put off.
const DAYS_BEFORE_TEST: i32 = 7;

#[derive(Clone)]
pub(crate) struct Goal {
    /// The new words of a day, over all lists.
    pub new: usize,
    /// The most that a day is to take, unless a test needs more.
    pub minutes: Option<u32>,
    /// For each list, the day of its test.
    pub until: Vec<Option<Day>>,
    pub habits: Habits,
}

impl Goal {
    /// As if no test were near.
    pub fn without_tests(&self) -> Self {
        Self { until: vec![None; self.until.len()], ..self.clone() }
    }

    pub(super) fn test_of(&self, list: usize, today: Day) -> Option<Day> {
        self.until[list].filter(|&test| test >= today)
    }

    /// The share of `words` that today has to take, for all of them to be in time for the test of `list`.
    fn needed(&self, list: usize, words: usize, today: Day) -> usize {
        self.test_of(list, today).map_or(0, |test| words.div_ceil(days_to_meet(test, today)))
    }

    /// How many more words of `seconds` each the learner has time for. None come while due ones are waiting.
    fn has_time_for(&self, items: &[Item], seconds: f32, today: Day) -> usize {
        if items.iter().any(|item| item.is_put_off(today)) {
            return 0;
        }
        Room::left_by(items, self.minutes, &self.habits, today).holds(seconds)
    }
}

/// Takes up the due words and the day's new ones, as far as there is room.
pub(crate) fn draw_up(items: &mut [Item], goal: &Goal, today: Day) {
    take_up_due_words(items, goal, today);
    take_up_new_words(items, goal, today);
    for word in items.chunk_by_mut(|_, next| next.side == Side::Second) {
        if let [first, second] = word {
            second.follow(*first);
        }
    }
    for list in 0..goal.until.len() {
        take_up_other_sides(items, list, goal, today);
    }
}

/// Those that are likeliest to be recalled are the cheapest to save, so they get the room first.
fn take_up_due_words(items: &mut [Item], goal: &Goal, today: Day) {
    let mut room = Room::left_by(items, goal.minutes, &goal.habits, today);
    let is_free = |item: &Item| matches!(item.state.step, Step::Rest | Step::Done) && !item.is_spent();
    let mut due: Vec<(Card, &mut Item)> = items
        .iter_mut()
        .filter(|item| is_free(item) && item.is_due(goal.test_of(item.list, today), today))
        .filter_map(|item| Some((item.card?, item)))
        .collect();
    due.sort_by(|(first, _), (second, _)| first.staleness(today).total_cmp(&second.staleness(today)));
    for (card, item) in due {
        let is_urgent = |test: Day| card.days < 2 || test.since(today) <= DAYS_BEFORE_TEST;
        let state = StepState { is_overdue: item.is_overdue(today), ..item.state };
        if state.step == Step::Done {
            item.take_up();
        } else if room.admits(state) || goal.test_of(item.list, today).is_some_and(is_urgent) {
            room.take(state, &goal.habits);
            item.state = state;
            item.take_up();
        }
    }
}

fn take_up_new_words(items: &mut [Item], goal: &Goal, today: Day) {
    let lists = 0..goal.until.len();
    let is_begun = |item: &Item| item.state.is_new && item.side != Side::Second;
    let begun: Vec<usize> = lists.clone().map(|list| count_in(items, list, is_begun)).collect();
    let unmet: Vec<usize> = lists.clone().map(|list| count_in(items, list, Item::is_unmet)).collect();
    let sides = if items.iter().any(|item| item.side == Side::Second) { 2.0 } else { 1.0 };
    let most = goal.has_time_for(items, sides * goal.habits.new_seconds, today);
    let shares = share_out(goal.new.saturating_sub(begun.iter().sum()).min(most), &begun, &unmet);
    for list in lists {
        let needed = goal.needed(list, begun[list] + unmet[list], today);
        take_up_first(items, list, shares[list].max(needed.saturating_sub(begun[list])), Item::is_unmet);
    }
}

/// Words that are known one way come the other way at the pace of new ones, and not all on one day.
fn take_up_other_sides(items: &mut [Item], list: usize, goal: &Goal, today: Day) {
    let is_waiting = |item: &Item| item.is_unasked() && item.is_familiar;
    let begun = count_in(items, list, |item| item.is_turning(today));
    let needed = goal.needed(list, begun + count_in(items, list, is_waiting), today).saturating_sub(begun);
    let most = goal.has_time_for(items, goal.habits.review_seconds, today);
    let usual = goal.new.max(DEFAULT_NEW).saturating_sub(begun).min(most);
    take_up_first(items, list, needed.max(usual), is_waiting);
}

fn count_in(items: &[Item], list: usize, test: impl Fn(&Item) -> bool) -> usize {
    items.iter().filter(|item| item.list == list && test(item)).count()
}

fn take_up_first(items: &mut [Item], list: usize, count: usize, test: impl Fn(&Item) -> bool) {
    items.iter_mut().filter(|item| item.list == list && test(item)).take(count).for_each(Item::take_up);
}

/// The last day before a test is for reviews alone, and so is the day before that if there is time.
fn days_to_meet(test: Day, today: Day) -> usize {
    match test.since(today) {
        ..=2 => 1,
        3 | 4 => 2,
        days => days as usize - 2,
    }
}

/// Deals `count` new words to the lists, each to the one that has had the fewest.
fn share_out(count: usize, begun: &[usize], unmet: &[usize]) -> Vec<usize> {
    let mut shares = vec![0; unmet.len()];
    for _ in 0..count {
        let with_room = (0..unmet.len()).filter(|&list| shares[list] < unmet[list]);
        let Some(list) = with_room.min_by_key(|&list| begun[list] + shares[list]) else { break };
        shares[list] += 1;
    }
    shares
}
