//! How long a word rests, given what FSRS would allow it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::card::{Card, Key};
use crate::seed;

/// The longest rests after a first day, for a word that was met then and for one that was known beforehand.
const AFTER_MEETING: u32 = 7;
const AFTER_KNOWING: u32 = 30;
/// A later rest is at most this many times the longest that the word has survived.
const MOST_GROWTH: u32 = 5;
/// A rest is longer or shorter by up to this share, so that words that were met together drift apart.
const DRIFT: f32 = 0.2;

/// How sure a learner wants to be of a word when it comes due, in per cent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u8")]
pub(crate) struct Retention(u8);

impl Retention {
    pub const RANGE: RangeInclusive<u8> = 70..=95;

    pub fn percent(self) -> u8 {
        self.0
    }

    pub fn chance(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}

/// Higher ones taught the simulated learners fewer words in the same time, and lower ones no more.
impl Default for Retention {
    fn default() -> Self {
        Self(80)
    }
}

impl From<u8> for Retention {
    fn from(percent: u8) -> Self {
        Self(percent.clamp(*Self::RANGE.start(), *Self::RANGE.end()))
    }
}

/// What turns a word's memory into its rest. It follows from the last answer, so a card is the same on every device.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spacing {
    pub retention: Retention,
    /// `None` for no drift.
    word: Option<Key>,
}

/// FSRS's own. Drills have it, and so have the answers that earlier releases stored.
impl Default for Spacing {
    fn default() -> Self {
        Self { retention: Retention(90), word: None }
    }
}

impl Spacing {
    pub fn of(word: Key, retention: Retention) -> Self {
        Self { retention, word: Some(word) }
    }

    /// In days, after a right answer. `interval` is when the chance of recall has sunk to the retention.
    pub(super) fn rest(self, card: &Card, interval: f32) -> i32 {
        let longest = longest_rest(card) as f32;
        let Some(word) = self.word else { return interval.round().clamp(1.0, longest) as i32 };
        let middle = interval.min(longest / (1.0 + DRIFT));
        // Each whole number of days in reach has its chance, or short rests would all be rounded alike.
        let (low, high) = (middle * (1.0 - DRIFT), middle * (1.0 + DRIFT) + 1.0);
        (low + (high - low) * luck(word, card)).clamp(1.0, longest) as i32
    }
}

fn longest_rest(card: &Card) -> u32 {
    match (card.days, card.survived) {
        (1, 0) => AFTER_MEETING,
        (1, _) => AFTER_KNOWING,
        (_, survived) => survived.saturating_mul(MOST_GROWTH).max(1),
    }
}

/// From 0 to just below 1. It changes from one day of a word to the next.
fn luck(word: Key, card: &Card) -> f32 {
    const STEPS: u64 = 1000;
    let turn = 2 * u64::from(card.days) + u64::from(word.direction.is_swapped());
    (seed::nth(word.entry.0 as u64, turn) % STEPS) as f32 / STEPS as f32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::calendar::Day;
    use crate::study::identity::EntryId;
    use crate::study::{Answer, Grade, Scheduler, Stage};
    use crate::vocabulary::Direction;

    /// Of a learner who has never missed a word.
    fn trusting() -> Scheduler {
        let mut parameters = fsrs::DEFAULT_PARAMETERS;
        parameters[..4].fill(100.0);
        Scheduler::fitted(&parameters).unwrap()
    }

    fn cards(scheduler: &Scheduler, answers: &[(Grade, i32)], percent: u8) -> Vec<Card> {
        let answers: Vec<Answer> = answers.iter().map(|&(grade, day)| Answer::new(grade, Day(day))).collect();
        let keys = (0..200).map(|entry| Key { entry: EntryId(entry), direction: Direction::Forward });
        keys.filter_map(|key| scheduler.replay(&answers, Day(99), Spacing::of(key, percent.into()))).collect()
    }

    fn rests(scheduler: &Scheduler, answers: &[(Grade, i32)], percent: u8) -> (i32, i32) {
        let rests: Vec<i32> = cards(scheduler, answers, percent).iter().map(Card::rest).collect();
        (*rests.iter().min().unwrap(), *rests.iter().max().unwrap())
    }

    #[test]
    fn a_rest_is_earned_whatever_the_fit_allows_and_words_drift_apart() {
        use Grade::*;
        assert_eq!(rests(&trusting(), &[(Good, 0)], 80), (4, 7));
        assert_eq!(rests(&trusting(), &[(Easy, 0)], 80), (20, 30));
        assert_eq!(rests(&trusting(), &[(Good, 0), (Good, 1)], 80), (3, 5));
        assert_eq!(rests(&trusting(), &[(Good, 0), (Good, 6), (Good, 7)], 80), (20, 30));
        assert_eq!(rests(&trusting(), &[(Good, 0), (Missed, 6), (Good, 6)], 80), (1, 1));
    }

    #[test]
    fn whoever_wants_to_be_surer_is_asked_sooner() {
        let rests = |percent| rests(&Scheduler::default(), &[(Grade::Good, 0), (Grade::Good, 9)], percent);
        assert!(rests(95).1 < rests(90).0 && rests(90).1 < rests(80).0);
    }

    #[test]
    fn a_word_is_known_from_surviving_a_week_until_it_is_missed() {
        use Grade::*;
        let answers = [(Good, 0), (Good, 6), (Good, 13), (Missed, 30), (Good, 30), (Good, 33), (Good, 40)];
        let is_known = |count: usize| {
            let card = cards(&trusting(), &answers[..count], 80)[0];
            Stage::of(Some(&card), card.last_day) == Stage::Known
        };
        assert_eq!(Vec::from_iter((1..=7).filter(|&count| is_known(count))), [3, 7]);
    }
}
