//! How a player likes the flag key and a restart to work.

use super::record::{Record, State};
use crate::grid::Cell;
use crate::session::Learner;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    QuestionMarks,
    FlagAround,
    QuickRestart,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Options {
    /// A flag that comes off leaves a question mark.
    pub question_marks: bool,
    /// Flagging a number flags its hidden neighbours, if it needs them all.
    pub flag_around: bool,
    /// A new board needs no second press, and follows a game at a click.
    pub quick_restart: bool,
}

impl Choice {
    pub const ALL: [Self; 3] = [Self::QuestionMarks, Self::FlagAround, Self::QuickRestart];

    pub fn toggle(self, learner: &Learner) {
        let is_on = !Options::of(learner).has(self);
        learner.change_settings(move |settings| match self {
            Self::QuestionMarks => settings.question_marks = is_on,
            Self::FlagAround => settings.flag_around = is_on,
            Self::QuickRestart => settings.quick_restart = is_on,
        });
    }
}

impl Options {
    pub fn of(learner: &Learner) -> Self {
        let settings = learner.settings();
        Self {
            question_marks: settings.question_marks,
            flag_around: settings.flag_around,
            quick_restart: settings.quick_restart,
        }
    }

    pub fn has(self, choice: Choice) -> bool {
        match choice {
            Choice::QuestionMarks => self.question_marks,
            Choice::FlagAround => self.flag_around,
            Choice::QuickRestart => self.quick_restart,
        }
    }

    /// What the flag key does on `cell`.
    pub(super) fn flagging(self, state: &State, cell: Cell) -> Vec<Record> {
        let (game, at) = (&state.game, cell.pair());
        let hidden =
            || game.config().grid.neighbours(cell).filter(|&other| game.view().number(other).is_none());
        let unflagged =
            hidden().filter(|&other| !game.is_flagged(other)).map(|other| Record::Flag(other.pair()));
        let needs_them_all =
            game.view().number(cell).is_some_and(|number| hidden().count() == usize::from(number));
        match unflagged.collect::<Vec<_>>() {
            flags if self.flag_around && needs_them_all && !flags.is_empty() => {
                [vec![Record::FlaggedAround], flags].concat()
            }
            _ if self.question_marks && game.is_flagged(cell) => vec![Record::Flag(at), Record::Question(at)],
            _ if state.is_questioned(cell) => vec![Record::Question(at)],
            _ => vec![Record::Flag(at)],
        }
    }
}
