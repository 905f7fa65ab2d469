//! Gathers what each pupil has answered, from the class's lessons and from their own record.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::feed::fact_id;
use super::play::ClassSession;
use crate::class::{Homework, Kind, Phase, PupilId};
use crate::session::shelf::{ListHistory, OpenList};
use crate::session::{Learner, Result};
use crate::store::PastAnswer;
use crate::store::class::{Held, Pupil};
use crate::vocabulary::Entry;

/// In the class's last finished game and test, if they took part: their right answers, and its words.
#[derive(Clone, Copy, Default)]
pub(crate) struct Scores {
    pub game: Option<(usize, usize)>,
    pub test: Option<(usize, usize)>,
}

/// All of one pupil's answers.
#[derive(Default)]
pub(super) struct Work {
    pub in_lessons: Vec<PastAnswer>,
    pub at_home: Vec<PastAnswer>,
    pub scores: Scores,
    pub readiness: Option<f32>,
}

impl Work {
    /// By day.
    pub fn all(&self) -> Vec<&PastAnswer> {
        let mut all: Vec<&PastAnswer> = self.in_lessons.iter().chain(&self.at_home).collect();
        all.sort_by_key(|answer| answer.day);
        all
    }
}

/// The words of a report, by their terms.
pub(super) type Entries = BTreeMap<String, Entry>;

impl ClassSession {
    /// The words that have been asked, and what each pupil has answered.
    pub(super) fn gather(&self, assignment: Option<&Homework>) -> Result<(Entries, BTreeMap<PupilId, Work>)> {
        let mut entries = Entries::new();
        let mut work: BTreeMap<PupilId, Work> = self.pupils.keys().map(|&id| (id, Work::default())).collect();
        for id in self.load(|file| file.lesson_ids())?.into_iter().rev() {
            note_lesson(&self.load(|file| file.lesson(id, None))?, &mut entries, &mut work);
        }
        for (pupil, work) in self.pupils.values().zip(work.values_mut()) {
            self.note_record(pupil, assignment, work)?;
            for PastAnswer { term, meaning, .. } in work.all() {
                entries.entry(term.clone()).or_insert_with(|| Entry::new(term, meaning));
            }
        }
        Ok((entries, work))
    }

    fn note_record(&self, pupil: &Pupil, assignment: Option<&Homework>, work: &mut Work) -> Result<()> {
        let learner = self.learner(pupil);
        let of_lessons: FxHashSet<_> = work.in_lessons.iter().map(|answer| answer.id).collect();
        work.at_home = learner.store.past_answers()?;
        work.at_home.retain(|answer| !of_lessons.contains(&answer.id));
        work.readiness = assignment.map(|homework| readiness(homework, &learner)).transpose()?;
        learner.store.close();
        Ok(())
    }
}

fn note_lesson(held: &Held, entries: &mut Entries, work: &mut BTreeMap<PupilId, Work>) {
    let (lesson, plan) = (&held.lesson, &held.lesson.plan);
    let is_asked =
        |word: &usize| lesson.called().contains(word) || (plan.kind == Kind::Test && lesson.has_begun());
    let asked = (0..plan.len()).filter(is_asked).map(|word| plan.entry(word));
    entries.extend(asked.map(|entry| (entry.term.clone(), entry.clone())));
    for player in lesson.players().filter(|player| !player.answers.is_empty()) {
        let Some(work) = work.get_mut(&player.id) else { continue };
        work.in_lessons.extend(player.answers.iter().enumerate().map(|(place, given)| PastAnswer {
            id: fact_id(held, place),
            day: held.moment.day,
            term: plan.entry(given.word).term.clone(),
            meaning: plan.entry(given.word).meaning.clone(),
            typed: given.text.clone(),
            is_right: given.is_right,
        }));
    }
    if lesson.phase() != Phase::Over {
        return;
    }
    for (&pupil, Work { scores, .. }) in work {
        let score = if plan.kind == Kind::Test { &mut scores.test } else { &mut scores.game };
        let player = lesson.player(pupil).filter(|player| !player.answers.is_empty());
        *score = player.map(|player| (lesson.score(player), plan.len()));
    }
}

fn readiness(Homework { words, test_day }: &Homework, learner: &Learner) -> Result<f32> {
    let list = OpenList::set_by_teacher(words, None);
    let history = ListHistory::of(&list, learner)?;
    let today = learner.clock.today();
    let day = test_day.filter(|&day| day >= today).unwrap_or(today + 1);
    Ok(learner.store.scheduler()?.readiness(&history.cards(&history.keys_in_use(&list), learner)?, day))
}
