//! What a card's history in Anki comes to here.

use super::card::{Answer, Card, Grade};
use super::interval::Spacing;
use super::schedule::Scheduler;
use crate::calendar::Day;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct History {
    /// The oldest first, since the card was last reset.
    pub reviews: Vec<Review>,
    /// The log has earlier reviews, which no longer count.
    pub was_restarted: bool,
    /// `None` if the reviews go back to the card's first.
    pub start: Option<Start>,
    /// `None` if Anki has it as new, although it has a log.
    pub due: Option<Day>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Review {
    /// Since 1970. No two reviews of a deck share it.
    pub millis: i64,
    pub grade: Grade,
}

/// Where SM-2 had a card at the first that is known of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Start {
    /// In days.
    pub interval: u32,
    pub ease: f32,
    /// `None` if it is where the first review left the card.
    pub day: Option<Day>,
}

impl History {
    /// `answers` are the reviews with their days. The memory is by FSRS's defaults, so it is the same on every device.
    pub fn card(&self, answers: &[Answer]) -> Option<Card> {
        let (scheduler, spacing) = (Scheduler::default(), Spacing::default());
        let card = match self.start {
            None => scheduler.replay(answers, answers.last()?.day, spacing)?,
            Some(start @ Start { day: Some(day), .. }) => start.card(day, 1, &scheduler)?,
            Some(start) => {
                let (first, later) = answers.split_first()?;
                // It stands for that review, and for one at least before it.
                scheduler.resume(start.card(first.day, 2, &scheduler)?, later, spacing)
            }
        };
        Some(Card { due_day: self.due.map_or(card.due_day, |due| due.max(card.last_day)), ..card })
    }
}

impl Start {
    fn card(self, day: Day, answers: u32, scheduler: &Scheduler) -> Option<Card> {
        Some(Card {
            memory: scheduler.memory_of_sm2(self.ease, self.interval)?,
            last_day: day,
            due_day: day + self.interval as i32,
            answers,
            misses: 0,
            days: 2,
            is_misdated: false,
            // SM-2 multiplies the rest that a card has survived by its ease.
            survived: (self.interval as f32 / self.ease.max(1.0)) as u32,
            lapses: 0,
        })
    }
}
