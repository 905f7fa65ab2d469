//! What the sessions read and write about Minesweeper.

use rusqlite::Connection;

use super::facts::{Deed, DrillAnswer, FactId, StoredReplay, Subject};
use super::failure::ReadError;
use super::handle::Store;
use super::tables::facts;
use super::tables::games::{self, Measure};
use super::transaction::{Change, Transaction};
use crate::calendar::Day;
use crate::minesweeper::replay::Replay;
use crate::minesweeper::results::{BoardKind, DailyTry, Finish, League, Standing};

impl Store {
    /// The most played first.
    pub fn boards_played(&self) -> Result<Vec<BoardKind>, ReadError> {
        self.read(games::boards)
    }

    pub fn standing(&self, board: BoardKind) -> Result<Standing, ReadError> {
        self.read(|db| games::standing(db, board))
    }

    /// The ranked wins, each with its ID. The best first.
    pub fn best(
        &self,
        league: League,
        measure: Measure,
        count: u32,
    ) -> Result<Vec<(i64, Finish)>, ReadError> {
        self.read(|db| games::best(db, league, measure, &removed_records(db)?, count))
    }

    /// The latest first.
    pub fn recent_wins(&self, league: League, count: u32) -> Result<Vec<Finish>, ReadError> {
        self.read(|db| as_ranked_now(db, games::recent_wins(db, league, count)?))
    }

    pub fn all_games(&self) -> Result<Vec<Finish>, ReadError> {
        self.read(|db| as_ranked_now(db, games::all(db)?))
    }

    /// The games that have a replay, each with its ID. The latest first.
    pub fn recent_games(&self, count: u32) -> Result<Vec<(i64, Finish)>, ReadError> {
        self.read(|db| games::with_replays(db, count))
    }

    pub fn replay(&self, game: i64) -> Result<Option<Replay>, ReadError> {
        Ok(match self.read(|db| facts::get(db, FactId(game)))?.map(|fact| fact.deed) {
            Some(Deed::Game { replay: Some(replay), .. }) => replay.unpack(),
            _ => None,
        })
    }

    /// The first try at that day's board, if there has been one.
    pub fn daily(&self, day: Day) -> Result<Option<DailyTry>, ReadError> {
        self.read(|db| first_try(db, day))
    }

    /// The days in a row on which the first try was won. A loss ends it at once.
    pub fn daily_streak(&self, today: Day) -> Result<usize, ReadError> {
        self.read(|db| {
            if first_try(db, today)? == Some(DailyTry::Lost) {
                return Ok(0);
            }
            today.streak(|day| Ok(matches!(first_try(db, day)?, Some(DailyTry::Won { .. }))))
        })
    }

    pub fn drill_answers(&self) -> Result<Vec<DrillAnswer>, ReadError> {
        let facts = self.read(|db| facts::about(db, Subject::Drills))?;
        let answers = facts.into_iter().filter_map(|fact| match fact.deed {
            Deed::Drill(answer) => Some(answer),
            _ => None,
        });
        Ok(answers.collect())
    }
}

fn removed_records(db: &Connection) -> rusqlite::Result<Vec<i64>> {
    let games = facts::about(db, Subject::RemovedRecords)?.into_iter().filter_map(|fact| match fact.deed {
        Deed::RecordRemoved { game } => Some(game.0),
        _ => None,
    });
    Ok(games.collect())
}

fn as_ranked_now(db: &Connection, games: Vec<(i64, Finish)>) -> rusqlite::Result<Vec<Finish>> {
    let removed = removed_records(db)?;
    let now = |(id, finish): (i64, Finish)| {
        let stands = !finish.was_paused && !removed.contains(&id);
        Finish {
            ranked: finish.ranked && stands,
            ranked_in_lines: finish.ranked_in_lines && stands,
            ..finish
        }
    };
    Ok(games.into_iter().map(now).collect())
}

/// If two devices each had a first try, it is the one that ended first.
fn first_try(db: &Connection, day: Day) -> rusqlite::Result<Option<DailyTry>> {
    let tries = facts::about(db, Subject::Daily(day))?.into_iter().filter_map(|fact| match fact.deed {
        Deed::Daily { first_try, .. } => Some(first_try),
        _ => None,
    });
    Ok(tries.min_by_key(|&first_try| first_try == DailyTry::Begun))
}

impl Transaction {
    pub fn add_finish(&mut self, finish: Finish, replay: &Replay) {
        self.log(Change::Result, Deed::Game { finish, replay: Some(Box::new(StoredReplay::of(replay))) });
    }

    pub fn remove_record(&mut self, game: i64) {
        self.log(Change::Choice, Deed::RecordRemoved { game: FactId(game) });
    }

    pub fn put_daily(&mut self, day: Day, first_try: DailyTry) {
        self.log(Change::Choice, Deed::Daily { day, first_try });
    }

    pub fn add_drill_answer(&mut self, answer: DrillAnswer) {
        self.log(Change::Answer, Deed::Drill(answer));
    }
}
