//! What a learner retains from so many answers a day. `docs/learning.md` has the results.

use super::learner::Learner;
pub use super::learner::Model;
use crate::calendar::Day;
use crate::study::lesson::{Batch, Lesson};
use crate::study::plan::{self, DEFAULT_NEW, Goal, Item, Step, StepState};
use crate::study::{Answer, Grade, Scheduler, fit};

/// An answer takes about this much of a day: nine seconds.
const PACE: f64 = 1e-4;
const LAST_DAYS: [i32; 2] = [30, 90];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dealing {
    /// Any word of the list, and then its answer.
    Random,
    /// The day's plan with FSRS's default parameters and a retention of 90%, as Anki has them.
    Defaults,
    /// The day's plan as the program has it.
    Fitted,
}

#[derive(Clone, Copy)]
pub struct Row {
    pub model: Model,
    pub words: usize,
    pub answers_a_day: usize,
    pub half_life: f64,
}

struct Pupil {
    learner: Learner,
    items: Vec<Item>,
    histories: Vec<Vec<Answer>>,
    scheduler: Scheduler,
    reviews_at_fit: usize,
    /// The answers so far today.
    answers: usize,
}

impl Pupil {
    fn now(&self, today: Day) -> f64 {
        f64::from(today.0) + self.answers as f64 * PACE
    }

    fn answer_at_random(&mut self, today: Day) {
        let word = self.learner.rng.below(self.items.len());
        self.learner.answer(word, self.now(today), None);
        self.answers += 1;
    }

    fn refit(&mut self, today: Day) {
        let reviews = self.items.iter().filter_map(|item| item.card).map(|card| card.days as usize - 1).sum();
        if !fit::is_worth_making(reviews, self.reviews_at_fit) {
            return;
        }
        if let Some(fitted) =
            fit::parameters(&self.histories, today).and_then(|found| Scheduler::fitted(&found))
        {
            self.scheduler = fitted;
            self.reviews_at_fit = reviews;
        }
    }

    /// Stops when the answers are spent, and takes more words while they are not.
    fn study(&mut self, answers: usize, today: Day) {
        let mut items: Vec<Item> =
            self.items.iter().map(|item| Item { state: StepState::default(), ..*item }).collect();
        plan::draw_up(&mut items, &Goal { new: DEFAULT_NEW, until: vec![None] }, today);
        let mut lesson = Lesson::new(items, &self.scheduler, today);
        while self.answers < answers {
            match lesson.next_batch(Some(4), |_, _| true) {
                None => lesson
                    .more_words(DEFAULT_NEW, &self.scheduler, today)
                    .into_iter()
                    .for_each(|word| _ = lesson.take_up(word)),
                Some(Batch::Pair(pair)) => lesson.compare(pair),
                Some(Batch::Meet(words)) => {
                    words.into_iter().for_each(|word| self.meet(&mut lesson, word, today))
                }
                Some(Batch::Game(words) | Batch::Questions(words)) => {
                    words
                        .into_iter()
                        .take(answers - self.answers)
                        .for_each(|word| self.ask(&mut lesson, word, today));
                }
            }
        }
        self.items = lesson.items;
    }

    fn meet(&mut self, lesson: &mut Lesson, word: usize, today: Day) {
        self.learner.see(word, self.now(today), false);
        lesson.meet(word, false);
    }

    fn ask(&mut self, lesson: &mut Lesson, word: usize, today: Day) {
        let is_typed = lesson.items[word].state.step == Step::Type;
        let is_right = self.learner.answer(word, self.now(today), (!is_typed).then_some(4));
        self.answers += 1;
        lesson.answer(word, is_right);
        if is_typed {
            self.histories[word]
                .push(Answer { grade: if is_right { Grade::Good } else { Grade::Missed }, day: today });
            lesson.items[word].card = self.scheduler.replay(&self.histories[word], today);
        }
    }
}

/// The words that one learner would recall on day 31 and on day 91.
fn retained(row: Row, dealing: Dealing, seed: u64) -> Vec<f64> {
    let mut pupil = Pupil {
        learner: Learner::new(row.model, row.words, row.half_life, seed),
        items: vec![Item::default(); row.words],
        histories: vec![Vec::new(); row.words],
        scheduler: Scheduler::default(),
        reviews_at_fit: 0,
        answers: 0,
    };
    let mut retained = Vec::new();
    for today in (0..LAST_DAYS[1]).map(Day) {
        pupil.answers = 0;
        if dealing == Dealing::Fitted {
            pupil.refit(today);
        }
        match dealing {
            Dealing::Random => (0..row.answers_a_day).for_each(|_| pupil.answer_at_random(today)),
            _ => pupil.study(row.answers_a_day, today),
        }
        if LAST_DAYS.contains(&(today.0 + 1)) {
            retained
                .push((0..row.words).map(|word| pupil.learner.recall(word, f64::from(today.0 + 1))).sum());
        }
    }
    retained
}

/// The mean over the learners with these seeds, on day 31 and on day 91.
pub fn mean(row: Row, dealing: Dealing, seeds: std::ops::Range<u64>) -> [f64; 2] {
    let each: Vec<Vec<f64>> = seeds.map(|seed| retained(row, dealing, seed)).collect();
    [0, 1].map(|day| each.iter().map(|retained| retained[day]).sum::<f64>() / each.len() as f64)
}

#[test]
fn the_days_plan_teaches_more_than_dealing_at_random() {
    let row = Row { model: Model::HalfLife, words: 300, answers_a_day: 20, half_life: 2.0 };
    let [random, planned] = [Dealing::Random, Dealing::Defaults].map(|dealing| mean(row, dealing, 0..2)[1]);
    assert!(planned > random, "{planned} against {random}");
}
