//! The results of Minesweeper games.

use serde::{Deserialize, Serialize};

use super::Store;
use super::journal::Format;
use crate::minesweeper::{Config, Error};

const TIMES: Format = Format { name: "times", version: 1 };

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Finish {
    pub board: BoardKind,
    pub won: bool,
    pub millis: u64,
    /// Played on an unknown board, with no hint and no undo.
    pub ranked: bool,
    pub day: i32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Standing {
    pub played: usize,
    pub streak: usize,
    pub best_streak: usize,
    /// The games won, oldest first.
    pub wins: Vec<Finish>,
}

impl Standing {
    pub fn of(board: BoardKind, finishes: &[Finish]) -> Self {
        let mut standing = Self::default();
        for finish in finishes.iter().filter(|finish| finish.board == board) {
            standing.played += 1;
            standing.streak = if finish.won { standing.streak + 1 } else { 0 };
            standing.best_streak = standing.best_streak.max(standing.streak);
            standing.wins.extend(finish.won.then_some(*finish));
        }
        standing
    }

    /// The ranked wins, fastest first.
    pub fn best(&self) -> Vec<Finish> {
        let mut ranked: Vec<Finish> = self.wins.iter().copied().filter(|finish| finish.ranked).collect();
        ranked.sort_by_key(|finish| finish.millis);
        ranked
    }
}

impl Store {
    pub fn finishes(&self) -> Vec<Finish> {
        self.read(TIMES)
    }

    pub fn add_finish(&self, finish: &Finish) {
        self.append(TIMES, finish);
    }
}
