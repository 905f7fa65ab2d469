//! What the sessions read and write about answers and the schedule.

use rustc_hash::FxHashMap;

use super::failure::ReadError;
use super::handle::Store;
use super::tables::{answers, study};
use super::transaction::{Change, Transaction};
use crate::calendar::Day;
use crate::study::fit::Fit;
use crate::study::plan::StepState;
use crate::study::question::Overruling;
use crate::study::{Answer, Card, Key, Scheduler};

impl Store {
    /// `None` for a word that has never been answered.
    pub fn card(&self, key: &Key) -> Result<Option<Card>, ReadError> {
        self.read(|db| answers::card(db, key))
    }

    /// How far each word has come on `day`. A word that has not been begun is left out.
    pub fn steps(&self, day: Day) -> Result<FxHashMap<Key, StepState>, ReadError> {
        Ok(self.read(|db| study::steps(db, day))?.into_iter().collect())
    }

    pub fn step(&self, day: Day, key: &Key) -> Result<StepState, ReadError> {
        self.read(|db| study::step(db, day, key))
    }

    /// The answers to `key` that the learner has declared right.
    pub fn accepted_wordings(&self, key: &Key) -> Result<Vec<String>, ReadError> {
        self.read(|db| study::wordings(db, key))
    }

    /// The days in a row with an answer.
    pub fn answer_streak(&self, today: Day) -> Result<usize, ReadError> {
        self.read(|db| today.streak(|day| answers::has_day(db, day)))
    }

    /// It is fitted to the learner, or has FSRS's defaults until there is a fit.
    pub fn scheduler(&self) -> Result<Scheduler, ReadError> {
        self.read(study::scheduler)
    }

    /// The answers that came after a rest, and how many of them there were at the last fit.
    pub fn count_reviews(&self) -> Result<(usize, usize), ReadError> {
        self.read(|db| Ok((answers::count_reviews(db)?, study::fit(db)?.map_or(0, |fit| fit.reviews))))
    }

    /// The answers of the `count` words that were reviewed last. Each word is read on its own, so that no
    /// other copy has to wait.
    pub fn histories(&self, count: u32) -> Result<Vec<Vec<Answer>>, ReadError> {
        let keys = self.read(|db| answers::reviewed(db, count))?;
        keys.iter().map(|key| self.read(|db| answers::history(db, key))).collect()
    }
}

impl Transaction {
    pub fn add_answer(&mut self, key: Key, answer: Answer) {
        self.add(Change::Answer, move |db| answers::add(db, &key, answer));
    }

    /// Takes back the last miss of `key`.
    pub fn overrule(&mut self, key: Key, Overruling { grade, wording }: Overruling, day: Day) {
        if let Some(wording) = wording {
            let key = key.clone();
            self.add(Change::Choice, move |db| study::put_wording(db, &key, &wording));
        }
        self.add_answer(key, Answer { grade, day });
    }

    /// Stores `to` if the step is still `from`. So what another copy has done is never put back.
    pub fn move_step(&mut self, day: Day, key: Key, from: StepState, to: StepState) {
        self.add(Change::Choice, move |db| {
            if study::step(db, day, &key)? != from {
                return Ok(());
            }
            study::put_step(db, day, &key, to)
        });
    }

    pub fn put_fit(&mut self, fit: Fit) {
        self.add(Change::Choice, move |db| study::put_fit(db, &fit));
    }
}
