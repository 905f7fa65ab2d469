//! The stored form of a game that was left in the middle.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::course::Course;
use super::round::Round;
use crate::bingo::quiz::Quiz;
use crate::bingo::{Level, SIZES, WordId};
use crate::calendar::Day;
use crate::store::{SaveKind, Slot, Store};
use crate::study::Key;
use crate::study::plan::{Item, Step};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Record {
    Deal { day: Day, seed: u64, computer: String, words: Vec<Key> },
    Call { word: WordId, is_known: bool },
    Overrule,
}

/// A game of today whose words are still to be asked. Those of other days are deleted.
pub(super) fn resume(
    course: &Course,
    items: &[Item],
    today: Day,
    store: &Rc<Store>,
) -> Option<(Slot, Round)> {
    for (id, head) in store.or_warn(store.saves::<Record>(SaveKind::Study))? {
        let keys = match head {
            Some(Record::Deal { day, words, .. }) if day == today => words,
            _ => {
                store.write(|tx| Slot::discard_saved(store, SaveKind::Study, id, tx));
                continue;
            }
        };
        let place = |key: &Key| course.words.iter().position(|word| word.key == *key);
        let Some(words) = keys.iter().map(place).collect::<Option<Vec<usize>>>() else { continue };
        let resumed =
            store.or_warn(store.transact(|tx| {
                Slot::resume(store, SaveKind::Study, id, |records, _| rebuild(&records), tx)
            }))?;
        let Some((mut slot, quiz)) = resumed else { continue };
        let is_ready = |(&word, id): (&usize, WordId)| {
            !quiz.is_open(id) || matches!(items[word].state.step, Step::Choose | Step::Type)
        };
        if words.iter().zip(0..).all(is_ready) {
            return Some((slot, Round::new(words, Some(quiz), None)));
        }
        store.write(|tx| slot.discard(tx));
    }
    None
}

fn rebuild(records: &[Record]) -> Option<Quiz> {
    let [Record::Deal { seed, computer, words, .. }, moves @ ..] = records else { return None };
    let size = SIZES.into_iter().find(|size| size * size == words.len())?;
    let mut quiz = Quiz::deal(size, Level::named(computer)?, *seed);
    for record in moves {
        match *record {
            Record::Call { word, is_known } if quiz.is_open(word) => quiz.call(word, is_known),
            Record::Overrule => quiz.overrule(),
            _ => return None,
        }
    }
    Some(quiz)
}
