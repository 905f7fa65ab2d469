//! How a day or a test is to be run.

use crate::bingo::Level;
use crate::study::{Form, Retention, TermForms};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Options {
    /// The new words of a day, or `None` for the learner's own setting.
    pub new: Option<usize>,
    /// The most that a day is to take, and how sure the learner wants to be. `None` is their own setting.
    pub minutes: Option<u32>,
    pub retention: Option<Retention>,
    /// Whether the day takes all that a test needs.
    pub heeds_tests: bool,
    /// Whether a day that is out of the ordinary says so before it begins.
    pub briefs: bool,
    /// The side of the largest board, or `None` for no boards.
    pub size: Option<usize>,
    pub level: Level,
    pub seed: Option<u64>,
    /// Whether a game that is left in the middle can be continued.
    pub keeps_games: bool,
    pub forms: TermForms,
    /// Whether dictation is asked from the start, and not only once a voice has been heard to work.
    pub has_voice: bool,
    /// Whether the learner judges a meaning that the rules do not pass.
    pub self_grades: bool,
    /// Whether a miss has to be copied before the day goes on, and words that are mixed up are compared.
    pub drills_misses: bool,
    /// Whether a new word is asked before it is shown, or `None` for each list's own setting.
    pub sieve: Option<bool>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            new: None,
            minutes: None,
            retention: None,
            heeds_tests: true,
            briefs: false,
            size: Some(4),
            level: Level::Greedy,
            seed: None,
            keeps_games: true,
            forms: TermForms::of(&[Form::Term]),
            has_voice: false,
            self_grades: false,
            drills_misses: false,
            sieve: Some(false),
        }
    }
}

impl Options {
    /// For a day on screen. The default is for a script, which must meet nothing that it has not asked for.
    pub fn on_screen(self) -> Self {
        Self {
            forms: TermForms::of(&Form::ALL),
            self_grades: true,
            drills_misses: true,
            sieve: None,
            briefs: true,
            ..self
        }
    }

    /// For studying the misses of a test, which only a screen offers.
    pub(super) fn after_test(self) -> Self {
        Self { forms: self.forms, sieve: Some(false), ..self.on_screen() }
    }

    /// With no `forms`, they stay as they are.
    pub fn asking(self, forms: &[Form]) -> Self {
        if forms.is_empty() {
            return self;
        }
        Self { forms: TermForms::of(forms), has_voice: forms.contains(&Form::Listen), ..self }
    }
}
