//! Keeps a day's stored steps, and notices when another screen has moved them on.

use rustc_hash::FxHashMap;

use super::sitting::Sitting;
use crate::calendar::Day;
use crate::session::{Error, Result};
use crate::store::DayStep;
use crate::study::item::{Item, StepState};

pub(super) struct StoredSteps {
    pub day: Day,
    /// What this session last read or wrote for each word that has a stored step.
    seen: FxHashMap<usize, StepState>,
}

impl StoredSteps {
    /// `items` must be as they were read, before any plan has changed them.
    pub fn of(items: &[Item], day: Day) -> Self {
        let states = items.iter().map(|item| item.state).enumerate();
        Self { day, seen: states.filter(|&(_, state)| state != StepState::default()).collect() }
    }

    /// Fails with [`Error::Outdated`] if `word` has been studied elsewhere since this session looked.
    pub fn check(&self, word: usize, sitting: &Sitting) -> Result<()> {
        if sitting.learner.store.step(self.day, sitting.course.key(word))? != self.seen(word) {
            return Err(Error::Outdated);
        }
        Ok(())
    }

    /// Gives the step to store.
    pub fn note(&mut self, word: usize, state: StepState) -> DayStep {
        self.seen.insert(word, state);
        DayStep { day: self.day, state }
    }

    pub fn seen(&self, word: usize) -> StepState {
        self.seen.get(&word).copied().unwrap_or_default()
    }
}
