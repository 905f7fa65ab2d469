//! Which words a day of study has.

use serde::{Deserialize, Serialize};

use super::card::Card;
use crate::calendar::Day;

pub(crate) const DEFAULT_NEW: usize = 20;

/// What comes next for a word today.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Step {
    /// It is no part of the plan.
    #[default]
    Rest,
    Meet,
    Choose,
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
}

pub(crate) struct Goal {
    /// The new words of a day, over all lists.
    pub new: usize,
    /// For each list, the day of its test.
    pub until: Vec<Option<Day>>,
}

impl Item {
    /// Whether it is in today's plan, and not finished.
    pub fn is_open(&self) -> bool {
        matches!(self.state.step, Step::Meet | Step::Choose | Step::Type)
    }

    pub fn is_unmet(&self) -> bool {
        self.is_unasked() && !self.is_familiar && self.side != Side::Second
    }

    pub fn is_unasked(&self) -> bool {
        self.card.is_none() && self.state.step == Step::Rest
    }

    /// Takes up the second side of a new word.
    pub fn follow(&mut self, first: Item) {
        if self.is_unasked() && first.state.is_new {
            self.state = StepState { step: Step::Type, is_new: true, ..self.state };
        }
    }

    /// Whether today is the first day of this side of a word that was met before.
    fn is_turning(&self, today: Day) -> bool {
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
    fn is_due(&self, until: Option<Day>, today: Day) -> bool {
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
