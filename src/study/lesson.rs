//! The order in which a day's words are met and asked.

use std::cmp::Reverse;
use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::habits::Habits;
use super::item::{Item, Side, Step, other_side};
use crate::calendar::Day;

/// The most words that are met at a time, and the fewest that fill a board.
pub(crate) const HANDFUL: usize = 9;
const MISSES_A_DAY: u32 = 5;

/// Words are places in a lesson's items. Those of a batch are from one list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Batch {
    Meet(Vec<usize>),
    /// They fill a square board.
    Game(Vec<usize>),
    Questions(Vec<usize>),
    /// Two words that are taken for each other, to be shown side by side and then asked.
    Pair([usize; 2]),
}

#[derive(Default)]
pub(crate) struct Lesson {
    pub items: Vec<Item>,
    /// The words that are ready to be asked. One that has just been asked is last.
    ready: VecDeque<usize>,
    unmet: VecDeque<usize>,
    /// Each waits for the other side of its word, and then for the rest of the day, as that side gives it away.
    waiting: VecDeque<usize>,
    has_just_met: bool,
    has_choices: bool,
    today: Day,
    /// Each is a word, and the one that was given for it.
    pairs: Vec<[usize; 2]>,
    compared: FxHashSet<[usize; 2]>,
}

impl Lesson {
    /// If time runs out, the words that are likeliest to be recalled are the cheapest to save, so they go first.
    pub fn new(items: Vec<Item>, habits: Habits, today: Day) -> Self {
        let at = |test: fn(&Item) -> bool| (0..items.len()).filter(|&word| test(&items[word])).collect();
        let mut ready: Vec<usize> = at(Item::is_ready);
        ready.sort_by_cached_key(|&word| {
            let staleness = items[word].card.map_or(f32::INFINITY, |card| card.staleness(today));
            (items[word].state.asked, staleness.to_bits())
        });
        let unmet: Vec<usize> = at(|item| item.state.step == Step::Meet);
        let (waiting, ready) = ready.into_iter().partition(|&word| items[word].side == Side::Second);
        let has_choices = habits.needs_choices;
        let mut lesson =
            Self { items, ready, unmet: unmet.into(), waiting, has_choices, today, ..Self::default() };
        lesson.release();
        lesson
    }

    /// Lets the waiting words in, once too few others are left to fill a board.
    fn release(&mut self) {
        if !self.unmet.is_empty() || self.ready.len() >= HANDFUL {
            return;
        }
        let is_free =
            |&word: &usize| other_side(&self.items, word).is_none_or(|other| !self.items[other].is_open());
        let (free, held): (VecDeque<usize>, _) = self.waiting.iter().copied().partition(is_free);
        self.ready.extend(free);
        self.waiting = held;
    }

    /// `largest` is the side of the largest board, if there are to be any.
    /// A board is made smaller until each word `fits` a cell of it.
    pub fn next_batch(&self, largest: Option<usize>, fits: impl Fn(usize, usize) -> bool) -> Option<Batch> {
        // A review that is still to come would be given away.
        let is_fair = |&&[_, other]: &&[usize; 2]| {
            let item = &self.items[other];
            !item.is_open() || item.state.is_new || item.state.asked > 0
        };
        if let Some(&pair) = self.pairs.iter().find(is_fair) {
            return Some(Batch::Pair(pair));
        }
        let of_one_list = |words: &VecDeque<usize>, most: usize| -> Vec<usize> {
            let list = words.front().map(|&first| self.items[first].list);
            words.iter().copied().filter(|&word| Some(self.items[word].list) == list).take(most).collect()
        };
        let mut words = of_one_list(&self.ready, largest.map_or(HANDFUL, |side| side * side));
        if self.is_time_to_meet(&words) {
            let words = of_one_list(&self.unmet, HANDFUL);
            // A board is won by knowing, which nobody can be expected to here.
            return Some(if self.items[words[0]].is_sieved {
                Batch::Questions(words)
            } else {
                Batch::Meet(words)
            });
        }
        if largest.is_none() || words.len() < HANDFUL {
            return (!words.is_empty()).then_some(Batch::Questions(words));
        }
        let smallest = HANDFUL.isqrt();
        let mut sides = (smallest + 1..=words.len().isqrt()).rev();
        let side = sides.find(|&side| words[..side * side].iter().all(|&word| fits(word, side)));
        words.truncate(side.unwrap_or(smallest).pow(2));
        Some(Batch::Game(words))
    }

