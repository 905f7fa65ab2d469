//! How well a list is known, from the stored answers.

use super::error::Result;
use super::learner::Learner;
use super::shelf::{ListHistory, OpenList};
use crate::calendar::Day;
use crate::store::Source;
use crate::study::{Key, Report, Stage, Track, export};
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
    /// Of the ticked units, or of all if none is. It writes nothing.
    pub fn of(list: &OpenList, learner: &Learner) -> Result<Self> {
        let history = ListHistory::of(list, learner)?;
        let words = list.words_in_use(list.settings.direction);
        let keys = keys(&words, history.track(list.settings.direction));
        let cards = history.cards(keys.iter(), learner)?;
        let today = learner.clock.today();
        let days: Vec<Day> = (0..RECENT_DAYS).rev().map(|ago| today - ago).collect();
        let answers = history.answers_by_day(&keys, &days, learner)?;
        let mut units = count_by_unit(list, &history, learner)?;
        if units.iter().any(|progress| list.is_ticked(&progress.unit)) {
            units.retain(|progress| list.is_ticked(&progress.unit));
        }
        let scheduler = learner.store.scheduler()?;
        let test = list.settings.until.filter(|&test| test >= today);
        Ok(Self {
            source: list.source.clone(),
            readiness: test.map(|test| (test, scheduler.readiness(&cards, test))),
            report: Report { words: words.into_iter().zip(cards).collect(), today },
            days: days.into_iter().zip(answers).collect(),
            streak: learner.store.answer_streak(today)?,
            units,
        })
    }

    /// For a spreadsheet.
    pub fn csv(&self) -> String {
        export::csv(&self.report)
    }
}

/// The stored card of each word.
pub(super) fn report(words: Vec<Word>, track: Track, learner: &Learner) -> Result<Report> {
    let cards = learner.store.cards_with(keys(&words, track).iter(), &[], learner.clock.today())?;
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
    count_by_unit(list, &ListHistory::of(list, learner)?, learner)
}

fn count_by_unit(list: &OpenList, history: &ListHistory, learner: &Learner) -> Result<Vec<UnitProgress>> {
    let track = history.track(list.settings.direction);
    let rows = &list.reading.words.rows;
    let keys: Vec<Key> = rows.iter().map(|row| Key::of_term(&row.term, track)).collect();
    let cards = history.cards(keys.iter(), learner)?;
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
