//! Who knows what: pupils by words, and the hardest words. Reading it writes nothing.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::play::ClassSession;
use super::work::{Entries, Scores, Work};
use crate::calendar::Day;
use crate::class::{Homework, PupilId, Words};
use crate::csv::{self, field};
use crate::session::Result;
use crate::session::shelf::OpenList;
use crate::session::study::{SheetQuestion, sheet};
use crate::study::TermForms;
use crate::vocabulary::{Entry, fold};

const WEEK: i32 = 7;
/// They fill one page of a sheet.
const HARDEST: usize = 20;

pub(crate) struct Report {
    pub class: String,
    pub today: Day,
    /// What the pupils study, and whether the teacher has set that.
    pub assignment: Option<Homework>,
    pub has_homework: bool,
    /// All that have been called or set, the hardest first.
    pub words: Vec<WordRow>,
    /// By name.
    pub pupils: Vec<PupilRow>,
}

pub(crate) struct WordRow {
    pub entry: Entry,
    /// How many pupils have answered it, and how many have missed it at least once.
    pub tried_by: usize,
    pub missed_by: usize,
    /// What was typed for it, each with by how many pupils. The commonest first.
    pub mistakes: Vec<(String, usize)>,
}

pub(crate) struct PupilRow {
    pub name: String,
    /// One for each word of the report.
    pub counts: Vec<Count>,
    /// Of homework: the last day, and the days among the last seven.
    pub last_studied: Option<Day>,
    pub days_studied: usize,
    /// The share of the assignment that they would recall on its test day, or tomorrow, with no more study.
    pub readiness: Option<f32>,
    pub scores: Scores,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Count {
    pub answers: usize,
    pub misses: usize,
    /// The last answer.
    pub was_right: bool,
}

/// How a pupil stands with a word.
#[derive(Clone, Copy)]
pub(crate) enum Grasp {
    Unasked,
    AlwaysRight,
    RightAfterMiss,
    Missed,
}

impl Count {
    pub fn grasp(self) -> Grasp {
        match self {
            Self { answers: 0, .. } => Grasp::Unasked,
            Self { misses: 0, .. } => Grasp::AlwaysRight,
            Self { was_right: true, .. } => Grasp::RightAfterMiss,
            _ => Grasp::Missed,
        }
    }
}

impl ClassSession {
    pub fn report(&self) -> Result<Report> {
        let (homework, today) = (self.load(|file| file.homework())?, self.teacher.clock.today());
        let has_homework = homework.is_some();
        let assignment = if has_homework { homework } else { self.last_games_words()? };
        let (mut entries, work) = self.gather(assignment.as_ref())?;
        if has_homework {
            let set = assignment.iter().flat_map(|homework| &homework.words.entries);
            entries.extend(set.map(|entry| (entry.term.clone(), entry.clone())));
        }
        let words = word_rows(entries, &work);
        let places: FxHashMap<&str, usize> =
            words.iter().map(|word| word.entry.term.as_str()).zip(0..).collect();
        let row = |(&id, work): (&PupilId, &Work)| pupil_row(self.name_of(id), work, &places, today);
        let mut pupils: Vec<PupilRow> = work.iter().map(row).collect();
        pupils.sort_by_cached_key(|pupil| fold(&pupil.name));
        Ok(Report { class: self.about.name.clone(), today, assignment, has_homework, words, pupils })
    }
}

/// The pupils who have done each thing with one word.
#[derive(Default)]
struct Attempts<'a> {
    tried: BTreeSet<PupilId>,
    missed: BTreeSet<PupilId>,
    typed: BTreeMap<String, (&'a str, BTreeSet<PupilId>)>,
}

fn word_rows(entries: Entries, work: &BTreeMap<PupilId, Work>) -> Vec<WordRow> {
    let mut attempts: FxHashMap<&str, Attempts> = FxHashMap::default();
    for (pupil, answer) in
        work.iter().flat_map(|(&id, work)| work.all().into_iter().map(move |one| (id, one)))
    {
        let word = attempts.entry(&answer.term).or_default();
        word.tried.insert(pupil);
        if !answer.is_right {
            word.missed.insert(pupil);
            word.typed.entry(fold(&answer.typed)).or_insert((&answer.typed, BTreeSet::new())).1.insert(pupil);
        }
    }
    let row = |entry: Entry| {
        let Attempts { tried, missed, typed } = attempts.remove(entry.term.as_str()).unwrap_or_default();
        let typed = typed.into_values().filter(|(text, _)| !text.is_empty());
        let mut mistakes: Vec<_> = typed.map(|(text, pupils)| (text.to_owned(), pupils.len())).collect();
        mistakes.sort_by_key(|&(_, pupils)| Reverse(pupils));
        WordRow { entry, tried_by: tried.len(), missed_by: missed.len(), mistakes }
    };
    let mut rows: Vec<WordRow> = entries.into_values().map(row).collect();
    rows.sort_by_key(|row| (Reverse(row.missed_by), row.tried_by == 0, row.tried_by));
    rows
}

fn pupil_row(name: String, work: &Work, places: &FxHashMap<&str, usize>, today: Day) -> PupilRow {
    let mut counts = vec![Count::default(); places.len()];
    for answer in work.all() {
        let count = &mut counts[places[answer.term.as_str()]];
        count.answers += 1;
        count.misses += usize::from(!answer.is_right);
        count.was_right = answer.is_right;
    }
    let days: BTreeSet<Day> = work.at_home.iter().map(|answer| answer.day).collect();
    PupilRow {
        name,
        counts,
        last_studied: days.last().copied(),
        days_studied: days.iter().filter(|&&day| today.since(day) < WEEK).count(),
        readiness: work.readiness,
        scores: work.scores,
    }
}

impl Report {
    pub fn clear(&mut self) {
        (self.pupils, self.words, self.assignment) = Default::default();
    }

    /// One for each pupil and word.
    pub fn rows(&self) -> impl Iterator<Item = (&PupilRow, &WordRow, Count)> {
        self.pupils.iter().flat_map(|pupil| {
            self.words.iter().zip(&pupil.counts).map(move |(word, &count)| (pupil, word, count))
        })
    }

    /// For a spreadsheet.
    pub fn csv(&self) -> String {
        let line = |(pupil, word, Count { answers, misses, .. }): (&PupilRow, &WordRow, Count)| {
            format!("{},{},{answers},{misses}\r\n", field(&pupil.name), field(&word.entry.term))
        };
        csv::header("pupil,term,answers,misses") + &self.rows().map(line).collect::<String>()
    }

    pub fn hardest(&self) -> impl Iterator<Item = &WordRow> {
        self.words.iter().take_while(|word| word.missed_by > 0).take(HARDEST)
    }

    /// A test on paper of those.
    pub fn sheet(&self, seed: u64) -> Vec<SheetQuestion> {
        let words =
            Words { entries: self.hardest().map(|word| word.entry.clone()).collect(), ..Words::default() };
        sheet(&[OpenList::set_by_teacher(&words, None)], None, TermForms::of(&[]), seed)
    }
}
