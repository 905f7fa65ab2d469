//! What the sessions read and write about answers and the schedule.

use rusqlite::Connection;
use rustc_hash::FxHashMap;

use super::facts::{Answered, DayStep, Deed, Fact, FactId};
use super::failure::ReadError;
use super::handle::Store;
use super::tables::{aliases, cards, facts, settings};
use super::transaction::{Change, Transaction};
use super::{log, progress, trail};
use crate::calendar::Day;
use crate::export::Side;
use crate::study::fit::Fit;
use crate::study::habits::{Habits, RECENT_ANSWERS};
use crate::study::identity::EntryId;
use crate::study::item::StepState;
use crate::study::old_terms::OldTerm;
use crate::study::question::{LOGGED_LETTERS, Overruling};
use crate::study::{Answer, Card, Grade, Key, Scheduler};

impl Store {
    /// `None` for a word that has never been answered.
    pub fn card(&self, key: Key) -> Result<Option<Card>, ReadError> {
        Ok(self.read(|db| cards::get(db, aliases::root_key(db, key)?))?.map(|stored| stored.card))
    }

    /// How far each word has come on `day`. A word that has not been begun is left out.
    pub fn steps(&self, day: Day) -> Result<FxHashMap<Key, StepState>, ReadError> {
        Ok(self.read(|db| cards::steps_on(db, day))?.into_iter().collect())
    }

    pub fn step(&self, day: Day, key: Key) -> Result<StepState, ReadError> {
        Ok(match self.read(|db| cards::step(db, aliases::root_key(db, key)?))? {
            Some(step) if step.day == day => step.state,
            _ => StepState::default(),
        })
    }

    /// The ID that a word goes by now.
    pub fn root(&self, entry: EntryId) -> Result<EntryId, ReadError> {
        self.read(|db| aliases::root(db, entry))
    }

    /// Whether either of two words has been typed for the other.
    pub fn were_mixed_up(&self, first: EntryId, second: EntryId) -> Result<bool, ReadError> {
        let was_taken_for = |db: &Connection, entry: EntryId, other: EntryId| -> rusqlite::Result<bool> {
            let others = aliases::all_of(db, other)?;
            let facts = progress::facts_of(db, entry)?;
            let mut answers = trail::standing(&facts).filter(|&(_, grade)| grade != Grade::Overruled);
            Ok(answers.any(|(answered, _)| answered.taken_for.is_some_and(|id| others.contains(&id))))
        };
        self.read(|db| Ok(was_taken_for(db, first, second)? || was_taken_for(db, second, first)?))
    }

    /// With its card and all its reviews.
    pub fn side(&self, key: Key) -> Result<Side, ReadError> {
        let trail = self.read(|db| progress::trail(db, key))?;
        Ok(Side {
            direction: key.direction,
            card: self.card(key)?,
            reviews: trail.reviews(),
            is_whole: trail.is_whole(),
        })
    }

    pub fn last_miss(&self, key: Key) -> Result<Option<FactId>, ReadError> {
        Ok(self.read(|db| progress::trail(db, key))?.last_miss())
    }

    /// The days in a row with an answer.
    pub fn answer_streak(&self, today: Day) -> Result<usize, ReadError> {
        self.read(|db| today.streak(|day| facts::has_answer_on(db, day)))
    }

    /// From the days before `today`, so that a day's plan stays as it began.
    pub fn habits(&self, today: Day) -> Result<Habits, ReadError> {
        let facts = self.read(|db| facts::answers_before(db, today, RECENT_ANSWERS))?;
        Ok(Habits::of(&Vec::from_iter(facts.iter().filter_map(|fact| fact.answer()?.sample()))))
    }

    /// It is fitted to the learner, or has FSRS's defaults until there is a fit.
    pub fn scheduler(&self) -> Result<Scheduler, ReadError> {
        Ok(self.last_fit()?.scheduler())
    }

    pub fn last_fit(&self) -> Result<Fit, ReadError> {
        Ok(self.read(progress::last_fit)?.map(|(_, fit)| fit).unwrap_or_default())
    }

    /// The answers that came after a rest.
    pub fn count_reviews(&self) -> Result<usize, ReadError> {
        self.read(cards::count_reviews)
    }

    /// The answers of the `count` words that were reviewed last, but for those whose first answers are missing.
    /// Each word is read on its own, so that no other copy has to wait.
    pub fn histories(&self, count: u32) -> Result<Vec<Vec<Answer>>, ReadError> {
        let keys = self.read(|db| cards::reviewed(db, count))?;
        let mut histories = Vec::new();
        for key in keys {
            let trail = self.read(|db| progress::trail(db, key))?;
            if trail.is_whole() {
                histories.push(trail.answers());
            }
        }
        Ok(histories)
    }
}

impl Transaction {
    /// Gives the ID by which the answer can be overruled or taken back. With no retention, it gets the learner's.
    pub fn add_answer(&mut self, answered: Answered) -> FactId {
        let id = FactId::fresh();
        self.add_answer_once(id, answered);
        id
    }

    /// It does nothing if the log has `id`.
    pub fn add_answer_once(&mut self, id: FactId, mut answered: Answered) {
        answered.text = answered.text.chars().take(LOGGED_LETTERS).collect();
        let origin = self.origin;
        self.add(if answered.counts { Change::Answer } else { Change::Choice }, move |db| {
            let retention = Some(answered.retention.unwrap_or(settings::get(db)?.retention));
            let answered = Answered { fit: progress::last_fit_id(db)?, retention, ..answered.clone() };
            log::append(db, id, origin, Deed::Answer(answered))
        });
    }

    /// `step` is where that brings the word, in a day of study. Gives the ID by which this can be taken back.
    pub fn overrule(
        &mut self,
        key: Key,
        answer: FactId,
        overruling: Overruling,
        step: Option<DayStep>,
    ) -> FactId {
        match overruling {
            Overruling::Right => self.log(Change::Answer, Deed::Overruled { key, answer, step }),
            Overruling::Withdrawn => self.withdraw(key, answer),
        }
    }

    /// Takes back an answer, an overruling or a step.
    pub fn withdraw(&mut self, key: Key, fact: FactId) -> FactId {
        self.log(Change::Answer, Deed::Withdrawn { key, answer: fact })
    }

    pub fn put_step(&mut self, key: Key, step: DayStep) -> FactId {
        self.log(Change::Choice, Deed::Step { key, step })
    }

    /// Gives a word that has never been answered its first card.
    pub fn mark_known(&mut self, key: Key, card: Card) {
        self.log(Change::Choice, Deed::Brought { key, card });
    }

    pub fn put_fit(&mut self, fit: Fit) {
        self.log(Change::Choice, Deed::Fit(fit));
    }

    /// For a game that an earlier release has saved, whose answers name only their terms.
    pub fn add_old_terms(&mut self, terms: Vec<OldTerm>) {
        let facts: Vec<Fact> = terms.into_iter().map(|term| Fact::timeless(Deed::OldTerm(term))).collect();
        self.add(Change::Choice, move |db| log::merge(db, facts.iter().cloned()));
    }
}
