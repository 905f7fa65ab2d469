//! Old answers, which name only a term, and of which an overruling means the last miss.

use std::collections::BTreeMap;

use rusqlite::{Connection, Result};
use serde::Deserialize;

use super::order::Order;
use crate::calendar::{Day, Moment};
use crate::store::facts::{AnswerForm, Answered, Deed, Fact, FactId};
use crate::store::log::Merge;
use crate::store::tables::reader::Numbered;
use crate::study::old_terms::{LanguageId, OldKey, OldTerm};
use crate::study::{Grade, Key};

/// A review from Anki has its time plus this for its number.
const ANKI_ROWS: i64 = -(1 << 50);
const ANKI_END: i64 = ANKI_ROWS / 2;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum OldGrade {
    Missed,
    Hard,
    Good,
    Overruled,
    Withdrawn,
}

pub(super) struct OldAnswer {
    pub key: OldKey,
    pub grade: OldGrade,
    pub day: Day,
}

/// What the answers so far to a word, in any language, mean for the next.
#[derive(Default)]
struct History {
    order: Order,
    /// Those that have not been overruled.
    misses: Vec<(Key, LanguageId, FactId)>,
    languages: Vec<LanguageId>,
}

/// Gives the latest stamp under each folded term.
pub(super) fn take_in(
    answers: Numbered<OldAnswer>,
    db: &Connection,
    merge: &mut Merge,
) -> Result<BTreeMap<String, i64>> {
    let mut histories: BTreeMap<String, History> = BTreeMap::new();
    let mut stamps: BTreeMap<String, i64> = BTreeMap::new();
    // Word by word is the fastest. Anki's reviews go last, as they settle the language of an older answer only if
    // nothing else does.
    let mut answers: Vec<(i64, OldAnswer)> = answers.into_iter().collect();
    answers.sort_by_cached_key(|(number, answer)| (answer.key.term.word.clone(), *number < ANKI_END));
    for (number, answer) in answers {
        let OldTerm { word, language } = &answer.key.term;
        let history = histories.entry(word.clone()).or_default();
        if !history.languages.contains(language) {
            history.languages.push(*language);
        }
        let Some(fact) = history.fact(number, &answer) else { continue };
        let stamp = stamps.entry(word.clone()).or_insert(fact.stamp);
        *stamp = fact.stamp.max(*stamp);
        merge.add(db, &fact)?;
    }
    for (word, History { languages, .. }) in histories {
        let terms: Vec<OldTerm> =
            languages.iter().map(|&language| OldTerm { word: word.clone(), language }).collect();
        // Answers of no known language belong to the first that the word was answered in afterwards.
        if let [first, second, ..] = &terms[..]
            && first.language == LanguageId::UNKNOWN
        {
            merge.add(db, &Fact::timeless(Deed::SameEntry(first.id(), second.id())))?;
        }
        terms.into_iter().try_for_each(|term| merge.add(db, &Fact::timeless(Deed::OldTerm(term))))?;
    }
    Ok(stamps)
}

impl History {
    /// `None` for an overruling with no miss before it.
    fn fact(&mut self, number: i64, OldAnswer { key: old, grade, day }: &OldAnswer) -> Option<Fact> {
        let grade = match grade {
            OldGrade::Missed => Grade::Missed,
            OldGrade::Hard => Grade::Hard,
            OldGrade::Good => Grade::Good,
            OldGrade::Overruled => {
                let (key, answer) = self.take_last_miss(old)?;
                return Some(self.order.fact(number, *day, Deed::Overruled { key, answer, step: None }));
            }
            OldGrade::Withdrawn => {
                let (key, answer) = self.take_last_miss(old)?;
                return Some(self.order.fact(number, *day, Deed::Withdrawn { key, answer }));
            }
        };
        if number < ANKI_END {
            let moment = Moment { millis: number - ANKI_ROWS, day: *day };
            return Some(Fact::common(
                moment,
                moment.millis,
                Deed::Answer(Answered::new(old.key(), AnswerForm::Anki, grade)),
            ));
        }
        let fact =
            self.order.fact(number, *day, Deed::Answer(Answered::new(old.key(), AnswerForm::Type, grade)));
        if grade == Grade::Missed {
            self.misses.push((old.key(), old.term.language, fact.id));
        }
        Some(fact)
    }

    fn take_last_miss(&mut self, old: &OldKey) -> Option<(Key, FactId)> {
        let place = self.misses.iter().rposition(|&(key, language, _)| {
            key.direction == old.direction && [old.term.language, LanguageId::UNKNOWN].contains(&language)
        })?;
        let (key, _, id) = self.misses.remove(place);
        Some((key, id))
    }
}
