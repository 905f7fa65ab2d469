//! The tables of Minesweeper results.

use rusqlite::{Connection, Result, Row, params};

use super::sql::{self, Json};
use crate::minesweeper::results::{BoardKind, Finish, Standing, Work};

/// What games are ranked by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Time,
    Speed,
    Efficiency,
}

/// Adds a result, brings its standing up to date, and gives its ID.
pub(crate) fn add(db: &Connection, finish: &Finish) -> Result<i64> {
    let id = sql::next_id(db, "games")?;
    insert(db, id, finish)?;
    if !finish.is_practice {
        put_standing(db, finish.board, standing(db, finish.board)?.after(finish.won))?;
    }
    Ok(id)
}

/// Leaves the standing as it is. An `id` that is there already adds nothing.
pub(crate) fn insert(db: &Connection, id: i64, finish: &Finish) -> Result<()> {
    let Finish { board, won, millis, ranked, day, is_practice, was_paused, work } = *finish;
    let millis = i64::try_from(millis).unwrap_or(i64::MAX);
    let counts = work.map(|work| [work.three_bv, work.cleared, work.opens, work.chords, work.flags]);
    let [three_bv, cleared, opens, chords, flags] =
        std::array::from_fn(|place| counts.map(|counts| counts[place] as i64));
    sql::execute(
        db,
        "INSERT OR IGNORE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            id,
            Json(board),
            won,
            millis,
            ranked,
            day,
            is_practice,
            was_paused,
            three_bv,
            cleared,
            opens,
            chords,
            flags
        ],
    )
}

fn read_work(row: &Row) -> Result<Work> {
    let count = |name: &str| row.get::<_, u32>(name).map(|count| count as usize);
    Ok(Work {
        three_bv: count("three_bv")?,
        cleared: count("cleared")?,
        opens: count("opens")?,
        chords: count("chords")?,
        flags: count("flags")?,
    })
}

pub(super) fn read_board(row: &Row) -> Result<BoardKind> {
    Ok(row.get::<_, Json<BoardKind>>("board")?.0)
}

pub(super) fn read_finish(row: &Row) -> Result<Finish> {
    // The first release counted no clicks.
    let has_work = row.get::<_, Option<u32>>("three_bv")?.is_some();
    Ok(Finish {
        board: read_board(row)?,
        won: row.get("won")?,
        millis: row.get::<_, i64>("millis")?.unsigned_abs(),
        ranked: row.get("ranked")?,
        day: row.get("day")?,
        is_practice: row.get("practice")?,
        was_paused: row.get("paused")?,
        work: if has_work { Some(read_work(row)?) } else { None },
    })
}

/// Works every standing out afresh.
pub(crate) fn rebuild_standings(db: &Connection) -> Result<()> {
    let mut standings: Vec<(BoardKind, Standing)> = Vec::new();
    for finish in all(db)?.into_iter().filter(|finish| !finish.is_practice) {
        match standings.iter_mut().find(|(board, _)| *board == finish.board) {
            Some((_, standing)) => *standing = standing.after(finish.won),
            None => standings.push((finish.board, Standing::default().after(finish.won))),
        }
    }
    standings.into_iter().try_for_each(|(board, standing)| put_standing(db, board, standing))
}

pub(crate) fn standing(db: &Connection, board: BoardKind) -> Result<Standing> {
    let select = "SELECT played, won, streak, best_streak FROM standings WHERE board = ?";
    Ok(sql::one(db, select, [Json(board)], read_standing)?.unwrap_or_default())
}

pub(super) fn read_standing(row: &Row) -> Result<Standing> {
    Ok(Standing {
        played: row.get("played")?,
        won: row.get("won")?,
        streak: row.get("streak")?,
        best_streak: row.get("best_streak")?,
    })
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

/// The oldest first.
pub(crate) fn all(db: &Connection) -> Result<Vec<Finish>> {
    sql::all(db, "SELECT * FROM games ORDER BY id", [], read_finish)
}

/// The best first.
pub(crate) fn best(db: &Connection, board: BoardKind, measure: Measure, count: u32) -> Result<Vec<Finish>> {
    let order = match measure {
        Measure::Time => "ORDER BY millis",
        Measure::Speed => "AND cleared AND millis >= 10 ORDER BY 1.0 * millis / cleared",
        Measure::Efficiency => "AND cleared ORDER BY 1.0 * (opens + chords + flags) / cleared",
    };
    let select = format!("SELECT * FROM games WHERE board = ? AND won AND ranked {order}, id LIMIT ?");
    sql::all(db, &select, params![Json(board), count], read_finish)
}

/// Each with its ID, the latest first.
pub(crate) fn with_replays(db: &Connection, count: u32) -> Result<Vec<(i64, Finish)>> {
    let select = "SELECT games.* FROM replays JOIN games ON games.id = game ORDER BY game DESC LIMIT ?";
    sql::all(db, select, [count], |row| Ok((row.get("id")?, read_finish(row)?)))
}

/// The latest first.
pub(crate) fn recent_wins(db: &Connection, board: BoardKind, count: u32) -> Result<Vec<Finish>> {
    let select = "SELECT * FROM games WHERE board = ? AND won ORDER BY id DESC LIMIT ?";
    sql::all(db, select, params![Json(board), count], read_finish)
}
