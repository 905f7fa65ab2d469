//! The tables of replays, daily boards and drills.

use rusqlite::types::Type;
use rusqlite::{Connection, Error, Result, Row, params};
use serde::{Deserialize, Serialize};

use super::sql::{self, Json};
use crate::calendar::Day;
use crate::grid::Grid;
use crate::minesweeper::drill::Topic;
use crate::minesweeper::moves::{Act, Move};
use crate::minesweeper::replay::Replay;
use crate::minesweeper::results::DailyTry;
use crate::minesweeper::{self, Config, Field};

#[derive(Serialize, Deserialize)]
struct StoredReplay {
    width: usize,
    height: usize,
    mines: Vec<usize>,
    moves: Vec<(Act, usize, u64)>,
    millis: u64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct DrillAnswer {
    pub topic: Topic,
    pub is_right: bool,
    pub millis: u32,
    pub day: Day,
}

pub(crate) fn put_replay(db: &Connection, game: i64, replay: &Replay) -> Result<()> {
    let grid = replay.field.grid;
    let stored = StoredReplay {
        width: grid.width,
        height: grid.height,
        mines: replay.field.mines().map(|mine| grid.index(mine)).collect(),
        moves: replay.moves.iter().map(|one| (one.act, grid.index(one.cell), one.millis)).collect(),
        millis: replay.millis,
    };
    sql::execute(db, "INSERT OR REPLACE INTO replays VALUES (?, ?)", params![game, Json(stored)])
}

pub(crate) fn replay(db: &Connection, game: i64) -> Result<Option<Replay>> {
    sql::one(db, "SELECT json FROM replays WHERE game = ?", [game], read_replay)
}

pub(super) fn read_replay(row: &Row) -> Result<Replay> {
    let Json(stored) = row.get::<_, Json<StoredReplay>>("json")?;
    stored.unpack().map_err(|error| Error::FromSqlConversionFailure(0, Type::Text, error.into()))
}

impl StoredReplay {
    fn unpack(self) -> std::result::Result<Replay, minesweeper::Error> {
        let grid: Grid = Config::new(self.width, self.height, 0)?.grid;
        let mines: Vec<_> = self.mines.into_iter().map(|index| grid.cell(index)).collect();
        let moves: Vec<Move> = self
            .moves
            .into_iter()
            .map(|(act, index, millis)| Move { act, cell: grid.cell(index), millis })
            .collect();
        if let Some(outside) = moves.iter().find(|one| !grid.contains(one.cell)) {
            return Err(minesweeper::Error::Outside(outside.cell));
        }
        Ok(Replay { field: Field::with_mines(grid.width, grid.height, &mines)?, moves, millis: self.millis })
    }
}

pub(crate) fn daily(db: &Connection, day: Day) -> Result<Option<DailyTry>> {
    sql::one(db, "SELECT json FROM dailies WHERE day = ?", [day], |row| {
        Ok(row.get::<_, Json<DailyTry>>(0)?.0)
    })
}

pub(crate) fn put_daily(db: &Connection, day: Day, first_try: DailyTry) -> Result<()> {
    sql::execute(db, "INSERT OR REPLACE INTO dailies VALUES (?, ?)", params![day, Json(first_try)])
}

pub(crate) fn drill_answers(db: &Connection) -> Result<Vec<DrillAnswer>> {
    sql::all(db, "SELECT * FROM drill_answers ORDER BY id", [], read_drill_answer)
}

pub(super) fn read_drill_answer(row: &Row) -> Result<DrillAnswer> {
    Ok(DrillAnswer {
        topic: row.get::<_, Json<Topic>>("topic")?.0,
        is_right: row.get("is_right")?,
        millis: row.get("millis")?,
        day: row.get("day")?,
    })
}

pub(crate) fn add_drill_answer(db: &Connection, answer: DrillAnswer) -> Result<()> {
    let insert = "INSERT INTO drill_answers (topic, is_right, millis, day) VALUES (?, ?, ?, ?)";
    sql::execute(db, insert, params![Json(answer.topic), answer.is_right, answer.millis, answer.day])
}
