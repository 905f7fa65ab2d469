//! Speaks one word at a time, without holding up the keys.

use std::time::Duration;

use crate::session::study::Utterance;
use crate::speech;
use crate::tui::shell::env::Env;
use crate::tui::shell::job::Job;

#[derive(Default)]
pub(super) struct Voice {
    pub is_on: bool,
    /// It is on, and has been heard or is trusted to be.
    pub works: bool,
    /// What was spoken last, or would have been.
    utterance: Option<Utterance>,
    is_waiting: bool,
    speaking: Option<Job<Result<(), speech::Error>>>,
}

impl Voice {
    /// One that dictation has been asked of is on, whatever the settings say.
    pub fn new(is_needed: bool, env: &Env) -> Self {
        Self { is_on: is_needed || env.learner.settings().sound, works: is_needed, ..Self::default() }
    }

    pub fn say(&mut self, utterance: Option<Utterance>) {
        self.prepare(utterance);
        self.repeat();
    }

    /// It is spoken only if it is asked for again.
    pub fn prepare(&mut self, utterance: Option<Utterance>) {
        self.utterance = utterance;
    }

    pub fn repeat(&mut self) {
        self.is_waiting = self.is_on && self.utterance.is_some();
    }

    pub fn toggle(&mut self, env: &Env) {
        let is_on = !self.is_on;
        env.learner.change_settings(move |settings| settings.sound = is_on);
        self.is_on = is_on;
        self.works = false;
        self.speaking = None;
        self.repeat();
    }

    /// A voice that fails is turned off, so that its message comes once.
    pub fn update(&mut self, env: &mut Env) {
        match Job::finish(&mut self.speaking) {
            Some(Ok(())) => self.works = true,
            Some(Err(error)) => {
                env.notify(env.lang().speech_error(&error));
                self.toggle(env);
            }
            None => {}
        }
        if self.speaking.is_none()
            && std::mem::take(&mut self.is_waiting)
            && let Some(utterance) = self.utterance.clone()
        {
            let job = Job::spawn(env, move |is_abandoned| speech::say(&utterance, is_abandoned));
            self.speaking = Some(job.with_patience(Duration::ZERO));
        }
    }
}
