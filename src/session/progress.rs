//! How well a list is known, from the stored answers.

use super::error::Result;
use super::learner::Learner;
use super::shelf::OpenList;
use crate::calendar::Day;
use crate::store::Source;
use crate::study::{Card, Key, Report, Stage, Track};
use crate::vocabulary::Word;
use crate::vocabulary::units::Unit;

const RECENT_DAYS: i32 = 30;

pub(crate) struct Progress {
    pub source: Source,
    pub report: Report,
    /// The answers on each recent day, the oldest first.
    pub days: Vec<(Day, usize)>,
    pub streak: usize,
    pub units: Vec<UnitProgress>,
    /// The day of a test, and the share of the words that would be recalled then with no more study.
    pub readiness: Option<(Day, f32)>,
}

impl Progress {
    /// Of the ticked units, or of all if none is.
    pub fn of(list: &OpenList, learner: &Learner) -> Result<Self> {
        let track = list.track(list.settings.direction, learner);
        let ticked = list.ticked();
        let words = if ticked.rows.is_empty() { &list.reading.words } else { &ticked }.words(track.direction);
        let today = learner.clock.today();
        let days: Vec<Day> = (0..RECENT_DAYS).rev().map(|ago| today - ago).collect();
        let answers = learner.store.answers_by_day(&keys(&words, track), &days);
        let report = report(words, track, learner)?;
        let cards: Vec<Option<Card>> = report.words.iter().map(|&(_, card)| card).collect();
        let test = list.settings.until.filter(|&test| test >= today);
        let mut units = by_unit(list, learner)?;
        units.retain(|progress| ticked.rows.is_empty() || list.is_ticked(&progress.unit));
        let scheduler = learner.store.scheduler()?;
        Ok(Self {
            source: list.source.clone(),
            report,
            days: days.into_iter().zip(answers).collect(),
            streak: learner.store.answer_streak(today)?,
            units,
            readiness: test.map(|test| (test, scheduler.readiness(&cards, test))),
        })
    }
}

pub(crate) fn report(words: Vec<Word>, track: Track, learner: &Learner) -> Result<Report> {
    let cards = learner.store.cards(keys(&words, track).iter())?;
    Ok(Report { words: words.into_iter().zip(cards).collect(), today: learner.clock.today() })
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

pub(crate) fn by_unit(list: &OpenList, learner: &Learner) -> Result<Vec<UnitProgress>> {
    let track = list.track(list.settings.direction, learner);
    let rows = &list.reading.words.rows;
    let keys: Vec<Key> = rows.iter().map(|row| Key::of_term(&row.term, track)).collect();
    let cards = learner.store.cards(keys.iter())?;
    let today = learner.clock.today();
    let count = |unit: Unit| {
        let mut terms = rustc_hash::FxHashSet::default();
        let words =
            unit.rows.iter().filter(|&&row| !list.is_suspended(&rows[row]) && terms.insert(&keys[row].word));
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
    Ok(list.reading.words.units().into_iter().map(count).collect())
}
