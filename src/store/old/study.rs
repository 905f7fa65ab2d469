//! Old answers with their cards, the steps of the last days, accepted wordings, and the fit.

use std::collections::BTreeSet;

use fsrs::MemoryState;
use rusqlite::{Connection, Result, Row};

use super::answers::{self, OldAnswer, OldGrade};
use crate::calendar::Moment;
use crate::store::facts::{DayStep, Deed, Fact};
use crate::store::log::Merge;
use crate::store::tables::reader::{Numbered, Reader, json};
use crate::store::tables::sql::{self, Json};
use crate::study::Card;
use crate::study::fit::Fit;
use crate::study::old_terms::{LanguageId, OldKey, OldTerm};

#[derive(Default)]
pub(super) struct OldStudy {
    answers: Numbered<OldAnswer>,
    cards: Vec<(OldKey, Card)>,
    steps: Vec<(OldKey, DayStep)>,
    wordings: Vec<(OldKey, String)>,
    fit: Option<Fit>,
    glosses: Numbered<(OldTerm, String)>,
}

impl OldStudy {
    /// From the file of version 1.
    pub fn of_file(answers: Numbered<OldAnswer>) -> Self {
        Self { answers, ..Self::default() }
    }

    pub fn read(reader: &mut Reader) -> Self {
        let step = |row: &Row| Ok((read_key(row)?, DayStep { day: row.get("day")?, state: json(row)? }));
        let card = |row: &Row| Ok((read_key(row)?, read_card(row)?));
        Self {
            answers: reader.rows("*", "answers", read_answer),
            cards: reader.keyed("cards", "word", card),
            steps: reader.keyed("steps", "day", step),
            wordings: reader.keyed("wordings", "word", |row| Ok((read_key(row)?, row.get("wording")?))),
            fit: reader.json("fit").into_values().next(),
            glosses: reader.rows("*", "glosses", |row| Ok((read_term(row)?, row.get("meaning")?))),
        }
    }

    pub fn take_in(self, db: &Connection, merge: &mut Merge) -> Result<()> {
        let stamps = answers::take_in(self.answers, db, merge)?;
        let with_cards: BTreeSet<&OldTerm> = self.cards.iter().map(|(key, _)| &key.term).collect();
        // A card stayed under the term that it had before a synonym was added.
        let filed = |key: &OldKey| {
            let term = key.term.spellings().find(|term| with_cards.contains(term));
            OldKey { term: term.unwrap_or_else(|| key.term.clone()), direction: key.direction }
        };
        let mut facts: Vec<(OldTerm, Fact)> = Vec::new();
        // The fits that scheduled the cards are gone, so the cards themselves keep each word's day.
        for (old, card) in &self.cards {
            let end_of_day = Moment::start_of(card.last_day + 1).millis;
            let stamp = stamps.get(&old.term.word).map_or(end_of_day, |&last| end_of_day.max(last + 1));
            let deed = Deed::Card { key: old.key(), card: *card };
            facts.push((old.term.clone(), Fact::common(Moment::start_of(card.last_day), stamp, deed)));
        }
        for (old, step) in self.steps.iter().map(|(key, step)| (filed(key), *step)) {
            let moment = Moment::start_of(step.day);
            facts.push((
                old.term.clone(),
                Fact::common(moment, moment.millis, Deed::Step { key: old.key(), step }),
            ));
        }
        for (old, text) in self.wordings.iter().map(|(key, text)| (filed(key), text.clone())) {
            facts.push((old.term.clone(), Fact::timeless(Deed::Wording { key: old.key(), text })));
        }
        for (term, fact) in facts {
            merge.add(db, &fact)?;
            merge.add(db, &Fact::timeless(Deed::OldTerm(term)))?;
        }
        for (OldTerm { word, language }, meaning) in self.glosses.into_values() {
            merge.add(db, &Fact::timeless(Deed::Gloss { word, language, meaning }))?;
        }
        let Some(fit) = self.fit else { return Ok(()) };
        // Of two old fits, the one that has learned from more holds.
        let reviews = u32::try_from(fit.reviews).unwrap_or(u32::MAX);
        merge.add(db, &Fact::common(Moment::default(), reviews.into(), Deed::Fit(fit)))
    }
}

fn read_term(row: &Row) -> Result<OldTerm> {
    Ok(OldTerm { word: row.get("word")?, language: LanguageId(row.get("language")?) })
}

fn read_key(row: &Row) -> Result<OldKey> {
    Ok(OldKey { term: read_term(row)?, direction: row.get("swapped")? })
}

fn read_answer(row: &Row) -> Result<OldAnswer> {
    Ok(OldAnswer {
        key: read_key(row)?,
        grade: row.get::<_, Json<OldGrade>>("grade")?.0,
        day: row.get("day")?,
    })
}

fn read_card(row: &Row) -> Result<Card> {
    let card = Card {
        memory: MemoryState { stability: row.get("stability")?, difficulty: row.get("difficulty")? },
        last_day: row.get("last_day")?,
        due_day: row.get("due_day")?,
        answers: row.get("answers")?,
        misses: row.get("misses")?,
        days: row.get("days")?,
        is_misdated: row.get("misdated")?,
        survived: 0,
        lapses: 0,
    };
    if card.is_sound() { Ok(card) } else { Err(sql::damaged()) }
}
