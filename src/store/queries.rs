//! What the sessions ask of the store, about settings and answers.

use rustc_hash::FxHashSet;

use super::handle::Store;
use super::tables::answers;
use super::tables::card_sets::{self, PrintedSet};
use super::tables::settings::{self, Settings};
use super::transaction::Change;
use crate::calendar::Day;
use crate::study::{Answer, Key};

impl Store {
    pub fn settings(&self) -> Settings {
        self.read_or_default(settings::get).unwrap_or_default()
    }

    /// Changes the settings as they are when it is written, which keeps what another copy has changed.
    pub fn change_settings(&self, change: impl Fn(&mut Settings) + 'static) {
        let changed = move |mut settings: Settings| {
            change(&mut settings);
            settings
        };
        let old = self.settings();
        let new = changed(old.clone());
        // A path that is not Unicode cannot be stored.
        if new == old || serde_json::to_string(&new).is_err() {
            return;
        }
        self.change(Change::Choice, move |db| {
            settings::put(db, &changed(settings::get(db)?.unwrap_or_default()))
        });
        self.commit();
    }

    /// Each is an answer with its time in milliseconds. Those that are there already add nothing.
    pub fn add_reviews(&self, mut reviews: Vec<(i64, Key, Answer)>, today: Day) {
        if reviews.is_empty() {
            return;
        }
        let known: Vec<bool> = self
            .read_or_default(|db| reviews.iter().map(|review| answers::has_review(db, review.0)).collect());
        let mut known = known.into_iter();
        reviews.retain(|_| known.next() != Some(true));
        if !reviews.is_empty() {
            self.change(Change::Answer, move |db| answers::add_reviews(db, &reviews, today));
        }
    }

    /// How many answers the words of `keys` had on each of `days`.
    pub fn answers_by_day(&self, keys: &[Key], days: &[Day]) -> Vec<usize> {
        let words: FxHashSet<(&str, _)> =
            keys.iter().flat_map(|key| key.spellings().map(|word| (word, key.direction))).collect();
        self.read_or_default(|db| {
            let count = |&day| {
                Ok(answers::answered_on(db, day)?
                    .iter()
                    .filter(|key| words.contains(&(&key.word, key.direction)))
                    .count())
            };
            days.iter().map(count).collect()
        })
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
