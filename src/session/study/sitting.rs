//! What a day of study and a test both work with, from the start of a session to its end.

use std::time::Duration;

use super::course::Course;
use crate::bingo::{BySide, Level};
use crate::session::{Error, Learner, Result};
use crate::store::{AnswerForm, Answered, DayStep, FactId, Transaction};
use crate::study::question::{Fit, Miss, Policy};
use crate::study::{Form, Grade, TermForms};
use crate::vocabulary::grade::Verdict;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Options {
    /// The new words of a day, or `None` for the learner's own setting.
    pub new: Option<usize>,
    /// The side of the largest board, or `None` for no boards.
    pub size: Option<usize>,
    pub level: Level,
    pub seed: Option<u64>,
    /// Whether a game that is left in the middle can be continued.
    pub keeps_games: bool,
    pub forms: TermForms,
    /// Whether dictation is asked from the start, and not only once a voice has been heard to work.
    pub has_voice: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            new: None,
            size: Some(4),
            level: Level::Greedy,
            seed: None,
            keeps_games: true,
            forms: TermForms::of(&[Form::Term]),
            has_voice: false,
        }
    }
}

impl Options {
    /// For a day on screen. The default is for a script, which must meet nothing that it has not asked for.
    pub fn on_screen(self) -> Self {
        Self { forms: TermForms::of(&Form::ALL), ..self }
    }

    /// With no `forms`, they stay as they are.
    pub fn asking(self, forms: &[Form]) -> Self {
        if forms.is_empty() {
            return self;
        }
        Self { forms: TermForms::of(forms), has_voice: forms.contains(&Form::Listen), ..self }
    }
}

pub(super) struct Sitting {
    pub course: Course,
    pub options: Options,
    pub seed: u64,
    pub learner: Learner,
    pub answers: Answers,
    /// When the open question was first shown, in the clock's ticks.
    pub asked_at: Duration,
    pub has_voice: bool,
}

impl Sitting {
    pub fn begin(mut course: Course, options: Options, learner: &Learner) -> Result<Self> {
        if course.is_empty() {
            return Err(Error::NothingToStudy);
        }
        learner.write(|tx| course.take_in(tx));
        course.index_answers();
        if options.has_voice {
            course.index_sounds();
        }
        let seed = options.seed.unwrap_or_else(|| learner.fresh_seed());
        Ok(Self {
            course,
            options,
            seed,
            learner: learner.clone(),
            answers: Answers::default(),
            asked_at: learner.clock.ticks(),
            has_voice: options.has_voice,
        })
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

    /// Takes an answer, and logs it. With no `grade` it does not count for the schedule.
    pub fn add(&mut self, given: Given, grade: Option<Grade>, step: Option<DayStep>, tx: &mut Transaction) {
        let form = match given.form {
            _ if !given.was_typed => AnswerForm::Choose,
            Form::Term | Form::Meaning => AnswerForm::Type,
            Form::Gap => AnswerForm::Gap,
            Form::Listen => AnswerForm::Listen,
        };
        let by_verdict = if given.verdict == Verdict::Right { Grade::Good } else { Grade::Missed };
        let id = tx.add_answer(Answered {
            counts: grade.is_some(),
            text: given.text.clone(),
            millis: Some(self.learner.clock.millis_since(self.asked_at)),
            step,
            ..Answered::new(self.course.key(given.word), form, grade.unwrap_or(by_verdict))
        });
        self.answers.given.push(given);
        self.answers.shown = Some(id);
    }
}

/// One answer of this sitting.
pub(super) struct Given {
    pub word: usize,
    pub form: Form,
    /// It is empty if the question was given up.
    pub text: String,
    pub verdict: Verdict,
    /// It was typed from memory, and not chosen.
    pub was_typed: bool,
    /// The lines on each board before it, if it was given in a game.
    pub lines_before: BySide<usize>,
}

impl Given {
    /// `None` for a right answer.
    pub fn miss(&self) -> Option<Miss<'_>> {
        match self.verdict {
            Verdict::Right => None,
            _ if !self.was_typed => Some(Miss::Picked),
            _ if self.text.is_empty() => Some(Miss::Unanswered),
            _ => Some(Miss::Typed(&self.text)),
        }
    }
}

/// The answers of this sitting, the oldest first.
#[derive(Default)]
pub(super) struct Answers {
    given: Vec<Given>,
    /// The fact of the last, while its feedback is on screen.
    shown: Option<FactId>,
}

impl Answers {
    pub fn all(&self) -> &[Given] {
        &self.given
    }

    /// The last answer, while its feedback is on screen.
    pub fn shown(&self) -> Option<&Given> {
        self.shown.and(self.given.last())
    }

    pub fn shown_fact(&self) -> Option<FactId> {
        self.shown
    }

    /// The word of the last answer, shown or not.
    pub fn last_word(&self) -> Option<usize> {
        self.given.last().map(|given| given.word)
    }

    pub fn hide_last(&mut self) {
        self.shown = None;
    }

    pub fn make_last_right(&mut self) {
        if let Some(last) = self.given.last_mut() {
            last.verdict = Verdict::Right;
        }
    }
}
