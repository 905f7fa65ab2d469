//! Fits FSRS to one learner's answers.

use fsrs::{ComputeParametersInput, FSRSItem, FSRSReview, TrainingConfig};
use serde::{Deserialize, Serialize};

use super::card::{Answer, Grade};
use super::history;
use crate::calendar::Day;

/// The answers after a rest that a first fit takes.
const FEWEST_REVIEWS: usize = 60;
/// These bound the time of a fit to about a second.
const MOST_REVIEWS: usize = 20_000;
const LONGEST_HISTORY: usize = 64;
/// FSRS's defaults suit years of history. With weeks of it, they would take only five steps.
const STEPS: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Fit {
    pub parameters: Vec<f32>,
    /// How many answers after a rest there were.
    pub reviews: usize,
}

/// A fit is made again when there is a quarter more to learn from.
pub(crate) fn is_worth_making(reviews: usize, at_last_fit: usize) -> bool {
    reviews >= FEWEST_REVIEWS && reviews * 4 >= at_last_fit * 5
}

/// Each history is the stored answers of one word.
pub(crate) fn parameters(histories: &[Vec<Answer>], today: Day) -> Option<Vec<f32>> {
    let items = histories.iter().flat_map(|stored| items(&history::tidy(stored, today).0));
    let train_set: Vec<FSRSItem> = items.take(MOST_REVIEWS).collect();
    let defaults = TrainingConfig::default();
    let batches = train_set.len().div_ceil(defaults.batch_size).max(1);
    let training_config = Some(TrainingConfig { num_epochs: STEPS.div_ceil(batches), ..defaults });
    let input = ComputeParametersInput { train_set, training_config, ..ComputeParametersInput::default() };
    let parameters = fsrs::compute_parameters(input).ok()?;
    (parameters != fsrs::DEFAULT_PARAMETERS && parameters.iter().all(|value| value.is_finite()))
        .then_some(parameters)
}

/// The history up to each answer that came after a rest.
fn items(answers: &[Answer]) -> Vec<FSRSItem> {
    let meeting = answers.first().filter(|first| first.follows_meeting);
    let mut reviews =
        Vec::from_iter(meeting.map(|_| FSRSReview { rating: Grade::Missed.rating(), delta_t: 0 }));
    let mut items = Vec::new();
    for (place, answer) in answers.iter().enumerate().take(LONGEST_HISTORY) {
        let rest = answer.day.since(answers[place.saturating_sub(1)].day);
        reviews.push(FSRSReview { rating: answer.grade.rating(), delta_t: rest.max(0) as u32 });
        if rest > 0 {
            items.push(FSRSItem { reviews: reviews.clone() });
        }
    }
    items
}
