//! Speaks one word at a time, without holding up the keys.

use std::time::Duration;

use crate::session::study::Utterance;
use crate::speech;
use crate::tui::shell::env::Env;
use crate::tui::shell::job::Job;

#[derive(Default)]
pub(super) struct Voice {
    pub is_on: bool,
    /// What was spoken last, or would have been.
    utterance: Option<Utterance>,
    is_waiting: bool,
    speaking: Option<Job<Result<(), speech::Error>>>,
}

impl Voice {
    pub fn new(env: &Env) -> Self {
        Self { is_on: env.learner.settings().sound, ..Self::default() }
    }

    pub fn say(&mut self, utterance: Option<Utterance>) {
        self.utterance = utterance;
        self.repeat();
    }

    pub fn repeat(&mut self) {
        self.is_waiting = self.is_on && self.utterance.is_some();
    }

    pub fn toggle(&mut self, env: &Env) {
        let is_on = !self.is_on;
        env.learner.change_settings(move |settings| settings.sound = is_on);
        self.is_on = is_on;
        self.speaking = None;
        self.repeat();
    }

    /// A voice that fails is turned off, so that its message comes once.
    pub fn update(&mut self, env: &mut Env) {
        if let Some(Err(error)) = Job::finish(&mut self.speaking) {
            env.notify(env.lang().speech_error(&error));
            self.toggle(env);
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
