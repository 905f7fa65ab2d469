//! Finished games, and what they add up to.

use serde::{Deserialize, Serialize};

use super::{Config, Error};
use crate::calendar::Day;

/// Games are compared only with others of their kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BoardKind {
    pub width: usize,
    pub height: usize,
    pub mines: usize,
    pub no_guess: bool,
}

impl BoardKind {
    pub fn of(config: Config) -> Self {
        Self {
            width: config.width(),
            height: config.height(),
            mines: config.mines(),
            no_guess: config.no_guess(),
        }
    }

    pub fn config(self) -> Result<Config, Error> {
        Ok(Config::new(self.width, self.height, self.mines)?.with_no_guess(self.no_guess))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) struct Finish {
    pub board: BoardKind,
    pub won: bool,
    pub millis: u64,
    /// Played on an unknown board, with no hint and no undo.
    pub ranked: bool,
    pub day: Day,
}

/// The results so far on one kind of board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Standing {
    pub played: u32,
    pub won: u32,
    pub streak: u32,
    pub best_streak: u32,
}

impl Standing {
    pub fn after(self, is_win: bool) -> Self {
        let streak = if is_win { self.streak + 1 } else { 0 };
        Self {
            played: self.played + 1,
            won: self.won + u32::from(is_win),
            streak,
            best_streak: self.best_streak.max(streak),
        }
    }

    pub fn win_rate(self) -> Option<f64> {
        (self.played > 0).then(|| f64::from(self.won) / f64::from(self.played))
    }
}
