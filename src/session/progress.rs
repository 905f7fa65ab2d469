//! How well a list is known, from the stored answers.

use super::context::Context;
use crate::calendar::Day;
use crate::study::{Key, Report};
use crate::vocabulary::{Direction, Word};

const RECENT_DAYS: i32 = 30;

pub(crate) struct Progress {
    pub report: Report,
    /// The answers on each recent day, the oldest first.
    pub days: Vec<(Day, usize)>,
    pub streak: usize,
}

impl Progress {
    pub fn of(words: Vec<Word>, direction: Direction, context: &Context) -> Self {
        let today = context.clock.today();
        let days: Vec<Day> = (0..RECENT_DAYS).rev().map(|ago| today - ago).collect();
        let answers = context.store.answers_by_day(&keys(&words, direction), &days);
        Self {
            report: report(words, direction, context),
            days: days.into_iter().zip(answers).collect(),
            streak: context.store.answer_streak(today),
        }
    }
}

pub(crate) fn report(words: Vec<Word>, direction: Direction, context: &Context) -> Report {
    let cards = context.store.cards(&keys(&words, direction));
    Report { words: words.into_iter().zip(cards).collect(), today: context.clock.today() }
}

fn keys(words: &[Word], direction: Direction) -> Vec<Key> {
    words.iter().map(|word| Key::of(word, direction)).collect()
}
