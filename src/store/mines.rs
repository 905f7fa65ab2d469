//! What the sessions ask of the store about Minesweeper.

use super::handle::Store;
use super::tables::coach::{self, DrillAnswer};
use super::tables::games::{self, Measure};
use super::transaction::Change;
use crate::calendar::Day;
use crate::minesweeper::replay::Replay;
use crate::minesweeper::results::{BoardKind, DailyTry, Finish, Standing};

impl Store {
    pub fn add_finish(&self, finish: Finish, replay: Replay) {
        self.change(Change::Result, move |db| coach::put_replay(db, games::add(db, &finish)?, &replay));
    }

    pub fn boards_played(&self) -> Vec<BoardKind> {
        self.read_or_default(games::boards)
    }

    pub fn standing(&self, board: BoardKind) -> Standing {
        self.read_or_default(|db| games::standing(db, board))
    }

    /// Of the ranked wins, the best first.
    pub fn best(&self, board: BoardKind, measure: Measure, count: u32) -> Vec<Finish> {
        self.read_or_default(|db| games::best(db, board, measure, count))
    }

    /// The latest first.
    pub fn recent_wins(&self, board: BoardKind, count: u32) -> Vec<Finish> {
        self.read_or_default(|db| games::recent_wins(db, board, count))
    }

    pub fn all_games(&self) -> Vec<Finish> {
        self.read_or_default(games::all)
    }

    /// Those that have a replay, each with its ID. The latest first.
    pub fn recent_games(&self, count: u32) -> Vec<(i64, Finish)> {
        self.read_or_default(|db| games::with_replays(db, count))
    }

    pub fn replay(&self, game: i64) -> Option<Replay> {
        self.read_or_default(|db| coach::replay(db, game))
    }

    pub fn daily(&self, day: Day) -> Option<DailyTry> {
        self.read_or_default(|db| coach::daily(db, day))
    }

    pub fn put_daily(&self, day: Day, first_try: DailyTry) {
        self.change(Change::Choice, move |db| coach::put_daily(db, day, first_try));
    }

    /// The days in a row on which the first try was won. A loss ends it at once.
    pub fn daily_streak(&self, today: Day) -> usize {
        if self.daily(today) == Some(DailyTry::Lost) {
            return 0;
        }
        today.streak(|day| matches!(self.daily(day), Some(DailyTry::Won { .. })))
    }

    pub fn drill_answers(&self) -> Vec<DrillAnswer> {
        self.read_or_default(coach::drill_answers)
    }

    pub fn add_drill_answer(&self, answer: DrillAnswer) {
        self.change(Change::Answer, move |db| coach::add_drill_answer(db, answer));
        self.commit();
    }
}
