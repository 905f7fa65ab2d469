//! A test: each word is asked once, with one try and no hint. It is no part of the day's plan.

use serde::{Deserialize, Serialize};

use super::answers::{Claim, Given};
use super::command::Reply;
use super::forms;
use super::round::Round;
use super::sitting::Sitting;
use crate::digest;
use crate::session::Result;
use crate::store::{FactId, Transaction};
use crate::study::question::{Overruling, Policy, Ruling};
use crate::study::{Form, Key};
use crate::vocabulary::grade::Verdict;

pub(super) struct Test {
    pub round: Round,
    /// The places of the answers that the learner is going through, the next last.
    review: Vec<usize>,
    /// Those that have been judged, each with its overruling if it was right.
    judged: Vec<(usize, Option<FactId>)>,
}

/// What a test goes on from. Its words follow from the seed.
#[derive(Serialize, Deserialize)]
pub(super) struct TestRecord {
    count: usize,
    /// The digest of the words that have been asked, and of the open one.
    words: i64,
    /// Each with its verdict, its fact, and whether the learner has said that it was right.
    answers: Vec<(String, Verdict, FactId, bool)>,
}

impl Test {
    /// Of `count` of the course's words, or of all, in a random order. Two directions take turns.
    pub fn begin(count: Option<usize>, sitting: &Sitting) -> Self {
        Self {
            round: Round::of_questions(sitting.course.draw(count, sitting.seed)),
            review: Vec::new(),
            judged: Vec::new(),
        }
    }

    pub fn record(&self, sitting: &Sitting) -> TestRecord {
        let answers = sitting.answers.all().iter().enumerate().map(|(place, given)| {
            (given.text.clone(), given.verdict, sitting.answers.fact(place), given.claim.is_some())
        });
        let words = self.digest(sitting.answers.all().len(), sitting);
        TestRecord { count: self.round.words.len(), words, answers: answers.collect() }
    }

    /// `None` if the seed no longer gives the same words. The answers are not stored again.
    pub fn resume(record: TestRecord, sitting: &mut Sitting, tx: &mut Transaction) -> Option<Self> {
        let mut test = Self::begin(Some(record.count), sitting);
        if test.digest(record.answers.len(), sitting) != record.words {
            return None;
        }
        for (text, verdict, fact, is_claimed) in record.answers {
            let word = test.round.asked()?;
            let given = Given::typed(word, Self::form(word, sitting), text, verdict);
            test.round.answer(verdict == Verdict::Right, tx);
            sitting.answers.push(Given { claim: is_claimed.then_some(Claim::Once), ..given }, fact);
        }
        Some(test)
    }

    fn digest(&self, answered: usize, sitting: &Sitting) -> i64 {
        let words = self.round.words.iter().take(answered + 1);
        digest::of(&words.map(|&word| sitting.course.key(word)).collect::<Vec<Key>>())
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

    /// The places of the answers that the learner may say were right.
    pub fn claimable(sitting: &Sitting) -> impl DoubleEndedIterator<Item = usize> {
        let answers = sitting.answers.all();
        (0..answers.len())
            .filter(|&place| answers[place].miss().and_then(|miss| Policy::TEST.overrule(miss)).is_some())
    }

    pub fn begin_review(&mut self, meanings_only: bool, sitting: &mut Sitting) {
        let is_wanted = |&place: &usize| !meanings_only || sitting.answers.all()[place].form == Form::Meaning;
        self.review = Self::claimable(sitting).rev().filter(is_wanted).collect();
        self.judged.retain(|(_, overruling)| overruling.is_some());
        sitting.answers.hide_last();
    }

    /// The place of the answer to judge, and how many follow it.
    pub fn in_review(&self) -> Option<(usize, usize)> {
        self.review.split_last().map(|(&place, rest)| (place, rest.len()))
    }

    pub fn judge(&mut self, is_right: bool, sitting: &mut Sitting, tx: &mut Transaction) {
        let Some(place) = self.review.pop() else { return };
        let (key, answer) =
            (sitting.course.key(sitting.answers.all()[place].word), sitting.answers.fact(place));
        self.judged.push((place, is_right.then(|| tx.overrule(key, answer, Overruling::Right, None))));
        sitting.answers.set_claim(place, is_right.then_some(Claim::Once));
    }

    /// An answer cannot be taken back, as its correction has been seen. The learner's own verdict can.
    pub fn can_undo(&self) -> bool {
        !self.judged.is_empty()
    }

    pub fn undo(&mut self, sitting: &mut Sitting, tx: &mut Transaction) -> Reply {
        let Some((place, overruling)) = self.judged.pop() else { return Reply::Taken };
        if let Some(fact) = overruling {
            tx.withdraw(sitting.course.key(sitting.answers.all()[place].word), fact);
        }
        sitting.answers.set_claim(place, None);
        self.review.retain(|&other| other != place);
        self.review.push(place);
        Reply::Undone
    }

    pub fn missed(sitting: &Sitting) -> Vec<usize> {
        sitting.answers.all().iter().filter(|given| given.miss().is_some()).map(|given| given.word).collect()
    }
}
