//! A game of Bingo within a day of study, with its save and its result.

use serde::{Deserialize, Serialize};

use super::sitting::Sitting;
use crate::bingo::quiz::Quiz;
use crate::bingo::{Level, SIZES, WordId};
use crate::calendar::Day;
use crate::session::{Learner, Result};
use crate::store::{SaveKind, Slot, Transaction, score};
use crate::study::Key;
use crate::study::item::Item;
use crate::study::old_terms::OldKey;

/// A save is a deal, and then the moves.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Record {
    Deal { day: Day, seed: u64, computer: String, words: Vec<SavedKey> },
    Call { word: WordId, is_known: bool },
    Overrule,
    TakeBack,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
enum SavedKey {
    Key(Key),
    Old(OldKey),
}

impl SavedKey {
    /// Its place among the words of the course, if it is one of them.
    fn word(&self, sitting: &Sitting) -> Result<Option<usize>> {
        let keys = match self {
            Self::Key(key) => vec![*key],
            Self::Old(old) => {
                old.term.spellings().map(|term| Key { entry: term.id(), direction: old.direction }).collect()
            }
        };
        for key in keys {
            let entry = sitting.learner.store.root(key.entry)?;
            if let Some(word) = sitting.course.word_of(Key { entry, ..key }) {
                return Ok(Some(word));
            }
        }
        Ok(None)
    }
}

pub(super) struct Game {
    pub quiz: Quiz,
    /// Only a game that can be continued has one.
    slot: Option<Slot>,
    /// The learner's record, once the game is in score.txt.
    pub record: Option<std::result::Result<score::Record, score::Error>>,
}

impl Game {
    /// `words` must fill a square board. A word's place among them is its number on the boards.
    pub fn deal(words: &[usize], day: Day, sitting: &Sitting, tx: &mut Transaction) -> Self {
        let Sitting { course, options, learner, .. } = sitting;
        let seed = sitting.next_seed();
        let quiz = Quiz::deal(words.len().isqrt(), options.level, seed);
        let slot = options.keeps_games.then(|| Slot::new(&learner.store, SaveKind::Study));
        let mut game = Self { quiz, slot, record: None };
        let words = words.iter().map(|&word| SavedKey::Key(course.key(word))).collect();
        game.save(Record::Deal { day, seed, computer: options.level.name().into(), words }, tx);
        game
    }

    /// A saved game of `today` whose words are still to be asked, with those words. Saves of other days, and
    /// those that the day has passed by, are deleted.
    pub fn resume(
        items: &[Item],
        today: Day,
        sitting: &Sitting,
        tx: &mut Transaction,
    ) -> Result<Option<(Vec<usize>, Self)>> {
        let store = &sitting.learner.store;
        for (id, head) in store.saves::<Record>(SaveKind::Study)? {
            let keys = match head {
                Some(Record::Deal { day, words, .. }) if day == today => words,
                _ => {
                    Slot::discard_saved(store, SaveKind::Study, id, tx);
                    continue;
                }
            };
            let words: Option<Vec<usize>> =
                keys.iter().map(|key| key.word(sitting)).collect::<Result<_>>()?;
            let Some(words) = words else { continue };
            let resumed = Slot::resume(store, SaveKind::Study, id, |records, _| rebuild(&records), tx)?;
            let Some((mut slot, quiz)) = resumed else { continue };
            let is_ready = |(&word, id): (&usize, WordId)| !quiz.is_open(id) || items[word].is_ready();
            if words.iter().zip(0..).all(is_ready) {
                return Ok(Some((words, Self { quiz, slot: Some(slot), record: None })));
            }
            slot.discard(tx);
        }
        Ok(None)
    }

    pub fn call(&mut self, word: WordId, is_known: bool, tx: &mut Transaction) {
        self.quiz.call(word, is_known);
        self.save(Record::Call { word, is_known }, tx);
    }

    /// Makes the last answer right.
    pub fn overrule(&mut self, tx: &mut Transaction) {
        self.quiz.overrule();
        self.save(Record::Overrule, tx);
    }

    /// Opens the last call again, and gives its word.
    pub fn take_back(&mut self, tx: &mut Transaction) -> Option<WordId> {
        self.save(Record::TakeBack, tx);
        self.quiz.take_back()
    }

    pub fn discard_save(&mut self, tx: &mut Transaction) {
        if let Some(mut slot) = self.slot.take() {
            slot.discard(tx);
        }
    }

    /// Adds the result to score.txt, if the game is over and is not there yet.
    pub fn record_result(&mut self, learner: &Learner) {
        if self.record.is_none() {
            self.record = self.quiz.outcome().map(|outcome| learner.score_file.add(outcome));
        }
    }

    fn save(&mut self, record: Record, tx: &mut Transaction) {
        if let Some(slot) = &mut self.slot {
            slot.save(&[record], None, tx);
        }
    }
}

/// `None` if the records make no sense.
fn rebuild(records: &[Record]) -> Option<Quiz> {
    let [Record::Deal { seed, computer, words, .. }, moves @ ..] = records else { return None };
    let size = SIZES.into_iter().find(|size| size * size == words.len())?;
    let mut quiz = Quiz::deal(size, Level::named(computer)?, *seed);
    for record in moves {
        match *record {
            Record::Call { word, is_known } if quiz.is_open(word) => quiz.call(word, is_known),
            Record::Overrule => quiz.overrule(),
            Record::TakeBack => _ = quiz.take_back(),
            _ => return None,
        }
    }
    Some(quiz)
}
