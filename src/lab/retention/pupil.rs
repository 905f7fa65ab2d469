//! A simulated learner who follows the day's plan as the program has it.

use super::learner::{Learner, SECONDS_A_VIEW};
use crate::calendar::Day;
use crate::study::Load;
use crate::study::fit::Fit;
use crate::study::habits::{Habits, RECENT_ANSWERS, Sample};
use crate::study::identity::EntryId;
use crate::study::item::{Item, Step, StepState};
use crate::study::lesson::{Batch, HANDFUL, Lesson};
use crate::study::plan::{self, DEFAULT_NEW, Goal};
use crate::study::{Answer, Grade, Key, Retention, Scheduler, Spacing};
use crate::vocabulary::Direction;

const CHOICES: usize = 4;
const BOARD_SIDE: usize = 4;

pub(super) struct Pupil {
    pub learner: Learner,
    pub retention: Retention,
    pub minutes: Option<u32>,
    pub test: Option<Day>,
    today: Day,
    lesson: Lesson,
    histories: Vec<Vec<Answer>>,
    samples: Vec<Sample>,
    fit: Fit,
    scheduler: Scheduler,
}

impl Pupil {
    pub fn new(learner: Learner, words: usize, is_sieved: bool) -> Self {
        let items = vec![Item { is_sieved, ..Item::default() }; words];
        Self {
            learner,
            retention: Retention::default(),
            minutes: None,
            test: None,
            today: Day(0),
            lesson: Lesson::new(items, Habits::of(&[]), Day(0)),
            histories: vec![Vec::new(); words],
            samples: Vec::new(),
            fit: Fit::default(),
            scheduler: Scheduler::default(),
        }
    }

    /// Draws up the plan of `day`.
    pub fn begin_day(&mut self, day: i32) -> Load {
        self.today = Day(day);
        self.learner.begin_day(day);
        self.refit();
        let mut items: Vec<Item> =
            self.lesson.items.iter().map(|item| Item { state: StepState::default(), ..*item }).collect();
        let habits = Habits::of(&self.samples[self.samples.len().saturating_sub(RECENT_ANSWERS)..]);
        let goal = Goal { new: DEFAULT_NEW, minutes: self.minutes, until: vec![self.test], habits };
        plan::draw_up(&mut items, &goal, self.today);
        let load = Load::of(&items, &goal, self.today);
        self.lesson = Lesson::new(items, habits, self.today);
        load
    }

    pub fn finish_plan(&mut self) {
        while self.take_batch(usize::MAX) {}
    }

    /// Takes more words until the views are spent, and then finishes only those that have been begun.
    pub fn spend(&mut self, views: usize) {
        while self.learner.views < views {
            if !self.take_batch(views - self.learner.views) && !self.take_more() {
                return;
            }
        }
        for word in 0..self.histories.len() {
            while is_begun(&self.lesson.items[word]) {
                self.ask(word);
            }
        }
    }

    /// As the program shows it.
    pub fn readiness(&self, test: Day) -> f32 {
        self.scheduler.readiness(&Vec::from_iter(self.lesson.items.iter().map(|item| item.card)), test)
    }

    /// Of `most` words at most. It tells whether there was one.
    fn take_batch(&mut self, most: usize) -> bool {
        match self.lesson.next_batch(Some(BOARD_SIDE), |_, _| true) {
            None => return false,
            Some(Batch::Pair(pair)) => self.lesson.compare(pair),
            Some(Batch::Meet(words)) => {
                for word in words.into_iter().take(most) {
                    self.learner.meet(word);
                    self.lesson.meet(word, self.learner.knew(word));
                }
            }
            Some(Batch::Game(words) | Batch::Questions(words)) => {
                for word in words.into_iter().take(most) {
                    self.ask(word);
                }
            }
        }
        true
    }

    /// It tells whether there were any.
    fn take_more(&mut self) -> bool {
        let words = self.lesson.more_words(HANDFUL);
        for &word in &words {
            self.lesson.take_up(word);
        }
        !words.is_empty()
    }

    fn refit(&mut self) {
        let cards = self.lesson.items.iter().filter_map(|item| item.card);
        let reviews = cards.map(|card| card.days as usize - 1).sum();
        if self.fit.is_outgrown(reviews) {
            self.fit = self.fit.clone().renewed(&self.histories, reviews, self.today);
            self.scheduler = self.fit.scheduler();
        }
    }

    fn ask(&mut self, word: usize) {
        let item = self.lesson.items[word];
        let (is_typed, tests_knowing) = (item.state.step != Step::Choose, self.lesson.tests_knowing(word));
        let is_right = self.learner.answer(word, (!is_typed).then_some(CHOICES));
        self.lesson.answer(word, is_right);
        self.samples.push(Sample {
            state: self.lesson.items[word].state,
            tests_knowing,
            seconds: SECONDS_A_VIEW,
        });
        if !is_typed || (item.is_in_sieve() && !is_right) {
            return;
        }
        let grade = if is_right { Grade::Good } else { Grade::Missed };
        self.histories[word].push(Answer::in_plan(grade, self.today, item.state.is_new, tests_knowing));
        let key = Key { entry: EntryId(word as i64), direction: Direction::Forward };
        let spacing = Spacing::of(key, self.retention);
        self.lesson.items[word].card = self.scheduler.replay(&self.histories[word], self.today, spacing);
    }
}

fn is_begun(item: &Item) -> bool {
    item.is_open() && (item.state.asked > 0 || item.state.is_new && item.state.step != Step::Meet)
}
