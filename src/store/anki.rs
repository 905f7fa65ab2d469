//! What a card of an Anki deck adds to the record.

use rusqlite::{Connection, Result};
use rustc_hash::FxHashMap;

use super::facts::{AnswerForm, Answered, Deed, Fact, FactId, Subject};
use super::tables::facts;
use super::trail::Trail;
use crate::calendar::{Day, Moment};
use crate::study::anki::History;
use crate::study::{Answer, Card, Grade, Key, Scheduler};

pub(crate) struct AnkiCard<'a> {
    pub key: Key,
    pub history: &'a History,
    /// Those of the history, each on the learner's own day.
    pub reviews: Vec<(Moment, Grade)>,
}

impl AnkiCard<'_> {
    /// The reviews that are not stored, and after them the card as Anki has it. `subjects` are those of its word.
    pub(super) fn new_facts(
        &self,
        db: &Connection,
        subjects: &[Subject],
        fit: Option<FactId>,
    ) -> Result<Vec<Fact>> {
        let mut reviews = Vec::new();
        for &(moment, grade) in &self.reviews {
            reviews.push((moment, grade, has_stamp(db, subjects, moment.millis)?));
        }
        if !reviews.is_empty() && reviews.iter().all(|&(.., is_stored)| is_stored) {
            return Ok(Vec::new());
        }
        let trail = Trail::of(&facts::about_any(db, subjects.iter().copied())?, self.key.direction);
        let (new, stored) = (unmatched(reviews, &trail.answers()), trail.card(&Scheduler::default()));
        if new.is_empty() && stored.is_some() {
            return Ok(Vec::new());
        }
        // A card has to stand for more answers than the log has, or those from before the reset would count.
        let outnumbered = match stored {
            Some(stored) if self.history.was_restarted && new.len() == self.reviews.len() => {
                stored.answers + new.len() as u32 + 1
            }
            _ => 0,
        };
        let answer = |(moment, grade): (Moment, Grade)| {
            let answered = Answered { fit, ..Answered::new(self.key, AnswerForm::Anki, grade) };
            Fact::common(moment, moment.millis, Deed::Answer(answered))
        };
        Ok(new.into_iter().map(answer).chain(self.brought(outnumbered)).collect())
    }

    fn brought(&self, least_answers: u32) -> Option<Fact> {
        let answers: Vec<Answer> =
            self.reviews.iter().map(|&(moment, grade)| Answer::new(grade, moment.day)).collect();
        let card = self.history.card(&answers)?;
        let card = Card { answers: card.answers.max(least_answers), ..card };
        let moment = self.reviews.last().map_or(Moment::start_of(card.last_day), |&(moment, _)| moment);
        card.is_sound()
            .then(|| Fact::common(moment, moment.millis + 1, Deed::Brought { key: self.key, card }))
    }
}

fn has_stamp(db: &Connection, subjects: &[Subject], stamp: i64) -> Result<bool> {
    for &subject in subjects {
        if facts::has_stamp(db, subject, stamp)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// An answer that went to Anki in an export may come back with another time, as no two reviews there can share
/// one. So a review that is not stored under its time is taken for a spare answer of its day and its grade.
fn unmatched(mut reviews: Vec<(Moment, Grade, bool)>, stored: &[Answer]) -> Vec<(Moment, Grade)> {
    let mut spare: FxHashMap<(Day, u32), usize> = FxHashMap::default();
    for answer in stored {
        *spare.entry((answer.day, answer.grade.rating())).or_default() += 1;
    }
    reviews.sort_by_key(|&(.., is_stored)| !is_stored);
    let mut new = Vec::new();
    for (moment, grade, is_stored) in reviews {
        match spare.get_mut(&(moment.day, grade.rating())) {
            Some(count @ 1..) => *count -= 1,
            _ if is_stored => {}
            _ => new.push((moment, grade)),
        }
    }
    new
}