    /// The last few new words join those before them, so that their two questions are not side by side.
    fn is_time_to_meet(&self, ready: &[usize]) -> bool {
        if self.has_just_met {
            return false;
        }
        let Some(&next) = self.unmet.front() else { return false };
        let is_chosen =
            |&word: &usize| self.items[word].state.is_new && self.items[word].state.step != Step::Choose;
        let is_of_another_list =
            ready.first().is_some_and(|&word| self.items[word].list != self.items[next].list);
        if is_of_another_list {
            return ready.len() == 1;
        }
        ready.len() < HANDFUL || (self.unmet.len() <= HANDFUL / 2 && ready.iter().all(is_chosen))
    }

    pub fn meet(&mut self, word: usize, is_known: bool) {
        let first_question = if self.has_choices { Step::Choose } else { Step::Type };
        self.items[word].state.step = if is_known { Step::Confirm } else { first_question };
        remove(&mut self.unmet, word);
        // It goes ahead of the words that have been asked, while it is fresh.
        let place = self.ready.iter().position(|&other| self.items[other].state.asked > 0);
        self.ready.insert(place.unwrap_or(self.ready.len()), word);
        self.has_just_met = true;
    }

    /// Whether a right answer would now make `word` known beforehand, as its other side may just have been found.
    pub fn tests_knowing(&self, word: usize) -> bool {
        let item = self.items[word];
        let is_known = |other: usize| self.items[other].card.is_some_and(|card| card.is_known());
        item.is_in_sieve()
            || item.state.step == Step::Confirm
            || (item.state.is_new
                && item.state.asked == 0
                && other_side(&self.items, word).is_some_and(is_known))
    }

    pub fn answer(&mut self, word: usize, is_right: bool) {
        if self.items[word].is_in_sieve() && !is_right {
            self.meet(word, false);
            self.has_just_met = false;
            return;
        }
        let item = &mut self.items[word];
        item.state.asked += 1;
        item.state.right += u32::from(is_right);
        item.state.misses += u32::from(!is_right);
        item.state.step = match item.state.step {
            Step::Meet | Step::Confirm | Step::Type if is_right => Step::Done,
            _ if item.state.misses >= MISSES_A_DAY || item.is_spent() => Step::Aside,
            _ => Step::Type,
        };
        self.dequeue(word);
        self.put_last(word);
        self.release();
        self.has_just_met = false;
    }

    /// Makes the word's last answer, which was a typed miss, right.
    pub fn overrule(&mut self, word: usize) {
        let state = &mut self.items[word].state;
        state.right += 1;
        // A miss in the sieve was not counted.
        state.asked = state.asked.max(state.right);
        state.misses = state.misses.saturating_sub(1);
        state.step = Step::Done;
        self.pairs.retain(|pair| pair[0] != word);
        self.dequeue(word);
        self.release();
    }

    pub fn suspend(&mut self, word: usize) {
        self.items[word].is_suspended = true;
        self.items[word].state.step = Step::Aside;
        self.pairs.retain(|pair| !pair.contains(&word));
        self.dequeue(word);
    }

