//! How well a list is known, from the stored answers.

use super::error::Result;
use super::learner::Learner;
use super::shelf::{Filing, ListHistory, OpenList, key_of};
use crate::calendar::Day;
use crate::store::{Intake, Source};
use crate::study::identity::EntryId;
use crate::study::{Card, Key, Report, Stage, export};
use crate::vocabulary::units::Unit;
use crate::vocabulary::{Direction, Word};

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
        let direction = list.settings.direction;
        let (words, filing) = (reported_words(list), history.filing(list, direction));
        let entries: Vec<EntryId> = words.iter().map(|word| key_of(word, &filing, direction).entry).collect();
        let cards = cards_of_words(&entries, list, &history, learner)?;
        let keys = history.keys_in_use(list);
        let today = learner.clock.today();
        let days: Vec<Day> = (0..RECENT_DAYS).rev().map(|ago| today - ago).collect();
        let answers = history.answers_by_day(&keys, &days, learner)?;
        let mut units = count_by_unit(list, &history, learner)?;
        if units.iter().any(|progress| list.is_ticked(&progress.unit)) {
            units.retain(|progress| list.is_ticked(&progress.unit));
        }
        let scheduler = learner.store.scheduler()?;
        let readiness =
            |test| history.cards(&keys, learner).map(|cards| (test, scheduler.readiness(&cards, test)));
        Ok(Self {
            source: list.source.clone(),
            readiness: list.settings.until.map(readiness).transpose()?,
            report: Report { words: words.into_iter().zip(cards).collect(), today },
            days: days.into_iter().zip(answers.iter().map(|count| count.asked)).collect(),
            streak: learner.store.answer_streak(today)?,
            units,
        })
    }

    /// For a spreadsheet.
    pub fn csv(&self) -> String {
        export::csv(&self.report)
    }
}

/// One for each entry, in however many directions `list` is studied.
fn cards_of_words(
    entries: &[EntryId],
    list: &OpenList,
    history: &ListHistory,
    learner: &Learner,
) -> Result<Vec<Option<Card>>> {
    let directions = list.settings.sides().directions();
    let keys =
        entries.iter().flat_map(|&entry| directions.iter().map(move |&direction| Key { entry, direction }));
    let cards = history.cards(&keys.collect::<Vec<_>>(), learner)?;
    Ok(cards
        .chunks(directions.len())
        .map(|sides| sides.iter().flatten().copied().reduce(Card::with_other_side))
        .collect())
}

/// Each spelling of a term has a row of its own. Where meanings are typed, each meaning has.
fn reported_words(list: &OpenList) -> Vec<Word> {
    if list.settings.direction.is_swapped() {
        return list.words_in_use(Direction::Swapped);
    }
    let terms = list.reading.words.only(&list.rows_in_use()).terms();
    terms.entries.iter().map(|entry| entry.word(Direction::Forward)).collect()
}

/// The stored card of each word.
pub(super) fn report(
    words: Vec<Word>,
    filing: &Filing,
    direction: Direction,
    learner: &Learner,
) -> Result<Report> {
    let keys: Vec<Key> = words.iter().map(|word| key_of(word, filing, direction)).collect();
    let cards = learner.store.cards(&keys, &Intake::default())?;
    Ok(Report { words: words.into_iter().zip(cards).collect(), today: learner.clock.today() })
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
    let rows = &list.reading.words.rows;
    let entries: Vec<EntryId> = history.terms.of_row.iter().map(|&place| history.id(place)).collect();
    let cards = cards_of_words(&entries, list, history, learner)?;
    let today = learner.clock.today();
    let count = |unit: Unit| {
        let mut terms = rustc_hash::FxHashSet::default();
        let words =
            unit.rows.iter().filter(|&&row| !list.is_suspended(&rows[row]) && terms.insert(entries[row]));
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
