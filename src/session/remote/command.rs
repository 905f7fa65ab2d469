//! What another screen can ask for, and why it may be refused.

use crate::language::Language;
use crate::session::{Error, study};

pub(crate) enum Command {
    Home,
    /// Begins today's study, unless that is going on. With `is_on_screen` it has all the stages of the
    /// terminal's, and without, only those that a script expects.
    Study {
        is_on_screen: bool,
    },
    /// Of so many words, or of all.
    Test(Option<usize>),
    Progress,
    Shelf,
    /// Shows the units of the list at that place among those on offer.
    OpenList(usize),
    /// Ticks all its units, or none if it has any.
    TickList(usize),
    /// Of the list that is open.
    TickUnit(usize),
    TickAllUnits,
    NextSides,
    Language(Language),
    /// Whether the screen has a voice that works. It is no move, and leaves the turn as it is.
    Voice(bool),
    InStudy(study::Command),
}

impl Command {
    /// Whether it reaches the shelf or the settings, which a pupil has none of.
    pub(super) fn is_owners(&self) -> bool {
        use Command::*;
        matches!(
            self,
            Shelf | OpenList(_) | TickList(_) | TickUnit(_) | TickAllUnits | NextSides | Language(_)
        )
    }
}

#[derive(Debug)]
pub(crate) enum Refusal {
    /// It was for another turn, or another screen has studied the word meanwhile.
    Outdated,
    /// The page that is shown has no use for it.
    OutOfPlace,
    Failed(Error),
}

impl<E: Into<Error>> From<E> for Refusal {
    fn from(error: E) -> Self {
        match error.into() {
            Error::Outdated => Self::Outdated,
            error => Self::Failed(error),
        }
    }
}
