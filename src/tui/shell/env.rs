//! What the screens share.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

use super::input::Input;
use crate::import::{List, Options};
use crate::session::Context;
use crate::store::Source;
use crate::vocabulary::Direction;

pub(crate) struct Env {
    pub context: Context,
    pub list_options: Options,
    pub direction: Direction,
    pub seed: Option<u64>,
    /// The working directory: where files are looked for first, and exported to.
    pub folder: PathBuf,
    /// A list that the main page is to take up: one from the command line, or one just picked.
    pub preloaded: Option<(Source, List)>,
    /// Shown over the top of the screen until the next key.
    pub notices: Vec<String>,
    pub(in crate::tui) sender: Sender<Input>,
    inputs: Receiver<Input>,
}

impl Env {
    pub fn new(context: Context, seed: Option<u64>) -> Self {
        let (sender, inputs) = channel();
        Self {
            context,
            list_options: Options::default(),
            direction: Direction::Forward,
            seed,
            folder: std::env::current_dir().unwrap_or_default(),
            preloaded: None,
            notices: Vec::new(),
            sender,
            inputs,
        }
    }

    pub fn notify(&mut self, notice: String) {
        self.notices.push(notice);
    }

    /// Sleeps until there is input, or until `timeout`.
    pub(in crate::tui) fn next_input(&self, timeout: Option<Duration>) -> Input {
        match self.inputs.recv_timeout(timeout.unwrap_or(Duration::MAX)) {
            Ok(input) => input,
            Err(RecvTimeoutError::Timeout) => Input::Wake,
            Err(RecvTimeoutError::Disconnected) => Input::HangUp,
        }
    }
}
