//! What a learner's last days say about how they study.

use super::item::{Step, StepState};

/// The most answers that are looked at.
pub(crate) const RECENT_ANSWERS: usize = 300;
/// Fewer words than this say too little.
const FEWEST_WORDS: usize = 9;
/// The choices are dropped while at most one new word in this many is missed on its first day.
const WORDS_FOR_A_MISS: usize = 5;
/// The seconds of a view: a word that is met or asked, or the correction of a miss. Below the least it was no person,
/// and above the most they were away.
const USUAL_SECONDS: f32 = 8.0;
const LEAST_SECONDS: f32 = 2.0;
const MOST_SECONDS: f32 = 60.0;
/// The views that a word takes in a day, until the learner's own are known.
const USUAL_REVIEW_VIEWS: f32 = 1.5;
const USUAL_NEW_VIEWS: f32 = 3.5;

/// One answer in a day's plan.
#[derive(Clone, Copy)]
pub(crate) struct Sample {
    /// Where it brought its word.
    pub state: StepState,
    /// It was to see whether the word was known beforehand.
    pub tests_knowing: bool,
    pub seconds: f32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Habits {
    /// Whether a new word is chosen from four before it is typed.
    pub needs_choices: bool,
    /// What a word takes on a day, with its misses.
    pub review_seconds: f32,
    pub new_seconds: f32,
}

impl Habits {
    pub fn of(recent: &[Sample]) -> Self {
        let taught =
            recent.iter().filter(|sample| sample.state.is_new && sample.is_last() && !sample.tests_knowing);
        let missed = taught.clone().filter(|sample| sample.state.right < sample.state.asked).count();
        let taught = taught.count();
        let times = recent.iter().map(|sample| sample.seconds.clamp(LEAST_SECONDS, MOST_SECONDS));
        let seconds = mean(times).unwrap_or(USUAL_SECONDS);
        let finished = || recent.iter().filter(|sample| sample.is_last());
        let views =
            |is_new| mean(finished().filter(|sample| sample.state.is_new == is_new).map(Sample::views));
        Self {
            needs_choices: taught < FEWEST_WORDS || missed * WORDS_FOR_A_MISS > taught,
            review_seconds: seconds * views(false).unwrap_or(USUAL_REVIEW_VIEWS),
            new_seconds: seconds * views(true).unwrap_or(USUAL_NEW_VIEWS),
        }
    }

    /// What a word that is in today's plan will take, from start to finish.
    pub fn seconds(&self, state: StepState) -> f32 {
        if state.is_new { self.new_seconds } else { self.review_seconds }
    }
}

/// `None` for too few values.
fn mean(values: impl Iterator<Item = f32>) -> Option<f32> {
    let values: Vec<f32> = values.collect();
    (values.len() >= FEWEST_WORDS).then(|| values.iter().sum::<f32>() / values.len() as f32)
}

impl Sample {
    /// Of its word on that day.
    fn is_last(&self) -> bool {
        matches!(self.state.step, Step::Done | Step::Aside)
    }

    /// That its word has had so far.
    fn views(&self) -> f32 {
        let StepState { is_new, asked, right, .. } = self.state;
        let meetings = u32::from(is_new && !self.tests_knowing);
        meetings as f32 + asked as f32 + asked.saturating_sub(right) as f32
    }
}
