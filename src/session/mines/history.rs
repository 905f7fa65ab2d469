//! The finished games: their records, and their replays.

use crate::minesweeper::replay::Replay;
use crate::minesweeper::results::{self, BoardKind, Finish, Standing};
use crate::minesweeper::{Config, Preset};
use crate::session::{Learner, Result};
use crate::store::Measure;

const BEST_GAMES: u32 = 5;
const RECENT_WINS: u32 = 100;
const PAST_GAMES: u32 = 1000;

/// The results on one kind of board.
pub(crate) struct Records {
    pub board: BoardKind,
    pub measure: Measure,
    pub standing: Standing,
    /// By `measure`, the best first.
    pub best: Vec<Finish>,
    /// The latest first.
    pub recent_wins: Vec<Finish>,
}

impl Records {
    pub fn of(board: BoardKind, measure: Measure, learner: &Learner) -> Result<Self> {
        let store = &learner.store;
        Ok(Self {
            board,
            measure,
            standing: store.standing(board)?,
            best: store.best(board, measure, BEST_GAMES)?,
            recent_wins: store.recent_wins(board, RECENT_WINS)?,
        })
    }
}

/// The named boards, then the others that have been played, and `chosen` if it is neither.
pub(crate) fn boards(chosen: Config, learner: &Learner) -> Result<Vec<BoardKind>> {
    let mut boards = Preset::ALL.map(|preset| BoardKind::of(preset.into())).to_vec();
    for board in learner.store.boards_played()?.into_iter().chain([BoardKind::of(chosen)]) {
        if !boards.contains(&board) {
            boards.push(board);
        }
    }
    Ok(boards)
}

/// Every game, for a spreadsheet.
pub(crate) fn csv(learner: &Learner) -> Result<String> {
    Ok(results::csv(&learner.store.all_games()?))
}

/// The games that can be reviewed, the latest first. Each has the ID that [`replay`] takes.
pub(crate) fn past_games(learner: &Learner) -> Result<Vec<(i64, Finish)>> {
    Ok(learner.store.recent_games(PAST_GAMES)?)
}

pub(crate) fn replay(game: i64, learner: &Learner) -> Result<Option<Replay>> {
    Ok(learner.store.replay(game)?)
}

/// `None` until a game has been finished.
pub(crate) fn last_replay(learner: &Learner) -> Result<Option<Replay>> {
    let Some((game, _)) = learner.store.recent_games(1)?.pop() else { return Ok(None) };
    replay(game, learner)
}
