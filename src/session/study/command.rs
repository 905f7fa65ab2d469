//! What a learner can do in a day of study or a test, and what comes of it.

use super::view::{Feedback, Stage, View};
use crate::grid::{Cell, Offset};
use crate::study::question::Retry;

/// A command that has no place in the current stage does nothing.
pub(crate) enum Command {
    /// A typed answer, a choice or its number, or `?` to give up.
    Answer(String),
    /// Goes on from a brief, a new word or the end of a game.
    Next,
    /// Goes on from a new word, which is then typed. If that is right, it was known beforehand.
    KnowIt,
    /// Whether new words are asked before they are shown. The shelf keeps it for the list in hand.
    Sieve(bool),
    /// In place of a day that a test has swollen, takes an ordinary one.
    Lighten,
    /// Chooses the cell to call.
    Point(Cell),
    PointTowards(Offset),
    Hint,
    /// Makes the answer just given right, this once.
    Overrule,
    /// Makes an answer that has just been claimed right from now on.
    AcceptForGood,
    /// Takes the hard word that has just been missed out of study, until the shelf brings it back.
    Suspend,
    /// Takes back the last answer, overruling or "I know it", and asks again.
    Undo,
    /// Sets the learner's note on the word that the view has for that.
    Note(String),
    /// Says whether a revealed answer was meant.
    Judge(bool),
    /// At the end of a test, goes through the typed answers that the rules have not passed.
    Review {
        meanings_only: bool,
    },
    /// At the day's end, takes up a few more words.
    More,
    /// At the end of a day or a test, takes up the words that were missed.
    StudyMissed,
}

impl View {
    /// Whether `command` has a place in this view.
    pub fn takes(&self, command: &Command) -> bool {
        let feedback = |allows: fn(&Feedback) -> bool| self.feedback.as_ref().is_some_and(allows);
        match (command, &self.stage) {
            (Command::Undo, _) => self.can_undo,
            (Command::Note(_), _) => self.note.is_some(),
            (Command::Sieve(_), _) => self.sieve.is_some(),
            (Command::Overrule, _) => feedback(|feedback| feedback.can_overrule),
            (Command::AcceptForGood, _) => feedback(|feedback| feedback.can_accept_for_good),
            (Command::Suspend, _) => feedback(|feedback| feedback.can_suspend),
            (Command::Answer(_), Stage::Ask(_) | Stage::Copy { .. })
            | (Command::Next, Stage::Brief(_) | Stage::Compare(_) | Stage::GameOver { .. })
            | (Command::Next | Command::KnowIt, Stage::Meet { .. })
            | (Command::Judge(_), Stage::Reveal(_)) => true,
            (Command::Lighten, Stage::Brief(load)) => load.is_swollen,
            (Command::Hint, Stage::Ask(asked)) => {
                !self.is_test && asked.choices.is_empty() && asked.hint.is_none()
            }
            (Command::PointTowards(_), Stage::Ask(asked)) => asked.can_point,
            (&Command::Point(cell), Stage::Ask(asked)) => {
                asked.can_point
                    && self
                        .boards
                        .iter()
                        .flat_map(|boards| boards.player.open_cells())
                        .any(|open| open == cell)
            }
            (Command::Review { .. }, Stage::Done(summary)) => summary.claimable > 0,
            (Command::StudyMissed, Stage::Done(summary)) => summary.can_study_missed,
            (Command::More, Stage::Done(_)) => !self.is_test,
            _ => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    Taken,
    /// The view has the feedback.
    Graded,
    Retry(Retry),
    /// The view has the answer, for the learner to judge.
    Revealed,
    NoSuchChoice,
    /// The correction of a miss has been typed.
    Copied,
    Undone,
}
