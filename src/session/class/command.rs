//! Who looks at a class, and what its teacher can ask for.

use std::ops::RangeInclusive;

use crate::class::{Board, PupilId, Words};
use crate::session::study::Origin;

/// What a teacher is offered in a lesson. The command line has larger cards, and tests of any length.
pub(crate) const CARD_SIZES: RangeInclusive<usize> = 3..=5;
pub(crate) const SHORT_TEST: usize = 20;
/// That a call may be given.
pub(crate) const SECONDS: RangeInclusive<u32> = 3..=600;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Viewer {
    Teacher,
    Pupil(PupilId),
}

/// What a teacher opens a lesson with.
#[derive(Clone)]
pub(crate) struct Order {
    pub words: Words,
    /// Words that the teacher has not named give way to an unfinished game.
    pub origin: Origin,
    pub board: Board,
    /// A test of so many words, in place of a game.
    pub test: Option<usize>,
    pub seed: Option<u64>,
}

/// A pupil goes by their name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Next,
    /// On one of the mistakes that are shown.
    Rule {
        text: String,
        is_right: bool,
    },
    /// Lets pupils in, and goes on with an unfinished lesson.
    Open,
    /// Pupils have their homework again.
    Close,
    NewGame,
    /// A game of the words that the last lesson has missed.
    PlayMissed,
    Test(usize),
    /// These two deal again, and so are for the lobby.
    Size(usize),
    Swap,
    Seconds(Option<u32>),
    InTurn(bool),
    Automatic(bool),
    Lock(bool),
    Skip(String),
    Rename {
        pupil: String,
        name: String,
    },
    /// With all their data.
    Remove(String),
    /// Gives the seat to the next phone that joins under its name. With no name, those of all who are not here.
    Release(Option<String>),
}
