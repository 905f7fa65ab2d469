//! How long a word rests, by FSRS.

use fsrs::FSRS;

use super::card::{Answer, Card, Grade};
use super::history;
use crate::calendar::Day;

/// A word is due when the chance of recalling it has sunk to this.
const RETENTION: f32 = 0.9;

#[derive(Default)]
pub(crate) struct Scheduler {
    model: FSRS,
}

impl Scheduler {
    /// The card after one more answer, or `None` if that takes a [`Self::replay`] of them all.
    pub fn advance(&self, card: Option<Card>, answer: Answer) -> Option<Card> {
        let is_in_order = card.is_none_or(|card| !card.is_misdated && card.last_day <= answer.day);
        if !is_in_order || answer.grade == Grade::Overruled {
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

    fn review(&self, card: Option<Card>, answer: Answer) -> Option<Card> {
        let elapsed = card.map_or(0, |card| answer.day.since(card.last_day).max(0));
        let states = self.model.next_states(card.map(|card| card.memory), RETENTION, elapsed as u32).ok()?;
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
            is_misdated: false,
        })
    }
}
