//! What a day of study and a test both work with, from the start of a session to its end.

use std::time::Duration;

use super::answers::{Answers, Given, MixUp};
use super::course::Course;
use super::options::Options;
use crate::seed;
use crate::session::{Error, Learner, Result};
use crate::store::{AnswerForm, Answered, DayStep, FactId, Transaction};
use crate::study::question::{Fit, Policy};
use crate::study::{Form, Grade};

/// Whether a screen can show a clue whole in a cell of a board with that side.
pub(crate) type CellHolds = Box<dyn Fn(&str, usize) -> bool>;

pub(super) struct Sitting {
    pub course: Course,
    pub options: Options,
    pub seed: u64,
    pub learner: Learner,
    pub answers: Answers,
    /// When the open question was first shown, in the clock's ticks.
    pub asked_at: Duration,
    pub has_voice: bool,
    pub cell_holds: CellHolds,
}

impl Sitting {
    pub fn begin(mut course: Course, mut options: Options, learner: &Learner) -> Result<Self> {
        if course.is_empty() {
            return Err(Error::NothingToStudy);
        }
        options.forms = course.lists[0].set_forms.unwrap_or(options.forms);
        learner.write(|tx| course.take_in(tx));
        course.index_answers();
        if options.has_voice {
            course.index_sounds();
        }
        let seed = learner.seed_or_fresh(options.seed);
        Ok(Self {
            course,
            options,
            seed,
            learner: learner.clone(),
            answers: Answers::default(),
            asked_at: learner.clock.ticks(),
            has_voice: options.has_voice,
            cell_holds: Box::new(|_, _| true),
        })
    }

    /// For a batch that is dealt now.
    pub fn next_seed(&self) -> u64 {
        seed::nth(self.seed, self.answers.all().len() as u64)
    }

    pub fn wordings(&self, word: usize) -> Result<Vec<String>> {
        Ok(self.learner.store.accepted_wordings(self.course.key(word))?)
    }

    /// How well `typed` answers `word`, with the learner's own wordings and the rest of the list in mind.
    pub fn fit(&self, word: usize, form: Form, typed: &str, policy: Policy) -> Result<Fit> {
        let mut wordings = self.wordings(word)?;
        if form == Form::Gap {
            wordings.extend(self.course.gap(word).map(|gap| gap.filler));
        }
        Ok(self.course.question(word).accepting(&wordings).fit(
            typed,
            &self.course.others(word, typed),
            policy,
        ))
    }

    /// `None` unless `typed`, which has that `fit`, is wrong and is another of the chosen words.
    pub fn mix_up(&self, word: usize, typed: &str, fit: Fit) -> Result<Option<MixUp>> {
        if !matches!(fit, Fit::Wrong | Fit::Lookalike(_)) {
            return Ok(None);
        }
        let mut others = self
            .course
            .answered_by(word, typed)
            .into_iter()
            .filter_map(|place| self.course.word_beside(word, place));
        let Some(other) = others.find(|&other| other != word) else { return Ok(None) };
        let [first, second] = [word, other].map(|word| self.course.key(word).entry);
        Ok(Some(MixUp { other, is_repeated: self.learner.store.were_mixed_up(first, second)? }))
    }

    /// Takes an answer, and logs it. With no `grade` it does not count for the schedule.
    pub fn add(
        &mut self,
        given: Given,
        grade: Option<Grade>,
        step: Option<DayStep>,
        tx: &mut Transaction,
    ) -> FactId {
        let form = match given.form {
            _ if !given.was_typed => AnswerForm::Choose,
            _ if given.tests_knowing => AnswerForm::Sieve,
            Form::Term | Form::Meaning => AnswerForm::Type,
            Form::Gap => AnswerForm::Gap,
            Form::Listen => AnswerForm::Listen,
        };
        let by_verdict = if given.is_right() { Grade::Good } else { Grade::Missed };
        let id = tx.add_answer(Answered {
            counts: grade.is_some(),
            text: given.text.clone(),
            taken_for: given.mix_up.map(|mix_up| self.course.key(mix_up.other).entry),
            millis: Some(self.learner.clock.millis_since(self.asked_at)),
            step,
            retention: self.options.retention,
            ..Answered::new(self.course.key(given.word), form, grade.unwrap_or(by_verdict))
        });
        self.answers.push(given, id);
        id
    }
}
