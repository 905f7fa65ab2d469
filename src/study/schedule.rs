//! How long a word rests, by FSRS.

use fsrs::FSRS;

use super::card::{Answer, Card, Grade};
use super::history;
use crate::calendar::Day;

/// A word is due when the chance of recalling it has sunk to this.
const RETENTION: f32 = 0.9;
/// A fitted model can be trusted with longer rests, which teach more for each answer.
const FITTED_RETENTION: f32 = 0.8;

pub(crate) struct Scheduler {
    model: FSRS,
    retention: f32,
    decay: f32,
}

impl Default for Scheduler {
    fn default() -> Self {
        Self { model: FSRS::default(), retention: RETENTION, decay: fsrs::FSRS6_DEFAULT_DECAY }
    }
}

impl Scheduler {
    /// `None` for parameters that are not FSRS's.
    pub fn fitted(parameters: &[f32]) -> Option<Self> {
        let decay = *parameters.get(fsrs::DEFAULT_PARAMETERS.len() - 1)?;
        Some(Self { model: FSRS::new(parameters).ok()?, retention: FITTED_RETENTION, decay })
    }

    /// The chance of recalling a word on `day`, if it is not asked before.
    pub fn recall(&self, card: &Card, day: Day) -> f32 {
        fsrs::current_retrievability(card.memory, day.since(card.last_day).max(0) as f32, self.decay)
    }

    /// The share of some words that would be recalled on the day of a `test`, with no more study.
    pub fn readiness(&self, cards: &[Option<Card>], test: Day) -> f32 {
        // FSRS takes a word that was answered today as certain, even if it was missed.
        let recall =
            |card: &Card| if card.rest() == 0 { 0.0 } else { self.recall(card, test.max(card.last_day + 1)) };
        // An empty sum is -0.0, which would be shown with its sign.
        cards.iter().flatten().map(recall).sum::<f32>().abs() / cards.len().max(1) as f32
    }

    /// The card after one more answer, or `None` if that takes a [`Self::replay`] of them all.
    pub fn advance(&self, card: Option<Card>, answer: Answer) -> Option<Card> {
        let is_in_order = card.is_none_or(|card| !card.is_misdated && card.last_day <= answer.day);
        if !is_in_order {
            return None;
        }
        self.review(card, answer)
    }

    /// The card that follows from all the stored answers of a word, if it has any.
    pub fn replay(&self, stored: &[Answer], today: Day) -> Option<Card> {
        let (answers, is_misdated) = history::tidy(stored, today);
        let card = answers.into_iter().fold(None, |card, answer| self.review(card, answer).or(card))?;
        Some(Card { is_misdated, ..card })
    }

    /// The card after `answers`, where those before them have been lost.
    pub fn resume(&self, card: Card, answers: &[Answer]) -> Card {
        answers.iter().fold(card, |card, &answer| self.review(Some(card), answer).unwrap_or(card))
    }

    fn review(&self, card: Option<Card>, answer: Answer) -> Option<Card> {
        let elapsed = card.map_or(0, |card| answer.day.since(card.last_day).max(0));
        let states =
            self.model.next_states(card.map(|card| card.memory), self.retention, elapsed as u32).ok()?;
        let next = match answer.grade {
            Grade::Missed => states.again,
            Grade::Hard => states.hard,
            Grade::Good | Grade::Overruled => states.good,
        };
        let is_miss = answer.grade == Grade::Missed;
        // A missed word is due at once, so that it comes back in the next game.
        let rest = if is_miss { 0 } else { (next.interval.round() as i32).max(1) };
        Some(Card {
            memory: next.memory,
            last_day: answer.day,
            due_day: answer.day + rest,
            answers: card.map_or(0, |card| card.answers) + 1,
            misses: card.map_or(0, |card| card.misses) + u32::from(is_miss),
            days: card.map_or(1, |card| card.days + u32::from(elapsed > 0)),
            is_misdated: false,
        })
    }
}
