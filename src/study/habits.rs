//! What a learner's last days say about how they study.

use super::item::{Step, StepState};

/// The most answers that are looked at.
pub(crate) const RECENT_ANSWERS: usize = 300;
/// Fewer new words than this say too little.
const FEWEST_WORDS: usize = 9;
/// The choices are dropped while at most one new word in this many is missed on its first day.
const WORDS_FOR_A_MISS: usize = 5;

/// One answer in a day's plan.
#[derive(Clone, Copy)]
pub(crate) struct Sample {
    /// Where it brought its word.
    pub state: StepState,
    /// It was to see whether the word was known beforehand.
    pub tests_knowing: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Habits {
    /// Whether a new word is chosen from four before it is typed.
    pub needs_choices: bool,
}

impl Habits {
    pub fn of(recent: &[Sample]) -> Self {
        let taught =
            recent.iter().filter(|sample| sample.state.is_new && sample.is_last() && !sample.tests_knowing);
        let missed = taught.clone().filter(|sample| sample.state.right < sample.state.asked).count();
        let taught = taught.count();
        Self { needs_choices: taught < FEWEST_WORDS || missed * WORDS_FOR_A_MISS > taught }
    }
}

impl Sample {
    /// Of its word on that day.
    fn is_last(&self) -> bool {
        matches!(self.state.step, Step::Done | Step::Aside)
    }
}
