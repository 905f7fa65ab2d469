//! The tables of Minesweeper results.

use rusqlite::{Connection, Result, Row, params};

use super::rows::{self, values};
use super::sql::Json;
use crate::minesweeper::results::{BoardKind, Finish, League, Standing};
use crate::store::facts::Fact;

/// What games are ranked by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Time,
    Speed,
    Efficiency,
}

/// Leaves the standing as it is.
pub(crate) fn insert(db: &Connection, fact: &Fact, finish: &Finish, has_replay: bool) -> Result<()> {
    let Finish { board, won, ranked, .. } = *finish;
    let millis = i64::try_from(finish.millis).unwrap_or(i64::MAX);
    let work = finish.work.unwrap_or_default();
    let (cleared, clicks) = (work.cleared as i64, work.clicks() as i64);
    let row = values![
        fact.id.0,
        fact.stamp,
        Json(board),
        won,
        ranked,
        millis,
        cleared,
        clicks,
        has_replay,
        Json(finish)
    ];
    rows::put(db, "games", row)
}

/// Counts a game that is later than all the others.
pub(crate) fn advance(db: &Connection, finish: &Finish) -> Result<()> {
    if finish.is_practice {
        return Ok(());
    }
    put_standing(db, finish.board, standing(db, finish.board)?.after(finish.won))
}

/// Works every standing out afresh.
pub(crate) fn derive(db: &Connection) -> Result<()> {
    let mut standings: Vec<(BoardKind, Standing)> = Vec::new();
    for (_, finish) in all(db)?.into_iter().filter(|(_, finish)| !finish.is_practice) {
        match standings.iter_mut().find(|(board, _)| *board == finish.board) {
            Some((_, standing)) => *standing = standing.after(finish.won),
            None => standings.push((finish.board, Standing::default().after(finish.won))),
        }
    }
    standings.into_iter().try_for_each(|(board, standing)| put_standing(db, board, standing))
}

pub(crate) fn standing(db: &Connection, board: BoardKind) -> Result<Standing> {
    let select = "SELECT * FROM standings WHERE board = ?";
    Ok(rows::one(db, select, [Json(board)], read_standing)?.unwrap_or_default())
}

fn read_standing(row: &Row) -> Result<Standing> {
    Ok(Standing {
        played: row.get("played")?,
        won: row.get("won")?,
        streak: row.get("streak")?,
        best_streak: row.get("best_streak")?,
    })
}

fn put_standing(db: &Connection, board: BoardKind, standing: Standing) -> Result<()> {
    let Standing { played, won, streak, best_streak } = standing;
    rows::put(db, "standings", values![Json(board), played, won, streak, best_streak])
}

/// The kinds of board that have been played, the most played first.
pub(crate) fn boards(db: &Connection) -> Result<Vec<BoardKind>> {
    let read = |row: &Row| Ok(row.get::<_, Json<BoardKind>>("board")?.0);
    rows::all(db, "SELECT * FROM standings ORDER BY played DESC, board", [], read)
}

/// With its ID.
fn read_game(row: &Row) -> Result<(i64, Finish)> {
    Ok((row.get("id")?, row.get::<_, Json<Finish>>("json")?.0))
}

/// The oldest first.
pub(crate) fn all(db: &Connection) -> Result<Vec<(i64, Finish)>> {
    rows::all(db, "SELECT * FROM games ORDER BY stamp, id", [], read_game)
}

/// The best first, less those that are `removed`.
pub(crate) fn best(
    db: &Connection,
    league: League,
    measure: Measure,
    removed: &[i64],
    count: u32,
) -> Result<Vec<(i64, Finish)>> {
    // Earlier releases ranked games that were paused.
    let ranked = if league.is_in_lines {
        "json ->> 'ranked_in_lines'"
    } else {
        "ranked AND NOT json ->> 'was_paused'"
    };
    let order = match measure {
        Measure::Time => "ORDER BY millis",
        Measure::Speed => "AND cleared AND millis >= 10 ORDER BY 1.0 * millis / cleared",
        Measure::Efficiency => "AND cleared ORDER BY 1.0 * clicks / cleared",
    };
    let select = format!(
        "SELECT * FROM games WHERE board = ? AND won AND {ranked} AND id NOT IN (SELECT value FROM json_each(?)) \
         {order}, stamp, id LIMIT ?"
    );
    rows::all(db, &select, params![Json(league.board), Json(removed), count], read_game)
}

/// The latest first.
pub(crate) fn with_replays(db: &Connection, count: u32) -> Result<Vec<(i64, Finish)>> {
    let select = "SELECT * FROM games WHERE has_replay = 1 ORDER BY stamp DESC, id DESC LIMIT ?";
    rows::all(db, select, [count], read_game)
}

/// The latest first.
pub(crate) fn recent_wins(db: &Connection, league: League, count: u32) -> Result<Vec<(i64, Finish)>> {
    let select = "SELECT * FROM games WHERE board = ? AND won AND ifnull(json ->> 'ranked_in_lines', 0) = ? \
                  ORDER BY stamp DESC, id DESC LIMIT ?";
    rows::all(db, select, params![Json(league.board), league.is_in_lines, count], read_game)
}
