//! Reviews many games at once: a player's own, or the replays of a folder.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::UNIX_EPOCH;

use super::board::{FileError, read_replay};
use super::history;
use crate::minesweeper::replay::Replay;
use crate::minesweeper::review::habits::{Habits, Played};
use crate::session::{Learner, Result};

const OWN_GAMES: usize = 50;
/// One game on a larger board would outweigh all the others.
const MOST_SQUARES: usize = 10_000;
const MOST_REPLAYS: usize = 10_000;
/// MVF cannot be read, and is here so that its files are reported.
const EXTENSIONS: [&str; 5] = ["avf", "rmv", "evf", "rawvf", "mvf"];

#[derive(Default)]
pub(crate) struct Survey {
    /// The one with most games first.
    pub players: Vec<Habits>,
    pub unread: Vec<FileError>,
}

/// The survey of the last games, but for practice and those of programs. It may run on another thread.
pub(crate) fn of_own_games(learner: &Learner) -> Result<impl FnOnce(&AtomicBool) -> Survey + Send + use<>> {
    let own = history::own_games(learner)?.filter(|(_, finish)| {
        !finish.is_practice && finish.board.width * finish.board.height <= MOST_SQUARES
    });
    let mut replays: Vec<Replay> = Vec::new();
    for (game, _) in own.take(OWN_GAMES) {
        replays.extend(learner.store.replay(game)?);
    }
    Ok(move |is_abandoned: &AtomicBool| {
        let games: Vec<Played> =
            replays.iter().rev().map_while(|replay| Played::of(replay, is_abandoned)).collect();
        let habits = (!games.is_empty()).then(|| Habits::of(None, &games));
        Survey { players: habits.into_iter().collect(), unread: Vec::new() }
    })
}

/// Each player's games are taken by themselves, in the order that they were played.
pub(crate) fn of_folder(folder: &Path, is_abandoned: &AtomicBool) -> std::result::Result<Survey, FileError> {
    let mut survey = Survey::default();
    let mut by_player: BTreeMap<Option<String>, Vec<(i64, Played)>> = BTreeMap::new();
    for path in replays_in(folder, &mut survey.unread)? {
        let replay = match read_replay(&path) {
            Ok(replay) => replay,
            Err(error) => {
                survey.unread.push(error);
                continue;
            }
        };
        let Some(played) = Played::of(&replay, is_abandoned) else { break };
        by_player
            .entry(replay.player)
            .or_default()
            .push((replay.began.or_else(|| written(&path)).unwrap_or(0), played));
    }
    for (player, mut games) in by_player {
        games.sort_by_key(|&(began, _)| began);
        let games: Vec<Played> = games.into_iter().map(|(_, played)| played).collect();
        survey.players.push(Habits::of(player, &games));
    }
    survey.players.sort_by_key(|habits| std::cmp::Reverse(habits.games));
    Ok(survey)
}

/// By name, with those one folder down: programs keep each level's replays apart.
fn replays_in(folder: &Path, unread: &mut Vec<FileError>) -> std::result::Result<Vec<PathBuf>, FileError> {
    let mut paths = Vec::new();
    for path in paths_in(folder)? {
        if path.is_dir() {
            let inside = paths_in(&path).map_err(|error| unread.push(error)).into_iter().flatten();
            paths.extend(inside.filter(|path| is_replay(path)).take(MOST_REPLAYS + 1));
        } else if is_replay(&path) {
            paths.push(path);
        }
        if paths.len() > MOST_REPLAYS {
            return Err(FileError::TooMany(folder.to_owned(), MOST_REPLAYS));
        }
    }
    paths.sort();
    Ok(paths)
}

fn paths_in(folder: &Path) -> std::result::Result<impl Iterator<Item = PathBuf> + use<>, FileError> {
    let entries = folder.read_dir().map_err(|error| FileError::Io(folder.to_owned(), error))?;
    Ok(entries.flatten().map(|entry| entry.path()))
}

fn is_replay(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)) && path.is_file()
}

/// In seconds since 1970.
fn written(path: &Path) -> Option<i64> {
    path.metadata().ok()?.modified().ok()?.duration_since(UNIX_EPOCH).ok()?.as_secs().try_into().ok()
}
