//! What the sessions read and write about lists, and about the history that a list brings along.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::facts::Source;
use super::failure::ReadError;
use super::handle::Store;
use super::tables::answers::{self, AnkiReview};
use super::tables::shelf::{self, ListSettings};
use super::tables::sql::is_storable;
use super::transaction::{Change, Transaction};
use crate::calendar::Day;
use crate::study::language::{Gloss, LanguageId};
use crate::study::{Card, Key};
use crate::vocabulary::{Entry, List};

impl Store {
    /// In the order that they were added.
    pub fn shelf(&self) -> Result<Vec<(Source, ListSettings)>, ReadError> {
        self.read(shelf::all)
    }

    /// `None` for a list that is not on the shelf.
    pub fn list_settings(&self, source: &Source) -> Result<Option<ListSettings>, ReadError> {
        if !is_storable(source) {
            return Ok(None);
        }
        self.read(|db| shelf::get(db, source))
    }

    /// The words that [`Transaction::keep_words`] last kept of a list.
    pub fn kept_words(&self, source: &Source) -> Result<Option<List>, ReadError> {
        Ok(self.read(|db| shelf::words(db, source))?.map(List::new))
    }

    pub fn has_kept(&self, source: &Source, words: &[Entry]) -> Result<bool, ReadError> {
        Ok(self.read(|db| shelf::digest(db, source))? == Some(digest(words)))
    }

    /// For each gloss, the languages in which its word has been seen, each with its meaning there.
    pub fn known_glosses(&self, glosses: &[Gloss]) -> Result<Vec<Vec<(i64, String)>>, ReadError> {
        self.read(|db| glosses.iter().map(|gloss| shelf::glosses(db, &gloss.word)).collect())
    }

    /// Leaves out the reviews that are stored already.
    pub fn new_reviews(&self, reviews: Vec<AnkiReview>) -> Result<Vec<AnkiReview>, ReadError> {
        if reviews.is_empty() {
            return Ok(reviews);
        }
        let stored: Vec<bool> =
            self.read(|db| reviews.iter().map(|review| answers::has_review(db, review.millis)).collect())?;
        Ok(reviews
            .into_iter()
            .zip(stored)
            .filter(|&(_, is_stored)| !is_stored)
            .map(|(review, _)| review)
            .collect())
    }

    /// The card of each key, as it would be once `new_reviews` were stored.
    pub fn cards_with<'a>(
        &self,
        keys: impl Iterator<Item = &'a Key> + Clone,
        new_reviews: &[AnkiReview],
        today: Day,
    ) -> Result<Vec<Option<Card>>, ReadError> {
        let mut by_key: FxHashMap<&Key, Vec<&AnkiReview>> = FxHashMap::default();
        for review in new_reviews {
            by_key.entry(&review.key).or_default().push(review);
        }
        self.read(|db| {
            let card = |key: &Key| match by_key.get(key) {
                Some(reviews) => answers::card_with(db, key, reviews, today),
                None => answers::card(db, key),
            };
            keys.clone().map(card).collect()
        })
    }

    /// How many answers the words of `keys` had on each of `days`, with `new_reviews` among them.
    pub fn answers_by_day(
        &self,
        keys: &[Key],
        new_reviews: &[AnkiReview],
        days: &[Day],
    ) -> Result<Vec<usize>, ReadError> {
        let words: FxHashSet<(&str, _)> =
            keys.iter().flat_map(|key| key.spellings().map(|word| (word, key.direction))).collect();
        let count = |db: &_, day: Day| {
            let stored = answers::answered_on(db, day)?;
            let new = new_reviews.iter().filter(|review| review.answer.day == day).map(|review| &review.key);
            Ok(stored.iter().chain(new).filter(|key| words.contains(&(&key.word, key.direction))).count())
        };
        self.read(|db| days.iter().map(|&day| count(db, day)).collect())
    }
}

impl Transaction {
    /// Changes a list's settings as they are when this is written. A list that is not on the shelf goes there,
    /// with `first` as the settings to change.
    pub fn change_list(
        &mut self,
        source: Source,
        first: ListSettings,
        change: impl Fn(&mut ListSettings) + 'static,
    ) {
        if !is_storable(&source) {
            return;
        }
        self.add(Change::Choice, move |db| {
            let mut settings = shelf::get(db, &source)?.unwrap_or_else(|| first.clone());
            change(&mut settings);
            shelf::put(db, &source, &settings)
        });
    }

    pub fn unshelve(&mut self, source: Source) {
        self.add(Change::Choice, move |db| shelf::delete(db, &source));
    }

    /// Keeps the words of a list that is on the shelf, for when its file has gone.
    pub fn keep_words(&mut self, source: Source, words: Vec<Entry>) {
        if is_storable(&source) {
            self.add(Change::Choice, move |db| shelf::put_words(db, &source, digest(&words), &words));
        }
    }

    /// Notes some words as being of `language`, so that another list of it can be told by them.
    pub fn add_glosses(&mut self, language: LanguageId, glosses: Vec<Gloss>) {
        if glosses.is_empty() {
            return;
        }
        self.add(Change::Choice, move |db| {
            glosses.iter().try_for_each(|gloss| shelf::put_gloss(db, &gloss.word, language.0, &gloss.meaning))
        });
    }

    pub fn add_reviews(&mut self, reviews: Vec<AnkiReview>, today: Day) {
        if !reviews.is_empty() {
            self.add(Change::Answer, move |db| answers::add_reviews(db, &reviews, today));
        }
    }
}

fn digest(words: &[Entry]) -> i64 {
    FxBuildHasher.hash_one(words) as i64
}
