//! What the sessions ask of the store about studying and teaching.

use rustc_hash::FxHashMap;

use super::failure::ReadError;
use super::handle::Store;
use super::tables::card_sets::{self, PrintedSet};
use super::tables::{answers, study};
use super::transaction::{Change, Transaction};
use crate::calendar::Day;
use crate::study::fit::Fit;
use crate::study::plan::StepState;
use crate::study::question::Overruling;
use crate::study::{Answer, Key, Scheduler};

impl Store {
    pub fn steps(&self, day: Day) -> FxHashMap<Key, StepState> {
        self.read_or_default(|db| study::steps(db, day)).into_iter().collect()
    }

    pub fn put_step(&self, day: Day, key: Key, state: StepState) {
        self.change(Change::Choice, move |db| study::put_step(db, day, &key, state));
    }

    pub fn wordings(&self, key: &Key) -> Vec<String> {
        self.read_or_default(|db| study::wordings(db, key))
    }

    pub fn add_wording(&self, key: Key, wording: String) {
        self.change(Change::Choice, move |db| study::put_wording(db, &key, &wording));
    }

    pub fn scheduler(&self) -> Scheduler {
        self.read_or_default(study::scheduler)
    }

    /// The answers that came after a rest, and how many of them there were at the last fit.
    pub fn count_reviews(&self) -> (usize, usize) {
        self.read_or_default(|db| {
            Ok((answers::count_reviews(db)?, study::fit(db)?.map_or(0, |fit| fit.reviews)))
        })
    }

    /// Of the words reviewed last. Each is read on its own, so that no other copy has to wait.
    pub fn histories(&self, count: u32) -> Vec<Vec<Answer>> {
        let keys = self.read_or_default(|db| answers::reviewed(db, count));
        keys.iter().map(|key| self.read_or_default(|db| answers::history(db, key))).collect()
    }

    pub fn put_fit(&self, fit: Fit) {
        self.change(Change::Choice, move |db| study::put_fit(db, &fit));
        self.commit();
    }

    /// The latest first.
    pub fn printed_sets(&self) -> Vec<PrintedSet> {
        self.read_or_default(card_sets::all)
    }

    pub fn add_printed_set(&self, set: PrintedSet) {
        // A path that is not Unicode cannot be stored.
        if serde_json::to_string(&set).is_ok() {
            self.change(Change::Choice, move |db| card_sets::put(db, &set));
            self.commit();
        }
    }
}

impl Store {
    /// The answers to `key` that the learner has declared right.
    pub fn accepted_wordings(&self, key: &Key) -> Result<Vec<String>, ReadError> {
        self.read(|db| study::wordings(db, key))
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
}
