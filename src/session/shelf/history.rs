//! Where the progress on a list is filed, and the reviews that an Anki deck brings along.

use super::list::OpenList;
use crate::calendar::Day;
use crate::session::{Clock, Learner};
use crate::store::{AnkiReview, ReadError, Transaction};
use crate::study::language::{self, Gloss, LanguageId};
use crate::study::{Answer, Card, Grade, Key, Track};
use crate::vocabulary::{Direction, List};

/// Reading it writes nothing. What is new in it counts at once, and is stored by [`Self::take_in`] when the
/// list is shelved or played with.
pub(in crate::session) struct ListHistory {
    language: LanguageId,
    new_glosses: Vec<Gloss>,
    new_reviews: Vec<AnkiReview>,
}

impl ListHistory {
    pub fn of(list: &OpenList, learner: &Learner) -> Result<Self, ReadError> {
        let (language, new_glosses) = identify(&list.reading.words, learner)?;
        let new_reviews = learner.store.new_reviews(reviews(list, language, learner.clock))?;
        Ok(Self { language, new_glosses, new_reviews })
    }

    pub fn track(&self, direction: Direction) -> Track {
        Track { direction, language: self.language }
    }

    pub fn cards<'a>(
        &self,
        keys: impl Iterator<Item = &'a Key> + Clone,
        learner: &Learner,
    ) -> Result<Vec<Option<Card>>, ReadError> {
        learner.store.cards_with(keys, &self.new_reviews, learner.clock.today())
    }

    /// How many answers the words of `keys` had on each of `days`.
    pub fn answers_by_day(
        &self,
        keys: &[Key],
        days: &[Day],
        learner: &Learner,
    ) -> Result<Vec<usize>, ReadError> {
        learner.store.answers_by_day(keys, &self.new_reviews, days)
    }

    pub fn take_in(&mut self, learner: &Learner, tx: &mut Transaction) {
        tx.add_glosses(self.language, std::mem::take(&mut self.new_glosses));
        tx.add_reviews(std::mem::take(&mut self.new_reviews), learner.clock.today());
    }
}

/// The list's language, and those of its glosses that are not yet noted for it.
fn identify(list: &List, learner: &Learner) -> Result<(LanguageId, Vec<Gloss>), ReadError> {
    if language::is_korean(list) {
        return Ok((LanguageId::KOREAN, Vec::new()));
    }
    let glosses = language::glosses(list);
    let known = learner.store.known_glosses(&glosses)?;
    let language = language::identify(&glosses, &known);
    let new = glosses
        .into_iter()
        .zip(known)
        .filter(|(gloss, known)| !known.contains(&(language.0, gloss.meaning.clone())));
    Ok((language, new.map(|(gloss, _)| gloss).collect()))
}

fn reviews(list: &OpenList, language: LanguageId, clock: Clock) -> Vec<AnkiReview> {
    let reviews = list.reading.reviews.iter().filter_map(|review| {
        let grade = match review.ease {
            1 => Grade::Missed,
            2 => Grade::Hard,
            _ => Grade::Good,
        };
        let key = Key::of_term(&review.term, Track { direction: review.direction, language });
        Some(AnkiReview { millis: review.id, key, answer: Answer { grade, day: clock.day_at(review.id)? } })
    });
    reviews.collect()
}
