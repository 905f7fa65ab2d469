//! The stored forms of an answer, of a word's step in a day's plan, and of the entries of a list.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::id::FactId;
use crate::calendar::Day;
use crate::study::habits::Sample;
use crate::study::identity::{EntryId, ListId, Listing};
use crate::study::item::{Step, StepState};
use crate::study::{Answer, Grade, Key, Retention, Spacing};

/// How a question was put. Its key has the direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum AnswerForm {
    Type,
    /// Typed into a gap in its example.
    Gap,
    /// Typed from its sound.
    Listen,
    /// Typed to see whether it was known beforehand.
    Sieve,
    /// One of four choices, or a cell of a board.
    Choose,
    /// It was asked in Anki.
    Anki,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Answered {
    pub key: Key,
    pub form: AnswerForm,
    pub grade: Grade,
    /// Whether the schedule heeds it. A choice earns no rest, and a test leaves an unknown word new.
    pub counts: bool,
    /// What was typed or chosen. It is empty if the question was given up, and in what earlier releases stored.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub text: String,
    /// The other word of its list that was typed for it, at any try.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub taken_for: Option<EntryId>,
    /// How long it took.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub millis: Option<u32>,
    /// Where it has brought the word, if it was part of a day's plan.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub step: Option<DayStep>,
    /// The fit that scheduled it. So a card is the same on every device, and a new fit moves no word's day.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fit: Option<FactId>,
    /// How sure the learner wanted to be then. Earlier releases stored none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub retention: Option<Retention>,
}

impl Answered {
    /// One that counts, and of which no more is known.
    pub fn new(key: Key, form: AnswerForm, grade: Grade) -> Self {
        Self {
            key,
            form,
            grade,
            counts: true,
            text: String::new(),
            taken_for: None,
            millis: None,
            step: None,
            fit: None,
            retention: None,
        }
    }

    /// What the schedule makes of it, if it stands with that `grade`.
    pub fn for_schedule(&self, grade: Grade, day: Day) -> Answer {
        let is_new = self.step.is_some_and(|step| step.state.is_new);
        Answer::in_plan(grade, day, is_new, self.form == AnswerForm::Sieve)
    }

    /// `None` outside a day's plan.
    pub fn sample(&self) -> Option<Sample> {
        let (state, seconds) = (self.step?.state, self.millis? as f32 / 1000.0);
        Some(Sample { state, tests_knowing: self.form == AnswerForm::Sieve, seconds })
    }

    pub fn spacing(&self) -> Spacing {
        self.retention.map_or_else(Spacing::default, |retention| Spacing::of(self.key, retention))
    }
}

/// How far a word has come in the plan of `day`. Most answers have one, so it is stored as a short array.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredStep", into = "StoredStep")]
pub(crate) struct DayStep {
    pub day: Day,
    pub state: StepState,
}

#[derive(Serialize, Deserialize)]
struct StoredStep(Day, Step, bool, u32, u32, u32, #[serde(default, skip_serializing_if = "Not::not")] bool);

impl From<StoredStep> for DayStep {
    fn from(StoredStep(day, step, is_new, asked, right, misses, is_overdue): StoredStep) -> Self {
        Self { day, state: StepState { step, is_new, asked, right, misses, is_overdue } }
    }
}

impl From<DayStep> for StoredStep {
    fn from(DayStep { day, state }: DayStep) -> Self {
        Self(day, state.step, state.is_new, state.asked, state.right, state.misses, state.is_overdue)
    }
}

impl DayStep {
    /// The step that holds once `self` has followed `before`. What another screen has done is never put back.
    pub fn after(self, before: Option<Self>) -> Self {
        match before {
            Some(before) if before.day == self.day && before.state.asked > self.state.asked => before,
            _ => self,
        }
    }
}

/// Entries of one list that are new, have been edited, or have been dropped.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Listed {
    list: ListId,
    entries: Vec<(EntryId, String, String, bool)>,
}

impl Listed {
    /// `listings` must be of one list. Each part is short enough for a line.
    pub fn in_parts(listings: &[Listing]) -> impl Iterator<Item = Self> {
        const PART: usize = 200;
        let entry = |one: &Listing| (one.entry, one.term.clone(), one.meaning.clone(), one.is_dropped);
        listings
            .chunks(PART)
            .map(move |part| Self { list: part[0].list, entries: part.iter().map(entry).collect() })
    }

    pub fn listings(&self) -> impl Iterator<Item = Listing> {
        let list = self.list;
        let entries = self.entries.iter().cloned();
        entries.map(move |(entry, term, meaning, is_dropped)| Listing {
            list,
            entry,
            term,
            meaning,
            is_dropped,
        })
    }
}
