//! The words that a teacher has chosen. A class keeps a copy, so that no change to a file reaches a game.

use serde::{Deserialize, Serialize};

use crate::calendar::Day;
use crate::study::{Form, Sides};
use crate::vocabulary::{Direction, Entry, Languages};

/// Every pupil's record and session holds all of them.
pub(crate) const MAX_HOMEWORK: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Words {
    /// The list and its units. It holds no path.
    pub title: String,
    /// One for each term.
    pub entries: Vec<Entry>,
    /// As the list gives them. Grading heeds no guess.
    pub languages: Languages,
    pub likely_languages: Languages,
    pub forms: Vec<Form>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Homework {
    pub words: Words,
    pub test_day: Option<Day>,
}

impl Words {
    pub fn sides(&self) -> Sides {
        Sides::of(&self.forms).unwrap_or(Sides::One(Direction::Forward))
    }

    /// That of a game, whose cards show one side of every word.
    pub fn direction(&self) -> Direction {
        self.sides().directions()[0]
    }

    pub(super) fn with(&self, entries: Vec<Entry>) -> Self {
        Self {
            title: self.title.clone(),
            entries,
            languages: self.languages.clone(),
            likely_languages: self.likely_languages.clone(),
            forms: self.forms.clone(),
        }
    }
}
