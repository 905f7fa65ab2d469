//! Which words a day of study has.

use super::habits::Habits;
use super::item::{Item, Side, Step, StepState, words};
use crate::calendar::Day;

pub(crate) const DEFAULT_NEW: usize = 20;

pub(crate) struct Goal {
    /// The new words of a day, over all lists.
    pub new: usize,
    /// For each list, the day of its test.
    pub until: Vec<Option<Day>>,
    pub habits: Habits,
}

impl Goal {
    fn test_of(&self, list: usize, today: Day) -> Option<Day> {
        self.until[list].filter(|&test| test >= today)
    }

    /// The share of `words` that today has to take, for all of them to be in time for the test of `list`.
    fn needed(&self, list: usize, words: usize, today: Day) -> usize {
        self.test_of(list, today).map_or(0, |test| words.div_ceil(days_to_meet(test, today)))
    }
}

/// Takes up the due words and the day's new ones.
pub(crate) fn draw_up(items: &mut [Item], goal: &Goal, today: Day) {
    for item in items.iter_mut() {
        let is_free = matches!(item.state.step, Step::Rest | Step::Done);
        if is_free && item.is_due(goal.test_of(item.list, today), today) {
            item.take_up();
        }
    }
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

fn take_up_new_words(items: &mut [Item], goal: &Goal, today: Day) {
    let lists = 0..goal.until.len();
    let is_begun = |item: &Item| item.state.is_new && item.side != Side::Second;
    let begun: Vec<usize> = lists.clone().map(|list| count_in(items, list, is_begun)).collect();
    let unmet: Vec<usize> = lists.clone().map(|list| count_in(items, list, Item::is_unmet)).collect();
    let shares = share_out(goal.new.saturating_sub(begun.iter().sum()), &begun, &unmet);
    for list in lists {
        let needed = goal.needed(list, begun[list] + unmet[list], today);
        take_up_first(items, list, shares[list].max(needed.saturating_sub(begun[list])), Item::is_unmet);
    }
}

/// Words that are known one way come the other way at the pace of new ones, and not all on one day.
fn take_up_other_sides(items: &mut [Item], list: usize, goal: &Goal, today: Day) {
    let is_waiting = |item: &Item| item.is_unasked() && item.is_familiar;
    let begun = count_in(items, list, |item| item.is_turning(today));
    let needed = goal.needed(list, begun + count_in(items, list, is_waiting), today);
    take_up_first(items, list, needed.max(goal.new).max(DEFAULT_NEW).saturating_sub(begun), is_waiting);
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

/// The open words that are not new, and those that are.
pub(crate) fn count(items: &[Item]) -> (usize, usize) {
    let open = |is_new| {
        let sides = words(items).filter_map(|sides| sides.iter().find(|item| item.is_open()));
        sides.filter(|item| item.state.is_new == is_new).count()
    };
    (open(false), open(true))
}

/// What [`count`] would give tomorrow, after no more answers.
pub(crate) fn count_tomorrow(items: &[Item], goal: &Goal, today: Day) -> (usize, usize) {
    let mut items: Vec<Item> =
        items.iter().map(|item| Item { state: StepState::default(), ..*item }).collect();
    draw_up(&mut items, goal, today + 1);
    count(&items)
}
