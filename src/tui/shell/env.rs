//! What the screens share.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

use ratatui::layout::Size;

use super::input::Input;
use super::route::Route;
use super::serving::Serving;
use crate::class::Code;
use crate::language::Language;
use crate::pages::Key;
use crate::session::class::ClassSession;
use crate::session::shelf::{self, OpenList};
use crate::session::study::{self, Request};
use crate::session::{self, Learner};
use crate::session::{Profile, Source, data, output};
use crate::vocabulary::Direction;
use crate::{text, web};

pub(crate) struct Env {
    pub learner: Learner,
    pub direction: Direction,
    pub seed: Option<u64>,
    /// As it was at the last frame.
    pub terminal: Size,
    /// The working directory: where files are looked for first, and exported to.
    pub folder: PathBuf,
    /// The list from the command line, until the main page takes it up.
    pub preloaded: Option<OpenList>,
    /// What the command line has asked the main page to study.
    pub request: Request,
    /// The lists that the command line studies in a way that the shelf does not have.
    pub unkept: Vec<OpenList>,
    /// It opens over the first screen.
    pub first_popup: Option<Route>,
    /// The list that the shelf is to open at.
    pub list_in_hand: Option<Source>,
    /// The list that the main page is to read afresh and use.
    pub chosen_list: Option<Source>,
    /// The record is another person's, or has been merged with another, so the main page has to start afresh.
    pub has_new_record: bool,
    pub(in crate::tui) may_have_recovery: bool,
    /// Shown over the top of the screen until the next key.
    pub notices: Vec<String>,
    pub(in crate::tui) serving: Option<Serving>,
    pub(in crate::tui) sender: Sender<Input>,
    inputs: Receiver<Input>,
}

impl Env {
    pub fn new(learner: Learner, seed: Option<u64>) -> Self {
        let (sender, inputs) = channel();
        Self {
            learner,
            direction: Direction::Forward,
            seed,
            terminal: Size::new(80, 24),
            folder: std::env::current_dir().unwrap_or_default(),
            preloaded: None,
            request: Request::default(),
            unkept: Vec::new(),
            first_popup: None,
            list_in_hand: None,
            chosen_list: None,
            has_new_record: false,
            may_have_recovery: true,
            notices: Vec::new(),
            serving: None,
            sender,
            inputs,
        }
    }

    pub fn lang(&self) -> Language {
        self.learner.lang
    }

    pub fn study_options(&self) -> study::Options {
        study::Options { seed: self.seed, ..study::Options::default() }
    }

    pub fn seed_or_fresh(&self) -> u64 {
        self.learner.seed_or_fresh(self.seed)
    }

    /// Makes it the list in use, now and at the next start.
    pub fn choose_list(&mut self, source: Source) {
        shelf::choose(&source, self.folder.clone(), &self.learner);
        self.list_in_hand = Some(source.clone());
        self.chosen_list = Some(source);
    }

    /// Ends one person's use of the program, and begins another's.
    pub fn switch_to(&mut self, profile: Option<Profile>) {
        let lang = self.lang();
        self.stop_serving();
        data::close(&self.learner);
        let unsaved = self.learner.close();
        self.notices.extend(self.learner.take_warnings().iter().map(|warning| lang.warning(warning)));
        self.notices.extend(lang.unsaved(&unsaved));
        self.learner = self.learner.with_profile(profile);
        data::open(&self.learner);
        self.learner.lang =
            self.learner.settings().language.as_deref().and_then(Language::named).unwrap_or(lang);
        (self.list_in_hand, self.chosen_list) = (None, None);
        (self.has_new_record, self.may_have_recovery) = (true, true);
    }

    /// In place of any server that is running.
    pub fn serve(&mut self, settings: web::Settings) -> Result<(), web::Error> {
        self.stop_serving();
        self.serving = Some(Serving::start(settings, &self.learner, self.sender.clone())?);
        Ok(())
    }

    /// With the settings of the running server, or else with `settings`. If it cannot start, it says why, and
    /// that server comes back.
    pub fn serve_on(&mut self, is_on_lan: bool, settings: &web::Settings) -> bool {
        let running = self.serving.as_ref().map(|serving| serving.server.settings_to_restart());
        let settings = running.clone().unwrap_or_else(|| settings.clone());
        let Err(error) = self.serve(web::Settings { is_on_lan, ..settings }) else { return true };
        self.notify(error.message(self.lang()));
        if let Some(settings) = running {
            _ = self.serve(settings);
        }
        false
    }

    pub fn stop_serving(&mut self) {
        if let Some(serving) = self.serving.take() {
            serving.server.stop();
        }
    }

    /// A running server has to do it, so that the class's phones are told.
    pub fn with_class<T: Send + 'static>(
        &self,
        code: &Code,
        work: impl FnOnce(&mut ClassSession) -> session::Result<T> + Send + 'static,
    ) -> session::Result<T> {
        if let Some(serving) = &self.serving {
            return serving.server.with_class(code, work);
        }
        let mut class = ClassSession::open(code, &self.learner)?;
        let outcome = work(&mut class);
        class.close();
        outcome
    }

    pub fn notify(&mut self, notice: String) {
        self.notices.push(notice);
    }

    /// Writes a new file in the working directory, and tells its name or why there is none.
    pub fn export(&mut self, stem: &str, extension: &str, bytes: &[u8]) {
        self.notify(self.lang().export(&output::export(&self.folder, stem, extension, bytes)));
    }

    /// Writes a page for the pupils, and its key as a file of its own.
    pub fn export_with_key(&mut self, stem: &str, render: impl Fn(Key) -> String) {
        let write = |stem: &str, key| output::export(&self.folder, stem, "html", render(key).as_bytes());
        let (lang, files) =
            (self.lang(), [write(stem, Key::Without), write(&format!("{stem}-key"), Key::Alone)]);
        self.notify(match files.iter().find(|file| file.outcome.is_err()) {
            Some(failed) => lang.export(failed),
            None => format!(
                "{} {}",
                lang.page_written(text::path(&files[0].path)),
                lang.key_written(text::path(&files[1].path))
            ),
        });
    }

    /// Gives what has worked, and shows the error of what has not.
    pub fn or_notify<T>(&mut self, result: session::Result<T>) -> Option<T> {
        result.map_err(|error| self.notify(self.lang().session_error(&error))).ok()
    }

    pub(in crate::tui) fn waiting_input(&self) -> Option<Input> {
        self.inputs.try_recv().ok()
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
