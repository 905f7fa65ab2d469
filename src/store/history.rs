//! Every answer of a record, with its word, for a teacher's report.

use rusqlite::Connection;
use rustc_hash::FxHashMap;

use super::facts::{AnswerForm, FactId};
use super::failure::ReadError;
use super::handle::Store;
use super::tables::{facts, listings};
use super::trail;
use crate::calendar::Day;
use crate::study::Grade;
use crate::vocabulary::clean;

pub(crate) struct PastAnswer {
    pub id: FactId,
    pub day: Day,
    pub term: String,
    pub meaning: String,
    /// It is empty if the question was given up, or was one of choices.
    pub typed: String,
    pub is_right: bool,
}

impl Store {
    /// The oldest first, and without those that have been taken back.
    pub fn past_answers(&self) -> Result<Vec<PastAnswer>, ReadError> {
        self.read(past_answers)
    }
}

fn past_answers(db: &Connection) -> rusqlite::Result<Vec<PastAnswer>> {
    let words: FxHashMap<_, _> = listings::all(db)?.into_iter().map(|one| (one.entry, one)).collect();
    let facts = facts::all_answers(db)?;
    let answers = trail::standing_facts(&facts).filter_map(|(fact, answered, grade)| {
        let typed = if answered.form == AnswerForm::Choose { "" } else { &answered.text };
        let word = words.get(&answered.key.entry)?;
        Some(PastAnswer {
            id: fact.id,
            day: fact.origin.moment.day,
            term: word.term.clone(),
            meaning: word.meaning.clone(),
            typed: clean(typed).into_owned(),
            is_right: grade != Grade::Missed,
        })
    });
    Ok(answers.collect())
}
