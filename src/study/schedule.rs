//! What FSRS makes of a word's answers.

use fsrs::{FSRS, FSRSItem, FSRSReview, ItemState, MemoryState};

use super::card::{Answer, Card, Grade, KNOWN_DAYS};
use super::history;
use super::interval::Spacing;
use crate::calendar::Day;

pub(crate) struct Scheduler {
    model: FSRS,
    decay: f32,
}

impl Default for Scheduler {
    fn default() -> Self {
        Self { model: FSRS::default(), decay: fsrs::FSRS6_DEFAULT_DECAY }
    }
}

impl Scheduler {
    /// `None` for parameters that are not FSRS's.
    pub fn fitted(parameters: &[f32]) -> Option<Self> {
        let decay = *parameters.get(fsrs::DEFAULT_PARAMETERS.len() - 1)?;
        Some(Self { model: FSRS::new(parameters).ok()?, decay })
    }

    /// The chance of recalling a word on `day`, if it is not asked before.
    fn recall(&self, card: &Card, day: Day) -> f32 {
        fsrs::current_retrievability(card.memory, day.since(card.last_day).max(0) as f32, self.decay)
    }

    /// The same for a word that has rested for `days` after `reviews`.
    pub(super) fn recall_after(&self, reviews: &[FSRSReview], days: u32) -> Option<f32> {
        let memory = self.model.memory_state(FSRSItem { reviews: reviews.to_vec() }, None).ok()?;
        Some(fsrs::current_retrievability(memory, days as f32, self.decay))
    }

    /// The share of some words that would be recalled on the day of a `test`, with no more study.
    pub fn readiness(&self, cards: &[Option<Card>], test: Day) -> f32 {
        // An empty sum is -0.0, which would be shown with its sign.
        cards.iter().flatten().map(|card| self.promise(card, test)).sum::<f32>().abs()
            / cards.len().max(1) as f32
    }

    /// FSRS's curve all but stops falling, on the evidence of words that were asked when due. Past a word's due
    /// day, each further rest of that length is taken to lose the same share again.
    fn promise(&self, card: &Card, test: Day) -> f32 {
        // FSRS takes a word that was answered today as certain, even if it was missed.
        if card.rest() <= 0 {
            return 0.0;
        }
        let days = test.since(card.last_day).max(1);
        let trusted = days.min(card.rest());
        self.recall(card, card.last_day + trusted).powf(days as f32 / trusted as f32)
    }

    /// Of a card that Anki has given that `ease` and that `interval` in days.
    pub(super) fn memory_of_sm2(&self, ease: f32, interval: u32) -> Option<MemoryState> {
        /// Where FSRS has scheduled a card, Anki logs its difficulty in place of the ease, from 0.1 up to this.
        const HARDEST: f32 = 1.1;
        let memory = self
            .model
            .memory_state_from_sm2(ease, interval as f32, Spacing::default().retention.chance())
            .ok()?;
        let difficulty =
            if ease <= HARDEST { ((ease - 0.1) * 9.0 + 1.0).max(1.0) } else { memory.difficulty };
        Some(MemoryState { difficulty, ..memory })
    }

    /// The card after one more answer, or `None` if that takes a [`Self::replay`] of them all.
    pub fn advance(&self, card: Option<Card>, answer: Answer, spacing: Spacing) -> Option<Card> {
        let is_in_order = card.is_none_or(|card| !card.is_misdated && card.last_day <= answer.day);
        if !is_in_order {
            return None;
        }
        self.review(card, answer, spacing)
    }

    /// The card that follows from all the stored answers of a word, if it has any.
    pub fn replay(&self, stored: &[Answer], today: Day, spacing: Spacing) -> Option<Card> {
        let (answers, is_misdated) = history::tidy(stored, today);
        let card =
            answers.into_iter().fold(None, |card, answer| self.review(card, answer, spacing).or(card))?;
        Some(Card { is_misdated, ..card })
    }

    /// The card after `answers`, where those before them have been lost.
    pub fn resume(&self, card: Card, answers: &[Answer], spacing: Spacing) -> Card {
        answers.iter().fold(card, |card, &answer| self.review(Some(card), answer, spacing).unwrap_or(card))
    }

    fn review(&self, before: Option<Card>, answer: Answer, spacing: Spacing) -> Option<Card> {
        let elapsed = before.map_or(0, |card| answer.day.since(card.last_day).max(0)) as u32;
        let memory = before.map(|card| card.memory).or_else(|| self.before_first(answer));
        let states = self.model.next_states(memory, spacing.retention.chance(), elapsed).ok()?;
        let ItemState { memory, interval } = match answer.grade {
            Grade::Missed => states.again,
            Grade::Hard => states.hard,
            Grade::Good | Grade::Overruled => states.good,
            Grade::Easy => states.easy,
        };
        let is_miss = answer.grade == Grade::Missed;
        let (survived, lapses) = track_record(before, answer.grade, elapsed);
        let card = Card {
            memory,
            last_day: answer.day,
            due_day: answer.day,
            answers: before.map_or(0, |card| card.answers) + 1,
            misses: before.map_or(0, |card| card.misses) + u32::from(is_miss),
            days: before.map_or(1, |card| card.days + u32::from(elapsed > 0)),
            is_misdated: false,
            survived,
            lapses,
        };
        // A missed word is due at once, so that it comes back in the next game.
        let rest = if is_miss { 0 } else { spacing.rest(&card, interval) };
        Some(Card { due_day: answer.day + rest, ..card })
    }

    /// To FSRS a right first answer means that the word was known, so a meeting counts as a miss before it.
    fn before_first(&self, answer: Answer) -> Option<MemoryState> {
        if !answer.follows_meeting {
            return None;
        }
        Some(self.model.next_states(None, Spacing::default().retention.chance(), 0).ok()?.again.memory)
    }
}

/// [`Card::survived`] and [`Card::lapses`] after an answer that came `elapsed` days after the last.
fn track_record(before: Option<Card>, grade: Grade, elapsed: u32) -> (u32, u32) {
    let (survived, lapses) = before.map_or((0, 0), |card| (card.survived, card.lapses));
    match grade {
        // What was known beforehand has survived a week somewhere else.
        Grade::Easy if before.is_none() => (KNOWN_DAYS, 0),
        Grade::Missed if elapsed > 0 => (survived, lapses + 1),
        Grade::Missed => (survived, lapses.max(1)),
        _ if elapsed >= KNOWN_DAYS => (survived.max(elapsed), 0),
        _ => (survived.max(elapsed), lapses),
    }
}
