//! What a learner retains from so many views a day. `docs/scheduling.md` has the results.

mod anki;
mod learner;
mod promises;
mod pupil;

use std::ops::Range;

use anki::Anki;
use learner::Learner;
pub use learner::Model;
pub(super) use learner::fraction;
pub use promises::{CatchUp, catch_up, readiness_errors};
use pupil::Pupil;

#[derive(Clone, Copy)]
pub enum Schedule {
    Anki,
    /// The day's plan as the program has it. With no `retention` in per cent, it has the default.
    Ours {
        sieve: bool,
        retention: Option<u8>,
    },
}

#[derive(Clone, Copy)]
pub struct Row {
    pub model: Model,
    pub words: usize,
    /// The share of those that are known beforehand.
    pub known: f64,
    /// A view is a word that is shown or asked.
    pub views_a_day: usize,
    pub days: i32,
}

/// The words that are newly learned by the end, as the mean over the learners with these seeds.
pub fn learned(row: Row, schedule: Schedule, seeds: Range<u64>) -> f64 {
    let count = seeds.clone().count() as f64;
    seeds.map(|seed| learned_by_one(row, schedule, seed)).sum::<f64>() / count
}

fn learned_by_one(row: Row, schedule: Schedule, seed: u64) -> f64 {
    let mut learner = Learner::new(row.model, row.words, row.known, seed);
    let Schedule::Ours { sieve, retention } = schedule else {
        let mut anki = Anki::default();
        each_day(row, |day, views| anki.study(&mut learner, row.words, views, day));
        return learner.learned();
    };
    let mut pupil = Pupil::new(learner, row.words, sieve);
    pupil.retention = retention.map(Into::into).unwrap_or_default();
    each_day(row, |day, views| {
        pupil.begin_day(day);
        pupil.spend(views);
        pupil.learner.views
    });
    pupil.learner.learned()
}

/// `study` takes a day and its views, and gives those that it has spent. Any beyond them come off the next day.
fn each_day(row: Row, mut study: impl FnMut(i32, usize) -> usize) {
    let mut views = row.views_a_day;
    for day in 0..row.days {
        views = row.views_a_day.saturating_sub(study(day, views).saturating_sub(views));
    }
}

#[test]
fn the_days_plan_teaches_more_than_anki() {
    let row = Row { model: Model::MaiMemo, words: 600, known: 0.5, views_a_day: 40, days: 40 };
    let schedules = [Schedule::Ours { sieve: true, retention: None }, Schedule::Anki];
    let [ours, anki] = schedules.map(|schedule| learned(row, schedule, 0..2));
    assert!(ours > 1.1 * anki && anki > 100.0, "{ours} against {anki}");
}
