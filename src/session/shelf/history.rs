//! Where the progress on a list is filed, and the reviews that an Anki deck brings along.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::list::OpenList;
use crate::calendar::{Day, Moment};
use crate::session::{Clock, Learner};
use crate::store::{AnkiCard, AnswerCount, Intake, ReadError, Transaction};
use crate::study::anki::Review;
use crate::study::identity::{EntryId, ListId};
use crate::study::item::StepState;
use crate::study::{Card, Key, Sides};
use crate::vocabulary::{Direction, List, Script, Terms, Word};

/// Reading it writes nothing. What is new in it counts at once, and is stored by [`Self::take_in`].
pub(in crate::session) struct ListHistory {
    pub terms: Terms,
    /// Of each of those.
    ids: Vec<EntryId>,
    intake: Intake,
}

/// The entry of each word of Bingo, by the side that is typed.
pub(crate) type Filing = FxHashMap<String, EntryId>;

impl ListHistory {
    pub fn of(list: &OpenList, learner: &Learner) -> Result<Self, ReadError> {
        Self::beside(&[], list, learner)
    }

    /// It shares words with `others`, although those may not have been taken in yet.
    pub fn beside(others: &[&Self], list: &OpenList, learner: &Learner) -> Result<Self, ReadError> {
        let terms = list.reading.words.terms();
        let intakes: Vec<&Intake> = others.iter().map(|other| &other.intake).collect();
        let lists = list.view_id.map_or_else(|| list.ids.clone(), |id| vec![id]);
        let (ids, intake) = learner.store.identify(&lists, &terms.entries, &intakes)?;
        let mut history = Self { terms, ids, intake };
        let cards = history.anki_cards(list, learner.clock);
        learner.store.note_anki(&mut history.intake, &cards)?;
        if history.may_have_turned(list) {
            history.follow_turn(&lists, &list.reading.words, learner)?;
        }
        Ok(history)
    }

    /// A list that is new here may still have been studied with an earlier release, which took Latin letters for
    /// the term.
    fn may_have_turned(&self, list: &OpenList) -> bool {
        let is_read_as_ever = list.settings.options.learning.is_none()
            && self.terms.entries.first().is_some_and(|entry| Script::of(&entry.term) == Script::Latin);
        self.intake.is_mostly_new(self.ids.len()) && (self.intake.drops_words() || !is_read_as_ever)
    }

    /// Each word takes the cards that it had while term and meaning were the other way round, if those are ahead.
    fn follow_turn(&mut self, lists: &[ListId], words: &List, learner: &Learner) -> Result<(), ReadError> {
        let before = words.turned().terms();
        let (ids, intake) = learner.store.identify(lists, &before.entries, &[])?;
        let directions = Sides::Both.directions();
        let rows =
            directions.iter().flat_map(|&direction| (0..words.rows.len()).map(move |row| (row, direction)));
        let keys: Vec<Key> =
            rows.clone().map(|(row, direction)| Key { entry: ids[before.of_row[row]], direction }).collect();
        for ((row, direction), card) in rows.zip(learner.store.cards(&keys, &intake)?) {
            let Some(card) = card else { continue };
            let key = self.key(self.terms.of_row[row], direction.opposite());
            if self.cards(&[key], learner)?[0].is_none_or(|own| own.answers < card.answers) {
                self.intake.take_turned(key, card);
            }
        }
        Ok(())
    }

    /// Of the entry at `place` among the terms.
    pub fn id(&self, place: usize) -> EntryId {
        self.ids[place]
    }

    pub fn key(&self, place: usize, direction: Direction) -> Key {
        Key { entry: self.id(place), direction }
    }

    /// Of the words that are in use, in each direction that is studied.
    pub fn keys_in_use(&self, list: &OpenList) -> Vec<Key> {
        self.keys_of_rows(&list.rows_in_use(), list)
    }

    pub fn keys_of_rows(&self, rows: &[usize], list: &OpenList) -> Vec<Key> {
        let places: BTreeSet<usize> = rows.iter().map(|&row| self.terms.of_row[row]).collect();
        let directions = list.settings.sides().directions();
        places.into_iter().flat_map(|place| directions.iter().map(move |&way| self.key(place, way))).collect()
    }

    /// A word of Bingo that several rows make up is filed under the first of them.
    pub fn filing(&self, list: &OpenList, direction: Direction) -> Filing {
        let filed = |row: usize| {
            (list.reading.words.rows[row].answer(direction).to_owned(), self.ids[self.terms.of_row[row]])
        };
        list.rows_in_use().into_iter().rev().map(filed).collect()
    }

    pub fn cards(&self, keys: &[Key], learner: &Learner) -> Result<Vec<Option<Card>>, ReadError> {
        learner.store.cards(keys, &self.intake)
    }

    /// From the stored `steps` of a day.
    pub fn step(&self, key: Key, steps: &FxHashMap<Key, StepState>) -> StepState {
        let steps = self.intake.keys(key).filter_map(|key| steps.get(&key).copied());
        steps.max_by_key(|state| state.asked).unwrap_or_default()
    }

    /// How many answers the words of `keys` had on each of `days`.
    pub fn answers_by_day(
        &self,
        keys: &[Key],
        days: &[Day],
        learner: &Learner,
    ) -> Result<Vec<AnswerCount>, ReadError> {
        learner.store.answers_by_day(keys.iter().copied(), &self.intake, days)
    }

    pub fn take_in(&mut self, tx: &mut Transaction) {
        tx.take_in(std::mem::take(&mut self.intake));
    }

    fn anki_cards<'a>(&self, list: &'a OpenList, clock: Clock) -> Vec<AnkiCard<'a>> {
        if list.reading.studied.is_empty() {
            return Vec::new();
        }
        let terms = list.reading.words.rows.iter().map(|row| row.term.as_str());
        let places: FxHashMap<&str, usize> = terms.zip(self.terms.of_row.iter().copied()).collect();
        let cards = list.reading.studied.iter().filter_map(|card| {
            let key = self.key(*places.get(&card.term[..])?, card.direction);
            let dated = |review: &Review| {
                Some((Moment { millis: review.millis, day: clock.day_at(review.millis)? }, review.grade))
            };
            Some(AnkiCard {
                key,
                history: &card.history,
                reviews: card.history.reviews.iter().filter_map(dated).collect(),
            })
        });
        cards.collect()
    }
}

/// `word` must be one that `filing` was made for, in `direction`.
pub(in crate::session) fn key_of(word: &Word, filing: &Filing, direction: Direction) -> Key {
    Key { entry: filing.get(word.term()).copied().unwrap_or_default(), direction }
}