    /// Makes `word` the `item` that it was before an answer or its meeting, and the next of its queue.
    pub fn put_back(&mut self, word: usize, item: Item) {
        self.items[word] = item;
        self.pairs.retain(|pair| pair[0] != word);
        self.dequeue(word);
        if let Some(other) = other_side(&self.items, word).filter(|other| self.ready.contains(other)) {
            remove(&mut self.ready, other);
            self.waiting.push_front(other);
        }
        match item.state.step {
            Step::Meet => self.unmet.push_front(word),
            _ if item.is_ready() => self.ready.push_front(word),
            _ => {}
        }
    }

    /// For the new words that are left, which come next.
    pub fn set_sieve(&mut self, is_on: bool) {
        for item in &mut self.items {
            item.is_sieved = is_on;
        }
        self.has_just_met = false;
    }

    /// Has the two compared soon, unless they have been in this lesson, or one is hard and has no tries to spare.
    pub fn add_pair(&mut self, pair: [usize; 2]) {
        if !self.compared.contains(&pair)
            && pair.iter().all(|&word| !self.items[word].is_hard() && !self.items[word].is_suspended)
        {
            self.pairs.push(pair);
        }
    }

    /// Having been seen whole, both are to be typed.
    pub fn compare(&mut self, [first, second]: [usize; 2]) {
        self.compared.extend([[first, second], [second, first]]);
        self.pairs.retain(|pair| !self.compared.contains(pair));
        for word in [first, second] {
            self.items[word].take_up();
            self.items[word].state.step = Step::Type;
            self.put_last(word);
        }
    }

    /// Lets the other words go first.
    pub fn put_last(&mut self, word: usize) {
        if self.items[word].is_open() {
            self.dequeue(word);
            self.enqueue(word);
        }
    }

    /// Gives the word that it has taken up, which is the first side for the second of one that is unmet.
    pub fn take_up(&mut self, word: usize) -> usize {
        let other = other_side(&self.items, word);
        let word = other.filter(|&other| self.items[other].is_unmet()).unwrap_or(word);
        let was_open = self.items[word].is_open();
        self.items[word].state.is_overdue = self.items[word].is_overdue(self.today);
        self.items[word].take_up();
        if !was_open {
            self.enqueue(word);
        }
        let first = self.items[word];
        if first.side == Side::First && first.state.is_new && self.items[word + 1].is_unasked() {
            self.items[word + 1].follow(first);
            self.enqueue(word + 1);
        }
        word
    }

    /// The two sides of a word are never both ready, and so never in one game.
    fn enqueue(&mut self, word: usize) {
        let other = other_side(&self.items, word);
        let must_wait =
            other.is_some_and(|other| self.items[other].is_open() && !self.waiting.contains(&other));
        match self.items[word].state.step {
            Step::Meet => self.unmet.push_back(word),
            _ if must_wait => self.waiting.push_back(word),
            _ => self.ready.push_back(word),
        }
    }

    fn dequeue(&mut self, word: usize) {
        for queue in [&mut self.ready, &mut self.unmet, &mut self.waiting] {
            remove(queue, word);
        }
    }

    /// What to go on with after the plan: due words that were put off, or else new words, or else those nearest to
    /// being forgotten.
    pub fn more_words(&self, count: usize) -> Vec<usize> {
        let today = self.today;
        let those = |test: &dyn Fn(&Item) -> bool| {
            Vec::from_iter((0..self.items.len()).filter(|&word| test(&self.items[word])))
        };
        let staleness = |word: usize| {
            self.items[word].card.map_or(f32::INFINITY, |card| card.staleness(today + 1)).to_bits()
        };
        let mut words = those(&|item| item.is_put_off(today));
        words.sort_by_cached_key(|&word| staleness(word));
        if words.is_empty() {
            words = those(&Item::is_unmet);
        }
        if words.is_empty() {
            words = those(&|item| !item.is_spent());
            words.sort_by_cached_key(|&word| (self.items[word].state.asked, Reverse(staleness(word))));
        }
        words.truncate(count);
        words
    }
}

fn remove(words: &mut VecDeque<usize>, word: usize) {
    if let Some(place) = words.iter().position(|&other| other == word) {
        words.remove(place);
    }
}
