//! The main page's ways to a shared board, a file, or a past game.

use std::path::Path;

use crate::minesweeper::share::GameId;
use crate::session::mines::{Board, history, read_mbf, read_position, read_replay};
use crate::tui::shell::env::Env;
use crate::tui::shell::route::Route;
use crate::tui::widgets::menu::Menu;
use crate::tui::widgets::picker::Picker;
use crate::tui::widgets::screen::{Flow, Reply};
use crate::vocabulary::hangul;

pub(super) fn playing(board: Board) -> Route {
    Route::Mines { board, watch: false }
}

pub(super) fn open_id(entry: &str, env: &mut Env) -> Reply {
    match GameId::parse(&hangul::keys(entry)) {
        Some(id) => Reply::Accepted(Flow::GoInstead(playing(Board::Shared(id)))),
        None => Reply::Refused(env.lang().bad_id()),
    }
}

/// A board and a position go by their extension, and a replay by its bytes.
pub(super) fn open_file(path: &Path, env: &mut Env) -> Reply {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let board = || read_mbf(path).map(|field| playing(Board::Given(field)));
    let route = match extension.as_str() {
        "mbf" | "abf" => board(),
        "mine" => read_position(path).map(Route::Position),
        _ => read_replay(path).map(Route::Review).or_else(|error| board().map_err(|_| error)),
    };
    match route {
        Ok(route) => Reply::Accepted(Flow::GoInstead(route)),
        Err(error) => Reply::Refused(env.lang().mines_file_error(&error)),
    }
}

pub(super) fn past_games(env: &mut Env) -> Menu {
    let lang = env.lang();
    let games = env.or_notify(history::past_games(&env.learner)).unwrap_or_default();
    let mut entries: Vec<String> = games.iter().map(|(_, finish)| lang.past_game(finish)).collect();
    // These stay in view however many games there are.
    let others = [lang.habits_of_own_games(), lang.open_replay(), lang.habits_of_folder()];
    let (first_other, count) = (entries.len().min(1), others.len());
    entries.splice(first_other..first_other, others);
    Menu::new(lang.review_title(), lang.review_which(), entries, move |place, env| {
        match place.checked_sub(first_other) {
            Some(0) => Flow::Go(Route::Habits(None)),
            Some(1) => Flow::open(Picker::new(lang.open_replay(), env, open_file)),
            Some(2) => Flow::open(Picker::new(lang.pick_in_folder(), env, open_folder_of)),
            _ => review(games[place.saturating_sub(count)].0, env),
        }
    })
}

fn review(game: i64, env: &mut Env) -> Flow {
    let replay = env.or_notify(history::replay(game, &env.learner)).flatten();
    replay.map_or(Flow::Stay, |replay| Flow::Go(Route::Review(replay)))
}

fn open_folder_of(file: &Path, _: &mut Env) -> Reply {
    Reply::Accepted(Flow::GoInstead(Route::Habits(file.parent().map(Path::to_owned))))
}
