//! The finished games: their records, and their replays.

use crate::minesweeper::replay::Replay;
use crate::minesweeper::results::{self, BoardKind, Finish, League, Standing};
use crate::minesweeper::{Config, Preset};
use crate::session::{Learner, Result};
use crate::store::Measure;

const BEST_GAMES: u32 = 5;
const RECENT_WINS: u32 = 100;
const PAST_GAMES: u32 = 1000;

/// The results in one league.
pub(crate) struct Records {
    pub league: League,
    pub measure: Measure,
    pub standing: Standing,
    /// By `measure`, the best first. Each has its ID.
    pub best: Vec<(i64, Finish)>,
    /// The latest first.
    pub recent_wins: Vec<Finish>,
}

impl Records {
    pub fn of(league: League, measure: Measure, learner: &Learner) -> Result<Self> {
        let store = &learner.store;
        Ok(Self {
            league,
            measure,
            standing: store.standing(league.board)?,
            best: store.best(league, measure, BEST_GAMES)?,
            recent_wins: store.recent_wins(league, RECENT_WINS)?,
        })
    }
}

/// That of the game that was finished last.
pub(crate) fn last_league(learner: &Learner) -> Result<League> {
    let last = learner.store.recent_games(1)?.pop();
    Ok(last.map_or(League::on_screen(Config::default()), |(_, finish)| finish.league()))
}

/// The named boards, then the others that have been played, and `chosen` if it is neither. A board with bests in line
/// mode comes twice.
pub(crate) fn leagues(chosen: League, learner: &Learner) -> Result<Vec<League>> {
    let named = Preset::ALL.map(|preset| BoardKind::of(preset.into()));
    let mut leagues = Vec::new();
    for board in named.into_iter().chain(learner.store.boards_played()?).chain([chosen.board]) {
        let [on_screen, in_lines] = [false, true].map(|is_in_lines| League { board, is_in_lines });
        if leagues.contains(&on_screen) {
            continue;
        }
        leagues.push(on_screen);
        if in_lines == chosen || !learner.store.best(in_lines, Measure::Time, 1)?.is_empty() {
            leagues.push(in_lines);
        }
    }
    Ok(leagues)
}

/// Those with any result, for line mode: the board that was played last comes first, and its own bests before the others.
pub(crate) fn played_leagues(learner: &Learner) -> Result<Vec<League>> {
    let (last, played) = (last_league(learner)?, learner.store.boards_played()?);
    let mut leagues = leagues(last, learner)?;
    leagues.retain(|league| played.contains(&league.board));
    leagues.sort_by_key(|league| (league.board != last.board, !league.is_in_lines));
    Ok(leagues)
}

/// Takes a game out of the bests, on every device.
pub(crate) fn remove_record(game: i64, learner: &Learner) {
    learner.write(|tx| tx.remove_record(game));
}

/// Every game, for a spreadsheet.
pub(crate) fn csv(learner: &Learner) -> Result<String> {
    Ok(results::csv(&learner.store.all_games()?))
}

/// The games that can be reviewed, the latest first. Each has the ID that [`replay`] takes.
pub(crate) fn past_games(learner: &Learner) -> Result<Vec<(i64, Finish)>> {
    Ok(learner.store.recent_games(PAST_GAMES)?)
}

/// The same, but for those that a program played: its moves say nothing of the player.
pub(super) fn own_games(learner: &Learner) -> Result<impl Iterator<Item = (i64, Finish)> + use<>> {
    Ok(past_games(learner)?.into_iter().filter(|(_, finish)| !finish.by_program))
}

pub(crate) fn replay(game: i64, learner: &Learner) -> Result<Option<Replay>> {
    Ok(learner.store.replay(game)?)
}

/// `None` until a game has been finished.
pub(crate) fn last_replay(learner: &Learner) -> Result<Option<Replay>> {
    let Some((game, _)) = learner.store.recent_games(1)?.pop() else { return Ok(None) };
    replay(game, learner)
}
