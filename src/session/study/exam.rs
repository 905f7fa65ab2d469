//! A test: each word is asked once, with one try and no hint. It is no part of the day's plan.

use super::answers::Given;
use super::command::Reply;
use super::forms;
use super::round::Round;
use super::sitting::Sitting;
use crate::session::Result;
use crate::store::Transaction;
use crate::study::Form;
use crate::study::question::{Policy, Ruling};
use crate::vocabulary::grade::Verdict;

pub(super) struct Test {
    pub round: Round,
}

impl Test {
    /// Of `count` of the course's words, or of all, in a random order. Two directions take turns.
    pub fn begin(count: Option<usize>, sitting: &Sitting) -> Self {
        Self { round: Round::of_questions(sitting.course.draw(count, sitting.seed)) }
    }

    pub fn is_over(&self) -> bool {
        self.round.asked().is_none()
    }

    /// In which `word` is asked, if it is the open question.
    pub fn form(word: usize, sitting: &Sitting) -> Form {
        forms::of_test(word, sitting.answers.all().len(), sitting)
    }

    pub fn answer(&mut self, text: String, sitting: &mut Sitting, tx: &mut Transaction) -> Result<Reply> {
        let Some(word) = self.round.asked() else { return Ok(Reply::Taken) };
        let form = Self::form(word, sitting);
        let has_card = sitting.learner.store.card(sitting.course.key(word))?.is_some();
        let (verdict, grade) =
            match self.round.attempt.judge(sitting.fit(word, form, &text, Policy::TEST)?, Policy::TEST) {
                Ruling::Graded(verdict, grade) => (verdict, grade),
                Ruling::Retry(retry) => {
                    sitting.answers.hide_last();
                    return Ok(Reply::Retry(retry));
                }
            };
        let is_right = verdict == Verdict::Right;
        let given = Given::typed(word, form, text, verdict);
        self.round.answer(is_right, tx);
        // A word that a test finds unknown stays new, so that it is met before it is asked again.
        sitting.add(given, (is_right || has_card).then_some(grade), None, tx);
        Ok(Reply::Graded)
    }

    pub fn missed(sitting: &Sitting) -> Vec<usize> {
        sitting.answers.all().iter().filter(|given| given.miss().is_some()).map(|given| given.word).collect()
    }
}
