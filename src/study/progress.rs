//! How well a whole list is known.

use super::card::{Card, Stage};
use crate::calendar::Day;
use crate::vocabulary::Word;

/// The words of a list with their cards, on one day.
pub(crate) struct Report {
    pub words: Vec<(Word, Option<Card>)>,
    pub today: Day,
}

impl Report {
    pub fn count(&self, stage: Stage) -> usize {
        self.words.iter().filter(|(_, card)| Stage::of(card.as_ref(), self.today) == stage).count()
    }

    /// The words that have been missed, the hardest first.
    pub fn hardest(&self) -> Vec<(&Word, Card)> {
        let cards = self.words.iter().filter_map(|(word, card)| Some((word, (*card)?)));
        let mut missed: Vec<(&Word, Card)> = cards.filter(|(_, card)| card.misses > 0).collect();
        missed.sort_by(|(_, a), (_, b)| {
            b.misses.cmp(&a.misses).then(b.memory.difficulty.total_cmp(&a.memory.difficulty))
        });
        missed
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    JustMissed(Day),
    Due(Day),
    New,
    Resting(Day),
}

/// The words, the most urgent first. Equals keep their order.
pub(crate) fn prioritise(report: Report) -> Vec<Word> {
    let Report { mut words, today } = report;
    words.sort_by_key(|(_, card)| match card {
        None => Urgency::New,
        Some(card) if !card.is_due(today) => Urgency::Resting(card.due_day),
        Some(card) if card.rest() == 0 => Urgency::JustMissed(card.due_day),
        Some(card) => Urgency::Due(card.due_day),
    });
    words.into_iter().map(|(word, _)| word).collect()
}
