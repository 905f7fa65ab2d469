//! How well a list is known, from the stored answers.

use super::context::Context;
use super::shelf::Volume;
use crate::calendar::Day;
use crate::study::{Key, Report, Stage, Track};
use crate::vocabulary::Word;
use crate::vocabulary::units::Unit;

const RECENT_DAYS: i32 = 30;

pub(crate) struct Progress {
    pub report: Report,
    /// The answers on each recent day, the oldest first.
    pub days: Vec<(Day, usize)>,
    pub streak: usize,
}

impl Progress {
    pub fn of(words: Vec<Word>, track: Track, context: &Context) -> Self {
        let today = context.clock.today();
        let days: Vec<Day> = (0..RECENT_DAYS).rev().map(|ago| today - ago).collect();
        let answers = context.store.answers_by_day(&keys(&words, track), &days);
        Self {
            report: report(words, track, context),
            days: days.into_iter().zip(answers).collect(),
            streak: context.store.answer_streak(today),
        }
    }
}

pub(crate) fn report(words: Vec<Word>, track: Track, context: &Context) -> Report {
    let cards = context.store.cards(&keys(&words, track));
    Report { words: words.into_iter().zip(cards).collect(), today: context.clock.today() }
}

fn keys(words: &[Word], track: Track) -> Vec<Key> {
    words.iter().map(|word| Key::of(word, track)).collect()
}

/// Counts of a unit's words, without the suspended ones.
pub(crate) struct UnitProgress {
    pub unit: Unit,
    pub words: usize,
    pub seen: usize,
    pub known: usize,
    pub due: usize,
}

pub(crate) fn by_unit(volume: &Volume, context: &Context) -> Vec<UnitProgress> {
    let track = volume.track(volume.shelved.direction, context);
    let rows = &volume.list.words.rows;
    let keys: Vec<Key> = rows.iter().map(|row| Key::of_term(&row.term, track)).collect();
    let cards = context.store.cards(&keys);
    let today = context.clock.today();
    let count = |unit: Unit| {
        let mut terms = rustc_hash::FxHashSet::default();
        let words = unit
            .rows
            .iter()
            .filter(|&&row| !volume.is_suspended(&rows[row]) && terms.insert(&keys[row].word));
        let stages: Vec<Stage> = words.map(|&row| Stage::of(cards[row].as_ref(), today)).collect();
        let at = |stage| stages.iter().filter(|&&other| other == stage).count();
        UnitProgress {
            words: stages.len(),
            seen: stages.len() - at(Stage::New),
            known: at(Stage::Known),
            due: at(Stage::Due),
            unit,
        }
    };
    volume.list.words.units().into_iter().map(count).collect()
}
