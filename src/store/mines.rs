//! What the sessions read and write about Minesweeper.

use super::failure::ReadError;
use super::handle::Store;
use super::tables::coach::{self, DrillAnswer};
use super::tables::games::{self, Measure};
use super::transaction::{Change, Transaction};
use crate::calendar::Day;
use crate::minesweeper::replay::Replay;
use crate::minesweeper::results::{BoardKind, DailyTry, Finish, Standing};

impl Store {
    /// The most played first.
    pub fn boards_played(&self) -> Result<Vec<BoardKind>, ReadError> {
        self.read(games::boards)
    }

    pub fn standing(&self, board: BoardKind) -> Result<Standing, ReadError> {
        self.read(|db| games::standing(db, board))
    }

    /// The ranked wins, the best first.
    pub fn best(&self, board: BoardKind, measure: Measure, count: u32) -> Result<Vec<Finish>, ReadError> {
        self.read(|db| games::best(db, board, measure, count))
    }

    /// The latest first.
    pub fn recent_wins(&self, board: BoardKind, count: u32) -> Result<Vec<Finish>, ReadError> {
        self.read(|db| games::recent_wins(db, board, count))
    }

    pub fn all_games(&self) -> Result<Vec<Finish>, ReadError> {
        self.read(games::all)
    }

    /// The games that have a replay, each with its ID. The latest first.
    pub fn recent_games(&self, count: u32) -> Result<Vec<(i64, Finish)>, ReadError> {
        self.read(|db| games::with_replays(db, count))
    }

    pub fn replay(&self, game: i64) -> Result<Option<Replay>, ReadError> {
        self.read(|db| coach::replay(db, game))
    }

    /// The first try at that day's board, if there has been one.
    pub fn daily(&self, day: Day) -> Result<Option<DailyTry>, ReadError> {
        self.read(|db| coach::daily(db, day))
    }

    /// The days in a row on which the first try was won. A loss ends it at once.
    pub fn daily_streak(&self, today: Day) -> Result<usize, ReadError> {
        self.read(|db| {
            if coach::daily(db, today)? == Some(DailyTry::Lost) {
                return Ok(0);
            }
            today.streak(|day| Ok(matches!(coach::daily(db, day)?, Some(DailyTry::Won { .. }))))
        })
    }

    pub fn drill_answers(&self) -> Result<Vec<DrillAnswer>, ReadError> {
        self.read(coach::drill_answers)
    }
}

impl Transaction {
    pub fn add_finish(&mut self, finish: Finish, replay: Replay) {
        self.add(Change::Result, move |db| coach::put_replay(db, games::add(db, &finish)?, &replay));
    }

    pub fn put_daily(&mut self, day: Day, first_try: DailyTry) {
        self.add(Change::Choice, move |db| coach::put_daily(db, day, first_try));
    }

    pub fn add_drill_answer(&mut self, answer: DrillAnswer) {
        self.add(Change::Answer, move |db| coach::add_drill_answer(db, answer));
    }
}
