//! The tables of Minesweeper results.

use rusqlite::{Connection, Result, Row, params};

use super::sql::{self, Json};
use crate::minesweeper::results::{BoardKind, Finish, Standing};

/// Adds a result, and brings its standing up to date.
pub(crate) fn add(db: &Connection, finish: &Finish) -> Result<()> {
    insert(db, sql::next_id(db, "games")?, finish)?;
    put_standing(db, finish.board, standing(db, finish.board)?.after(finish.won))
}

/// Leaves the standing as it is. An `id` that is there already adds nothing.
pub(crate) fn insert(db: &Connection, id: i64, finish: &Finish) -> Result<()> {
    let Finish { board, won, millis, ranked, day } = *finish;
    let insert =
        "INSERT OR IGNORE INTO games (id, board, won, millis, ranked, day) VALUES (?, ?, ?, ?, ?, ?)";
    sql::execute(
        db,
        insert,
        params![id, Json(board), won, i64::try_from(millis).unwrap_or(i64::MAX), ranked, day],
    )
}

fn read_board(row: &Row) -> Result<BoardKind> {
    Ok(row.get::<_, Json<BoardKind>>("board")?.0)
}

fn read_finish(row: &Row) -> Result<Finish> {
    Ok(Finish {
        board: read_board(row)?,
        won: row.get("won")?,
        millis: row.get::<_, i64>("millis")?.unsigned_abs(),
        ranked: row.get("ranked")?,
        day: row.get("day")?,
    })
}

/// Works every standing out afresh.
pub(crate) fn rebuild_standings(db: &Connection) -> Result<()> {
    let mut standings: Vec<(BoardKind, Standing)> = Vec::new();
    for finish in sql::all(db, "SELECT * FROM games ORDER BY id", [], read_finish)? {
        match standings.iter_mut().find(|(board, _)| *board == finish.board) {
            Some((_, standing)) => *standing = standing.after(finish.won),
            None => standings.push((finish.board, Standing::default().after(finish.won))),
        }
    }
    standings.into_iter().try_for_each(|(board, standing)| put_standing(db, board, standing))
}

pub(crate) fn standing(db: &Connection, board: BoardKind) -> Result<Standing> {
    let select = "SELECT played, won, streak, best_streak FROM standings WHERE board = ?";
    let read = |row: &Row| {
        Ok(Standing { played: row.get(0)?, won: row.get(1)?, streak: row.get(2)?, best_streak: row.get(3)? })
    };
    Ok(sql::one(db, select, [Json(board)], read)?.unwrap_or_default())
}

fn put_standing(db: &Connection, board: BoardKind, standing: Standing) -> Result<()> {
    let Standing { played, won, streak, best_streak } = standing;
    let put = "INSERT OR REPLACE INTO standings VALUES (?, ?, ?, ?, ?)";
    sql::execute(db, put, params![Json(board), played, won, streak, best_streak])
}

/// The kinds of board that have been played, the most played first.
pub(crate) fn boards(db: &Connection) -> Result<Vec<BoardKind>> {
    sql::all(db, "SELECT board FROM standings ORDER BY played DESC, board", [], read_board)
}

/// The fastest first.
pub(crate) fn best_times(db: &Connection, board: BoardKind, count: u32) -> Result<Vec<Finish>> {
    let select = "SELECT * FROM games WHERE board = ? AND won AND ranked ORDER BY millis, id LIMIT ?";
    sql::all(db, select, params![Json(board), count], read_finish)
}

/// The latest first.
pub(crate) fn recent_wins(db: &Connection, board: BoardKind, count: u32) -> Result<Vec<Finish>> {
    let select = "SELECT * FROM games WHERE board = ? AND won ORDER BY id DESC LIMIT ?";
    sql::all(db, select, params![Json(board), count], read_finish)
}
