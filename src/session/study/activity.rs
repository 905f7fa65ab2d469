//! What a session is running: a day, or a test.

use super::command::{Command, Reply};
use super::day::StudyDay;
use super::exam::Test;
use super::show;
use super::sitting::Sitting;
use super::view::View;
use crate::session::{Result, Turn};
use crate::store::Transaction;

/// A test turns into a day when its misses are studied.
pub(super) enum Activity {
    Day(Box<StudyDay>),
    Test(Test),
}

impl Activity {
    pub fn asked(&self) -> Option<usize> {
        match self {
            Self::Day(day) => day.asked(),
            Self::Test(test) => test.round.asked(),
        }
    }

    pub fn apply(&mut self, command: Command, sitting: &mut Sitting, tx: &mut Transaction) -> Result<Reply> {
        match (&mut *self, command) {
            (Self::Day(day), command) => return day.apply(command, sitting, tx),
            (Self::Test(test), Command::Answer(text)) => return test.answer(text, sitting, tx),
            (Self::Test(test), Command::Review { meanings_only }) if test.is_over() => {
                test.begin_review(meanings_only, sitting)
            }
            (Self::Test(test), Command::Undo) => return Ok(test.undo(sitting, tx)),
            (Self::Test(test), Command::Judge(is_right)) => test.judge(is_right, sitting, tx),
            (Self::Test(test), Command::StudyMissed) if test.is_over() => {
                sitting.options = sitting.options.after_test();
                *self = Self::Day(Box::new(StudyDay::of_words(Test::missed(sitting), sitting, tx)?));
            }
            (Self::Test(_), _) => {}
        }
        Ok(Reply::Taken)
    }

    pub fn show(&self, turn: Turn, sitting: &Sitting) -> Result<View> {
        match self {
            Self::Day(day) => show::day(day, turn, sitting),
            Self::Test(test) => show::test(test, turn, sitting),
        }
    }
}
