//! Whether what the program tells a learner comes true.

use super::learner::{Learner, Model};
use super::pupil::Pupil;
use crate::calendar::Day;

/// A new learner follows the plan for a test of `words` in `days`. After each day, it gives by how much the
/// readiness that is shown is above the share that they would recall at the test with no more study.
pub fn readiness_errors(model: Model, words: usize, days: i32, seed: u64) -> Vec<f64> {
    let mut pupil = Pupil::new(Learner::new(model, words, 0.0, seed), words, false);
    pupil.test = Some(Day(days));
    let mut errors = Vec::new();
    for day in 0..days {
        pupil.begin_day(day);
        pupil.finish_plan();
        let recalled: f64 = (0..words).map(|word| pupil.learner.recall_on(word, days)).sum();
        errors.push(f64::from(pupil.readiness(Day(days))) - recalled / words as f64);
    }
    errors
}

/// After a month of study and a month away.
#[derive(Debug)]
pub struct CatchUp {
    pub overdue: usize,
    /// The days after the first until nothing is waiting.
    pub days_told: usize,
    pub days_taken: usize,
    pub views_before: usize,
    pub most_views: usize,
}

pub fn catch_up(minutes: Option<u32>, seed: u64) -> CatchUp {
    const WORDS: usize = 3000;
    const MONTH: i32 = 30;
    let mut pupil = Pupil::new(Learner::new(Model::MaiMemo, WORDS, 0.0, seed), WORDS, false);
    pupil.minutes = minutes;
    let mut study = |day| {
        let load = pupil.begin_day(day);
        pupil.finish_plan();
        (load, pupil.learner.views)
    };
    let views_before = (0..MONTH).map(&mut study).fold(0, |_, (_, views)| views);
    let (first, mut most_views) = study(2 * MONTH);
    let (mut waiting, mut days_taken) = (first.waiting, 0);
    while waiting > 0 {
        days_taken += 1;
        let (load, views) = study(2 * MONTH + days_taken as i32);
        (waiting, most_views) = (load.waiting, most_views.max(views));
    }
    CatchUp {
        overdue: first.due + first.waiting,
        days_told: first.days_to_catch_up,
        days_taken,
        views_before,
        most_views,
    }
}
