//! The full-screen program. A key becomes an action, an action changes a game, and a screen draws it.

mod app;
mod bingo;
mod caller;
mod canvas;
mod chart;
mod field;
mod home;
mod input;
mod job;
mod keys;
mod mines;
mod picker;
mod popup;
mod progress;
mod screen;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod wrap;

use std::io::Write;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

use anyhow::Result;
pub(crate) use terminal::has_terminal;

use crate::bingo::Word;
use crate::bingo::cards::CardSet;
use crate::import::{List, Options};
use crate::session::lesson::Setup;
use crate::session::mines::Board;
use crate::store::Store;
use crate::store::score::ScoreFile;
use crate::store::settings::Source;
use crate::vocabulary::Direction;
use app::{App, Next};
use input::{Input, Watcher};
use terminal::Terminal;

/// The first screen. Going back from it leads to the main page.
pub(crate) enum Start {
    Home,
    Bingo(Vec<Word>, Setup),
    Progress(String, Vec<Word>),
    Caller { set: CardSet, seed: u64, cards_show_terms: bool },
    Mines { board: Board, watch: bool },
}

/// What the screens share.
pub(crate) struct Env {
    store: Rc<Store>,
    score_file: ScoreFile,
    list_options: Options,
    direction: Direction,
    seed: Option<u64>,
    is_ascii: bool,
    /// The working directory: where files are looked for first, and exported to.
    folder: PathBuf,
    /// A list that the main page is to take up: one from the command line, or one just picked.
    pub preloaded: Option<(Source, List)>,
    /// Shown over the top of the screen until the next key.
    notices: Vec<String>,
    sender: Sender<Input>,
    inputs: Receiver<Input>,
}

impl Env {
    pub fn new(
        store: Rc<Store>,
        score_file: ScoreFile,
        list_options: Options,
        direction: Direction,
        seed: Option<u64>,
        is_ascii: bool,
    ) -> Self {
        let (sender, inputs) = channel();
        Self {
            store,
            score_file,
            list_options,
            direction,
            seed,
            is_ascii,
            folder: std::env::current_dir().unwrap_or_default(),
            preloaded: None,
            notices: Vec::new(),
            sender,
            inputs,
        }
    }

    fn notify(&mut self, notice: String) {
        self.notices.push(notice);
    }

    /// Sleeps until there is input, or until `timeout`.
    fn next_input(&self, timeout: Option<Duration>) -> Input {
        match self.inputs.recv_timeout(timeout.unwrap_or(Duration::MAX)) {
            Ok(input) => input,
            Err(RecvTimeoutError::Timeout) => Input::Wake,
            Err(RecvTimeoutError::Disconnected) => Input::HangUp,
        }
    }
}

pub(crate) fn run(env: Env, start: Start) -> Result<()> {
    let store = Rc::clone(&env.store);
    let theme = theme::Theme::from_environment(env.is_ascii);
    let watcher = Watcher::new()?;
    let app = App::new(env, theme, start)?;
    let signal = event_loop(app, Terminal::enter()?, watcher)?;
    for warning in store.take_warnings() {
        _ = writeln!(std::io::stderr(), "{warning}");
    }
    if let Some(signal) = signal {
        input::die_of(signal);
    }
    Ok(())
}

/// Returns the signal that ended it, if one did. By then games are saved and the terminal is restored.
fn event_loop(mut app: App, mut terminal: Terminal, watcher: Watcher) -> Result<Option<i32>> {
    // A terminal that cannot be drawn on has gone away.
    let mut is_there = terminal.draw(|frame| app.draw(frame)).is_ok();
    watcher.start(&app.env.sender);
    while is_there {
        match app.handle(app.env.next_input(app.wake_after())) {
            Next::Continue => {}
            Next::Redraw => terminal.reset()?,
            Next::Suspend => terminal.suspend()?,
            Next::Quit(signal) => return Ok(signal),
        }
        is_there = terminal.draw(|frame| app.draw(frame)).is_ok();
    }
    Ok(None)
}
