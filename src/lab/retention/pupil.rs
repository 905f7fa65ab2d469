//! A simulated learner who follows the day's plan as the program has it.

use super::learner::{Learner, SECONDS_A_VIEW};
use crate::calendar::Day;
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
    items: Vec<Item>,
    histories: Vec<Vec<Answer>>,
    samples: Vec<Sample>,
    scheduler: Scheduler,
    fit: Fit,
}

impl Pupil {
    pub fn new(words: usize, is_sieved: bool) -> Self {
        Self {
            items: vec![Item { is_sieved, ..Item::default() }; words],
            samples: Vec::new(),
            histories: vec![Vec::new(); words],
            scheduler: Scheduler::default(),
            fit: Fit::default(),
        }
    }

    /// Takes more words until the views are spent, and then finishes only those that have been begun.
    pub fn study(&mut self, learner: &mut Learner, views: usize, today: Day) {
        self.refit(today);
        let mut items: Vec<Item> =
            self.items.iter().map(|item| Item { state: StepState::default(), ..*item }).collect();
        let habits = Habits::of(&self.samples[self.samples.len().saturating_sub(RECENT_ANSWERS)..]);
        plan::draw_up(
            &mut items,
            &Goal { new: DEFAULT_NEW, minutes: None, until: vec![None], habits },
            today,
        );
        let mut lesson = Lesson::new(items, habits, today);
        while learner.views < views {
            self.take_batch(learner, &mut lesson, views - learner.views, today);
        }
        for word in 0..lesson.items.len() {
            while is_begun(&lesson.items[word]) {
                self.ask(word, learner, &mut lesson, today);
            }
        }
        self.items = lesson.items;
    }

    /// Of `most` words at most.
    fn take_batch(&mut self, learner: &mut Learner, lesson: &mut Lesson, most: usize, today: Day) {
        match lesson.next_batch(Some(BOARD_SIDE), |_, _| true) {
            None => {
                for word in lesson.more_words(HANDFUL, today) {
                    lesson.take_up(word);
                }
            }
            Some(Batch::Pair(pair)) => lesson.compare(pair),
            Some(Batch::Meet(words)) => {
                for word in words.into_iter().take(most) {
                    learner.meet(word);
                    lesson.meet(word, learner.knew(word));
                }
            }
            Some(Batch::Game(words) | Batch::Questions(words)) => {
                for word in words.into_iter().take(most) {
                    self.ask(word, learner, lesson, today);
                }
            }
        }
    }

    fn refit(&mut self, today: Day) {
        let reviews = self.items.iter().filter_map(|item| item.card).map(|card| card.days as usize - 1).sum();
        if self.fit.is_outgrown(reviews) {
            self.fit = self.fit.clone().renewed(&self.histories, reviews, today);
            self.scheduler = self.fit.scheduler();
        }
    }

    fn ask(&mut self, word: usize, learner: &mut Learner, lesson: &mut Lesson, today: Day) {
        let item = lesson.items[word];
        let is_typed = item.state.step != Step::Choose;
        let is_right = learner.answer(word, (!is_typed).then_some(CHOICES));
        lesson.answer(word, is_right);
        self.samples.push(Sample {
            state: lesson.items[word].state,
            tests_knowing: item.may_be_known(),
            seconds: SECONDS_A_VIEW,
        });
        if !is_typed || (item.is_in_sieve() && !is_right) {
            return;
        }
        let grade = if is_right { Grade::Good } else { Grade::Missed };
        self.histories[word].push(Answer::in_plan(grade, today, item.state.is_new, item.may_be_known()));
        let key = Key { entry: EntryId(word as i64), direction: Direction::Forward };
        let spacing = Spacing::of(key, Retention::default());
        lesson.items[word].card = self.scheduler.replay(&self.histories[word], today, spacing);
    }
}

fn is_begun(item: &Item) -> bool {
    item.is_open() && (item.state.asked > 0 || item.state.is_new && item.state.step != Step::Meet)
}
