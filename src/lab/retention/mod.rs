//! What a learner retains from so many views a day. `docs/scheduling.md` has the results.

mod anki;
mod learner;
mod pupil;

use std::ops::Range;

use crate::calendar::Day;
use anki::Anki;
use learner::Learner;
pub use learner::Model;
pub(super) use learner::fraction;
use pupil::Pupil;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Schedule {
    Anki,
    /// The day's plan as the program has it.
    Ours,
    /// The same with `--sieve`.
    Sieve,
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
    let (mut anki, mut pupil) = (Anki::default(), Pupil::new(row.words, schedule == Schedule::Sieve));
    let mut views = row.views_a_day;
    for day in 0..row.days {
        learner.begin_day(day);
        match schedule {
            Schedule::Anki => anki.study(&mut learner, row.words, views, day),
            Schedule::Ours | Schedule::Sieve => pupil.study(&mut learner, views, Day(day)),
        }
        // What it took to finish the last words comes off the next day.
        views = row.views_a_day.saturating_sub(learner.views.saturating_sub(views));
    }
    learner.learned()
}

#[test]
fn anki_teaches_maimemos_learner_about_800_words() {
    let row = Row { model: Model::MaiMemo, words: 3000, known: 0.0, views_a_day: 100, days: 90 };
    assert!((780.0..830.0).contains(&learned(row, Schedule::Anki, 0..2)));
}
