//! The full-screen program. A key becomes an action, an action a session's command, and a screen draws
//! that session's view.

mod app;
mod screens;
mod shell;
#[cfg(test)]
mod tests;
mod widgets;

use std::io;

use crate::session::Learner;
use app::{App, Next};
pub(crate) use shell::env::Env;
use shell::input::Watcher;
pub(crate) use shell::input::die_of;
pub(crate) use shell::route::Route;
use shell::terminal::Terminal;
pub(crate) use shell::terminal::has_terminal;
use shell::theme::Theme;

/// Returns the signal that ended it, if one did, and who was playing by then. Games are saved and the terminal is
/// restored.
pub(crate) fn run(mut env: Env, start: Route, is_ascii: bool) -> (io::Result<Option<i32>>, Learner) {
    let watcher = match Watcher::new() {
        Ok(watcher) => watcher,
        Err(error) => return (Err(error), env.learner),
    };
    env.terminal = crossterm::terminal::size().map_or(env.terminal, Into::into);
    let mut app = App::new(env, Theme::from_environment(is_ascii), start);
    let ending = show(&mut app, watcher);
    app.close();
    (ending, app.env.learner)
}

fn show(app: &mut App, watcher: Watcher) -> io::Result<Option<i32>> {
    let mut terminal = Terminal::enter()?;
    // A terminal that cannot be drawn on has gone away.
    let mut is_there = draw(app, &mut terminal).is_ok();
    watcher.start(&app.env.sender);
    let mut ahead = None;
    while is_there {
        let input = ahead.take().unwrap_or_else(|| app.env.next_input(app.wake_after()));
        if app.is_idle_motion(&input) {
            continue;
        }
        let was_letter = app.is_typing(&input);
        match app.handle(input) {
            Next::Continue => {}
            Next::Redraw => terminal.reset()?,
            Next::Suspend => terminal.suspend()?,
            Next::Quit(signal) => return Ok(signal),
        }
        // Letters that come faster than frames share one, so that Ctrl-C does not wait behind them.
        ahead = app.env.waiting_input();
        if !(was_letter && ahead.as_ref().is_some_and(|input| app.is_typing(input))) {
            is_there = draw(app, &mut terminal).is_ok();
        }
    }
    Ok(None)
}

fn draw(app: &mut App, terminal: &mut Terminal) -> io::Result<()> {
    terminal.report_motion(app.follows_pointer())?;
    terminal.draw(|frame| app.draw(frame))
}
