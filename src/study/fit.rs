//! Fits FSRS to one learner's answers.

use fsrs::{ComputeParametersInput, DEFAULT_PARAMETERS, FSRSItem, FSRSReview};
use serde::{Deserialize, Serialize};

use super::card::{Answer, Grade};
use super::history;
use super::schedule::Scheduler;
use crate::calendar::Day;

/// A review is an answer that came after a rest. FSRS drops some as outliers, and fits all its parameters only if
/// 64 are left.
const FEWEST_REVIEWS: usize = 128;
/// A fit is tried on the latest reviews, which it has not seen: a tenth of all, and this many at least.
const FEWEST_TO_TRY_ON: usize = 32;
/// These bound the time of a fit to about a second.
const MOST_REVIEWS: usize = 20_000;
const LONGEST_HISTORY: usize = 64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Fit {
    pub parameters: Vec<f32>,
    /// How many reviews there were when a fit was last tried.
    pub reviews: usize,
}

/// The chance of recall that a model gave a review, and what came of it.
#[derive(Clone, Copy)]
pub(crate) struct Forecast {
    pub chance: f32,
    pub was_right: bool,
}

impl Default for Fit {
    fn default() -> Self {
        Self { parameters: DEFAULT_PARAMETERS.into(), reviews: 0 }
    }
}

impl Fit {
    /// A fit is made again when there is a quarter more to learn from.
    pub fn is_outgrown(&self, reviews: usize) -> bool {
        reviews >= FEWEST_REVIEWS && reviews * 4 >= self.reviews.saturating_mul(5)
    }

    /// It has new parameters only if a fit predicts the latest reviews better. Each history is the stored answers
    /// of one word, and `reviews` counts those of all words.
    pub fn renewed(self, histories: &[Vec<Answer>], reviews: usize, today: Day) -> Self {
        let mut items = items_by_day(histories, today);
        items.drain(..items.len().saturating_sub(MOST_REVIEWS));
        let parameters = improve(&self.parameters, items).unwrap_or(self.parameters);
        Self { parameters, reviews }
    }

    pub fn scheduler(&self) -> Scheduler {
        Scheduler::fitted(&self.parameters).unwrap_or_default()
    }
}

/// What is kept has learned from the latest reviews too, once they have shown that fitting helps.
fn improve(old: &[f32], items: Vec<FSRSItem>) -> Option<Vec<f32>> {
    if items.len() < FEWEST_REVIEWS {
        return None;
    }
    let (earlier, latest) = items.split_at(items.len() - FEWEST_TO_TRY_ON.max(items.len() / 10));
    let loss = |parameters: &[f32]| {
        Scheduler::fitted(parameters).map_or(f32::INFINITY, |model| log_loss(&forecasts(&model, latest)))
    };
    if loss(&train(earlier.to_vec())?) < loss(old) { train(items) } else { None }
}

fn train(train_set: Vec<FSRSItem>) -> Option<Vec<f32>> {
    let parameters =
        fsrs::compute_parameters(ComputeParametersInput { train_set, ..Default::default() }).ok()?;
    Scheduler::fitted(&parameters).map(|_| parameters)
}

/// Of the last review of each item.
pub(crate) fn forecasts(scheduler: &Scheduler, items: &[FSRSItem]) -> Vec<Forecast> {
    let forecast = |item: &FSRSItem| {
        let (last, before) = item.reviews.split_last()?;
        let chance = scheduler.recall_after(before, last.delta_t)?;
        Some(Forecast { chance, was_right: last.rating != Grade::Missed.rating() })
    };
    items.iter().filter_map(forecast).collect()
}

/// Lower is better.
pub(crate) fn log_loss(forecasts: &[Forecast]) -> f32 {
    let loss = |&Forecast { chance, was_right }: &Forecast| {
        let chance_of_outcome = if was_right { chance } else { 1.0 - chance };
        -chance_of_outcome.max(f32::EPSILON).ln()
    };
    forecasts.iter().map(loss).sum::<f32>() / forecasts.len() as f32
}

/// Each review with its word's history, the oldest first, as FSRS gives the last ones the most weight.
pub(crate) fn items_by_day(histories: &[Vec<Answer>], today: Day) -> Vec<FSRSItem> {
    let mut dated: Vec<_> =
        histories.iter().flat_map(|stored| items(&history::tidy(stored, today).0)).collect();
    dated.sort_by_key(|&(day, _)| day);
    dated.into_iter().map(|(_, item)| item).collect()
}

fn items(answers: &[Answer]) -> Vec<(Day, FSRSItem)> {
    let mut reviews = Vec::new();
    if answers.first().is_some_and(|first| first.follows_meeting) {
        reviews.push(FSRSReview { rating: Grade::Missed.rating(), delta_t: 0 });
    }
    let mut items = Vec::new();
    for (place, answer) in answers.iter().enumerate().take(LONGEST_HISTORY) {
        let rest = answer.day.since(answers[place.saturating_sub(1)].day);
        reviews.push(FSRSReview { rating: answer.grade.rating(), delta_t: rest.max(0) as u32 });
        if rest > 0 {
            items.push((answer.day, FSRSItem { reviews: reviews.clone() }));
        }
    }
    items
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A word a day, each asked again after three days.
    fn histories(words: i32, is_right: impl Fn(i32) -> bool) -> Vec<Vec<Answer>> {
        let grade = |day| if is_right(day) { Grade::Good } else { Grade::Missed };
        let history = |day| vec![Answer::new(Grade::Good, Day(day)), Answer::new(grade(day), Day(day + 3))];
        (0..words).rev().map(history).collect()
    }

    fn is_replaced(histories: &[Vec<Answer>]) -> bool {
        let fit = Fit::default().renewed(histories, histories.len(), Day(1000));
        assert!(!fit.is_outgrown(histories.len()));
        fit.parameters != DEFAULT_PARAMETERS
    }

    #[test]
    fn a_fit_is_kept_only_if_it_predicts_the_latest_answers_better() {
        assert!(is_replaced(&histories(400, |day| day % 2 == 0)));
        assert!(!is_replaced(&histories(400, |day| day % 2 == 0 || day >= 360)));
    }

    #[test]
    fn a_few_reviews_are_not_fitted() {
        assert!(!is_replaced(&histories(100, |day| day % 2 == 0)));
    }
}
