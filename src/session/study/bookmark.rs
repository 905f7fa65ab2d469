//! Where a session stands, so that a server which is started again goes on at the same question.
//!
//! It is stored in the transaction of each command, and so never names a question that has its answer.

use serde::{Deserialize, Serialize};

use super::activity::Activity;
use super::choices::choices;
use super::course::Course;
use super::day::{Interlude, StudyDay};
use super::exam::{Test, TestRecord};
use super::options::Options;
use super::sitting::Sitting;
use crate::calendar::Day;
use crate::digest;
use crate::session::{Learner, Result, Turn};
use crate::store::Transaction;
use crate::study::Key;
use crate::study::item::StepState;

/// One of another version counts as none: the day's progress does not depend on it.
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct Bookmark {
    version: u32,
    day: Day,
    /// The digest of the course's lists.
    lists: i64,
    seed: u64,
    turn: Turn,
    place: Place,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Place {
    Day { is_on_screen: bool, heeds_tests: bool, sieve: Option<bool>, question: Option<OpenQuestion> },
    Test(TestRecord),
}

#[derive(Serialize, Deserialize)]
struct OpenQuestion {
    key: Key,
    /// Another one shows that another screen has asked the word meanwhile.
    step: StepState,
    /// An answer may name one of them by its number.
    choices: Vec<String>,
    /// The answer that the learner has yet to judge.
    revealed: Option<String>,
}

impl Bookmark {
    pub fn of(activity: &Activity, turn: Turn, sitting: &Sitting) -> Self {
        let Options { drills_misses: is_on_screen, heeds_tests, sieve, .. } = sitting.options;
        let place = match activity {
            Activity::Day(day) => {
                Place::Day { is_on_screen, heeds_tests, sieve, question: OpenQuestion::of(day, sitting) }
            }
            Activity::Test(test) => Place::Test(test.record(sitting)),
        };
        let (day, lists) = (sitting.learner.clock.today(), digest_of(&sitting.course));
        Self { version: VERSION, day, lists, seed: sitting.seed, turn, place }
    }

    /// `None` unless it is of today, and of the same lists.
    pub fn read(course: &Course, learner: &Learner) -> Result<Option<Self>> {
        let wanted = (VERSION, learner.clock.today(), digest_of(course));
        Ok(learner.store.bookmark()?.filter(|found: &Self| (found.version, found.day, found.lists) == wanted))
    }

    pub fn options(&self) -> Options {
        let options = Options { seed: Some(self.seed), ..Options::default() };
        let Place::Day { is_on_screen, heeds_tests, sieve, .. } = self.place else { return options };
        Options { heeds_tests, sieve, ..if is_on_screen { options.on_screen() } else { options } }
    }

    /// With the turn to go on at. `None` for a test whose words have changed.
    pub fn open(self, sitting: &mut Sitting, tx: &mut Transaction) -> Result<Option<(Activity, Turn)>> {
        let (activity, is_same_question) = match self.place {
            Place::Day { question, .. } => {
                let mut day = StudyDay::begin(sitting, tx)?;
                let is_same = question.is_some_and(|question| question.ask_again(&mut day, sitting, tx));
                (Activity::Day(Box::new(day)), is_same)
            }
            Place::Test(record) => {
                let Some(test) = Test::resume(record, sitting, tx) else { return Ok(None) };
                let is_same = !test.is_over();
                (Activity::Test(test), is_same)
            }
        };
        Ok(Some((activity, if is_same_question { self.turn } else { self.turn.next() })))
    }
}

impl OpenQuestion {
    fn of(day: &StudyDay, sitting: &Sitting) -> Option<Self> {
        let revealed = match day.interlude() {
            None => None,
            Some(Interlude::Reveal(given)) => Some(given.text.clone()),
            Some(Interlude::Brief | Interlude::Copy { .. }) => return None,
        };
        let word = day.asked()?;
        let (key, step) = (sitting.course.key(word), day.stored_step(word));
        Some(Self { key, step, choices: choices(word, day.items(), sitting), revealed })
    }

    /// Tells whether it is still the same question.
    fn ask_again(self, day: &mut StudyDay, sitting: &Sitting, tx: &mut Transaction) -> bool {
        let Some(word) = sitting.course.word_of(self.key) else { return false };
        if day.stored_step(word) != self.step || !day.items()[word].is_to_be_asked() {
            return false;
        }
        day.ask_now(word, self.revealed, tx);
        choices(word, day.items(), sitting) == self.choices
    }
}

fn digest_of(course: &Course) -> i64 {
    digest::of(&course.lists.iter().map(|list| list.id()).collect::<Vec<_>>())
}
