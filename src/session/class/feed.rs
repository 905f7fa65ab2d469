//! Brings what pupils have answered in lessons into their own records, and so into their schedules.
//!
//! That takes a file for each pupil, which is too slow for the middle of a call. So it is done once a lesson is
//! over, and before a record is used. Each answer has its ID beforehand, and so is never taken twice.

use super::play::ClassSession;
use crate::class::{Lesson, Phase};
use crate::digest;
use crate::session::class_error::ClassError;
use crate::session::shelf::{ListHistory, OpenList};
use crate::session::{Learner, Result};
use crate::store::class::{Held, Pupil};
use crate::store::{AnswerForm, Answered, FactId};
use crate::study::{Form, Grade};

/// Of the answer at `place` among a pupil's in that lesson.
pub(super) fn fact_id(held: &Held, place: usize) -> FactId {
    FactId(digest::of(&(held.nonce, place)))
}

impl ClassSession {
    pub(super) fn learner(&self, pupil: &Pupil) -> Learner {
        self.teacher.in_dir(&self.file.record_dir(pupil))
    }

    /// The last lesson that can no longer change.
    fn last_finished(&self) -> i64 {
        self.held.as_ref().map_or(0, |held| held.id - i64::from(held.lesson.phase() != Phase::Over))
    }

    /// For when nobody is waiting. It feeds one record, and tells whether one had to be. After the last, a lesson
    /// that is over is backed up.
    pub fn feed_one(&mut self) -> Result<bool> {
        let phase = self.lesson().map(Lesson::phase);
        if !matches!(phase, None | Some(Phase::Lobby | Phase::Over)) {
            return Ok(false);
        }
        let Some(pupil) = self.pupils.values().find(|pupil| pupil.fed < self.last_finished()).cloned() else {
            if phase == Some(Phase::Over) {
                self.back_up();
            }
            return Ok(false);
        };
        let learner = self.learner(&pupil);
        let fed = self.feed(&pupil, &learner);
        learner.store.close();
        fed.map(|()| true)
    }

    pub(super) fn feed(&mut self, pupil: &Pupil, learner: &Learner) -> Result<()> {
        for id in self.load(|file| file.lesson_ids())?.into_iter().rev().filter(|&id| id > pupil.fed) {
            let held = self.load(|file| file.lesson(id, Some(pupil.id)))?;
            take_in(&held, id <= self.last_finished(), learner)?;
        }
        if let Some(cause) = learner.trouble() {
            return Err(ClassError::CannotSave { path: learner.dir().to_owned(), cause }.into());
        }
        if pupil.fed < self.last_finished() {
            let fed = Pupil { fed: self.last_finished(), ..pupil.clone() };
            self.save(|file| file.put_pupil(&fed))?;
            self.pupils.insert(fed.id, fed);
        }
        Ok(())
    }
}

/// `held` has one player at most. Unless it `is_finished`, an answer that the teacher may yet accept has to wait.
fn take_in(held: &Held, is_finished: bool, learner: &Learner) -> Result<()> {
    let lesson = &held.lesson;
    let Some(player) = lesson.players().find(|player| !player.answers.is_empty()) else { return Ok(()) };
    let mut history = ListHistory::of(&OpenList::set_by_teacher(&lesson.plan.words, None), learner)?;
    let answers =
        player.answers.iter().enumerate().filter(|(_, given)| is_finished || lesson.is_settled(given));
    learner.store.write(held.moment, |tx| {
        history.take_in(tx);
        for (place, given) in answers {
            let key = history.key(history.terms.of_row[given.word], lesson.plan.direction(given.word));
            let form =
                if lesson.plan.form(given.word) == Form::Gap { AnswerForm::Gap } else { AnswerForm::Type };
            let grade = if given.is_right { Grade::Good } else { Grade::Missed };
            let answered = Answered { text: given.text.clone(), ..Answered::new(key, form, grade) };
            tx.add_answer_once(fact_id(held, place), answered);
        }
    });
    Ok(())
}
