//! The answers that have been given since a session began.

use crate::bingo::BySide;
use crate::store::FactId;
use crate::study::Form;
use crate::study::question::Miss;
use crate::vocabulary::grade::Verdict;

pub(super) struct Given {
    pub word: usize,
    pub form: Form,
    /// It is empty if the question was given up.
    pub text: String,
    /// By the rules.
    pub verdict: Verdict,
    pub claim: Option<Claim>,
    /// It was typed from memory, and not chosen.
    pub was_typed: bool,
    /// If it is right, its word was known beforehand.
    pub tests_knowing: bool,
    /// It was a miss in the sieve, and so the first sight of its word.
    pub was_meeting: bool,
    pub mix_up: Option<MixUp>,
    /// The lines on each board before it, if it was given in a game.
    pub lines_before: BySide<usize>,
}

/// Another word of the list has been typed for the one that was asked.
#[derive(Clone, Copy)]
pub(super) struct MixUp {
    pub other: usize,
    /// It is not the first time for these two.
    pub is_repeated: bool,
}

/// The learner's word that an answer was right.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Claim {
    Once,
    ForGood,
}

impl Given {
    pub fn typed(word: usize, form: Form, text: String, verdict: Verdict) -> Self {
        Self {
            word,
            form,
            text,
            verdict,
            claim: None,
            was_typed: true,
            tests_knowing: false,
            was_meeting: false,
            mix_up: None,
            lines_before: BySide::default(),
        }
    }

    pub fn is_right(&self) -> bool {
        self.verdict == Verdict::Right || self.claim.is_some()
    }

    /// `None` for a right answer.
    pub fn miss(&self) -> Option<Miss> {
        if self.is_right() {
            return None;
        }
        Some(match self.text.as_str() {
            _ if !self.was_typed => Miss::Picked,
            "" => Miss::Unanswered,
            _ => Miss::Typed,
        })
    }
}

/// The oldest first.
#[derive(Default)]
pub(super) struct Answers {
    given: Vec<Given>,
    /// Of each of those.
    facts: Vec<FactId>,
    /// Whether the feedback of the last is on screen.
    is_shown: bool,
}

impl Answers {
    pub fn push(&mut self, given: Given, fact: FactId) {
        self.given.push(given);
        self.facts.push(fact);
        self.is_shown = true;
    }

    /// Forgets the last.
    pub fn pop(&mut self) {
        self.given.pop();
        self.facts.pop();
        self.is_shown = false;
    }

    pub fn all(&self) -> &[Given] {
        &self.given
    }

    pub fn fact(&self, place: usize) -> FactId {
        self.facts[place]
    }

    /// The place of the last answer, while its feedback is on screen.
    pub fn shown_place(&self) -> Option<usize> {
        if self.is_shown { self.given.len().checked_sub(1) } else { None }
    }

    pub fn shown(&self) -> Option<&Given> {
        Some(&self.given[self.shown_place()?])
    }

    /// The word of the last answer, shown or not.
    pub fn last_word(&self) -> Option<usize> {
        self.given.last().map(|given| given.word)
    }

    pub fn hide_last(&mut self) {
        self.is_shown = false;
    }

    pub fn show_last(&mut self) {
        self.is_shown = true;
    }

    pub fn set_claim(&mut self, place: usize, claim: Option<Claim>) {
        self.given[place].claim = claim;
    }
}
