//! How well a fit predicts a real person's later reviews.

use std::collections::BTreeMap;

use crate::calendar::Day;
use crate::study::fit::{self, Fit, Forecast};
use crate::study::{Answer, Grade, Scheduler};

/// The share of a log that is learned from.
const EARLIER: f64 = 0.7;
const BINS: usize = 10;

pub struct Review {
    pub card: i64,
    /// Since 1970.
    pub day: i32,
    /// From 1 for Again to 4 for Easy.
    pub rating: u32,
}

pub struct Score {
    pub log_loss: f32,
    /// The mean gap between the predicted chance and the share of right answers, in ten bins of equal size.
    pub calibration: f32,
    pub predicted: f32,
    pub actual: f32,
}

/// Of our fit, of FSRS's defaults and of a constant. `log` must be in order.
pub fn score(log: &[Review]) -> [Score; 3] {
    let (cut, end) = (log[(log.len() as f64 * EARLIER) as usize].day, Day(log[log.len() - 1].day));
    let earlier = histories(log.iter().filter(|review| review.day < cut));
    let items = fit::items_by_day(&histories(log.iter()), end);
    let (seen, later) = items.split_at(fit::items_by_day(&earlier, end).len());
    let ours = Fit::default().renewed(&earlier, seen.len(), end).scheduler();
    let by_defaults = fit::forecasts(&Scheduler::default(), later);
    let chance = share_right(&fit::forecasts(&Scheduler::default(), seen));
    let constant = by_defaults.iter().map(|&forecast| Forecast { chance, ..forecast }).collect();
    [fit::forecasts(&ours, later), by_defaults, constant].map(Score::of)
}

fn histories<'a>(log: impl Iterator<Item = &'a Review>) -> Vec<Vec<Answer>> {
    let mut cards: BTreeMap<i64, Vec<Answer>> = BTreeMap::new();
    for review in log {
        let answer = Grade::of_rating(review.rating).map(|grade| Answer::new(grade, Day(review.day)));
        cards.entry(review.card).or_default().extend(answer);
    }
    cards.into_values().collect()
}

impl Score {
    fn of(mut forecasts: Vec<Forecast>) -> Self {
        forecasts.sort_by(|first, second| first.chance.total_cmp(&second.chance));
        let bins = forecasts.chunks(forecasts.len().div_ceil(BINS));
        let gaps = bins.map(|bin| (mean_chance(bin) - share_right(bin)).abs() * bin.len() as f32);
        Self {
            log_loss: fit::log_loss(&forecasts),
            calibration: gaps.sum::<f32>() / forecasts.len() as f32,
            predicted: mean_chance(&forecasts),
            actual: share_right(&forecasts),
        }
    }
}

fn mean_chance(forecasts: &[Forecast]) -> f32 {
    forecasts.iter().map(|forecast| forecast.chance).sum::<f32>() / forecasts.len() as f32
}

fn share_right(forecasts: &[Forecast]) -> f32 {
    forecasts.iter().filter(|forecast| forecast.was_right).count() as f32 / forecasts.len() as f32
}
