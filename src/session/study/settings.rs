//! What a learner has chosen for every day of study. A step moves a choice up or down, and stores it.

use crate::session::Learner;
use crate::study::Retention;
use crate::study::plan::DEFAULT_NEW;

const STEP: isize = 5;
const MOST_NEW_WORDS: usize = 200;
const MOST_MINUTES: u32 = 120;

#[derive(Clone, Copy)]
pub(crate) struct DaySettings {
    pub new_words: usize,
    /// `None` for no limit.
    pub minutes: Option<u32>,
    pub retention: Retention,
}

impl DaySettings {
    pub fn of(learner: &Learner) -> Self {
        let settings = learner.settings();
        let new_words = settings.new_words.unwrap_or(DEFAULT_NEW);
        Self { new_words, minutes: settings.minutes, retention: settings.retention }
    }

    pub fn step_new_words(&mut self, step: isize, learner: &Learner) {
        let count = self.new_words.saturating_add_signed(STEP * step).min(MOST_NEW_WORDS);
        self.new_words = count;
        learner.change_settings(move |settings| settings.new_words = Some(count));
    }

    /// No limit stands before the shortest time.
    pub fn step_minutes(&mut self, step: isize, learner: &Learner) {
        let count = self.minutes.unwrap_or(0).saturating_add_signed((STEP * step) as i32).min(MOST_MINUTES);
        let minutes = (count > 0).then_some(count);
        self.minutes = minutes;
        learner.change_settings(move |settings| settings.minutes = minutes);
    }

    pub fn step_retention(&mut self, step: isize, learner: &Learner) {
        let retention = self.retention.percent().saturating_add_signed((STEP * step) as i8).into();
        self.retention = retention;
        learner.change_settings(move |settings| settings.retention = retention);
    }
}
