//! What a pupil sees and does: the lesson while there is one, and their own study at other times.

use std::sync::Arc;

use super::command::Viewer;
use super::play::ClassSession;
use super::view::Seen;
use crate::class::{Lesson, Phase, Player, PupilId};
use crate::session::class_error::ClassError;
use crate::session::remote::{self, Refusal, RemoteSession};
use crate::session::study::{self, Request};
use crate::session::{Error, Failure, Learner, Result, Turn, Warning, data};

impl ClassSession {
    fn is_in_lesson(&self, pupil: PupilId) -> bool {
        self.room.as_ref().is_some_and(|room| !room.gone_home.contains(&pupil))
    }

    fn playing(&self, pupil: PupilId) -> Result<(&Lesson, &Player)> {
        let lesson = self.lesson().ok_or(ClassError::OutOfPlace)?;
        Ok((lesson, lesson.player(pupil).ok_or(ClassError::OutOfPlace)?))
    }

    /// It follows from what is stored, so a restart keeps it. Other pupils' answers leave it as it is.
    pub(super) fn turn_of(&self, lesson: &Lesson, player: &Player) -> Turn {
        Turn::of(&(self.teachers_turn(), lesson.asked(player), player.answers.len()))
    }

    /// Has to come before [`Self::seen_by`]. `is_back` if the pupil has asked to look, and is not just listening.
    pub fn prepare(&mut self, pupil: PupilId, is_back: bool) -> Result<()> {
        if self.is_in_lesson(pupil) {
            return self.attend(pupil, is_back);
        }
        if !is_back && self.studies.get(pupil).is_some() {
            return Ok(());
        }
        self.with_study(pupil, RemoteSession::refresh).map(drop)
    }

    pub fn seen_by(&self, pupil: PupilId) -> Result<Seen<'_>> {
        let name = &self.pupils.get(&pupil).ok_or(ClassError::WrongKey)?.name;
        if self.is_in_lesson(pupil) {
            let (lesson, player) = self.playing(pupil)?;
            return Ok(Seen::Lesson(Box::new(self.pupil_view(lesson, player))));
        }
        let Some(study) = self.studies.get(pupil) else {
            return Ok(Seen::Nothing { turn: self.teachers_turn(), name });
        };
        let view = study
            .view()
            .map_err(|cause| ClassError::CannotSave { path: study.learner().dir().to_owned(), cause })?;
        Ok(Seen::Homework(remote::View { pupil: Some(name), ..view }))
    }

    /// Takes a command for a pupil's view of `turn`. One for another turn, or out of place, changes nothing.
    pub fn play(&mut self, pupil: PupilId, turn: Turn, command: remote::Command) -> Result<()> {
        if !self.is_in_lesson(pupil) {
            return self.study(pupil, turn, command);
        }
        if matches!(command, remote::Command::InStudy(study::Command::Next)) {
            return Err(ClassError::NotTeacher.into());
        }
        self.attend(pupil, false)?;
        let (lesson, player) = self.playing(pupil)?;
        if turn != self.turn_of(lesson, player) {
            return Err(Error::Outdated);
        }
        let event = match command {
            remote::Command::InStudy(study::Command::Answer(text)) => lesson.answer(player, &text),
            remote::Command::InStudy(study::Command::Point(cell)) => lesson.point(player, cell),
            remote::Command::Home if lesson.phase() == Phase::Over => {
                self.room.as_mut().ok_or(ClassError::OutOfPlace)?.gone_home.insert(pupil);
                self.changed.add(Viewer::Pupil(pupil));
                return Ok(());
            }
            _ => None,
        };
        self.record(vec![event.ok_or(ClassError::OutOfPlace)?])
    }

    fn study(&mut self, pupil: PupilId, turn: Turn, command: remote::Command) -> Result<()> {
        self.changed.add(Viewer::Pupil(pupil));
        match self.with_study(pupil, |study| study.apply(turn, command))? {
            Some(Ok(())) => Ok(()),
            Some(Err(Refusal::Failed(error))) => Err(error),
            Some(Err(Refusal::OutOfPlace)) => Err(ClassError::OutOfPlace.into()),
            None if turn == self.teachers_turn() => Err(ClassError::OutOfPlace.into()),
            Some(Err(Refusal::Outdated)) | None => Err(Error::Outdated),
        }
    }

    /// `None` if the class has nothing to study.
    fn with_study<T>(
        &mut self,
        pupil: PupilId,
        work: impl FnOnce(&mut RemoteSession) -> T,
    ) -> Result<Option<T>> {
        let study = self.studies.take(pupil);
        let Some(mut study) = study.map_or_else(|| self.begin_study(pupil), |study| Ok(Some(study)))? else {
            return Ok(None);
        };
        let done = work(&mut study);
        self.pass_on_warnings(study.learner());
        self.studies.put(pupil, study);
        Ok(Some(done))
    }

    fn begin_study(&mut self, pupil: PupilId) -> Result<Option<RemoteSession>> {
        let Some(homework) = self.assignment()? else { return Ok(None) };
        let pupil = self.pupils.get(&pupil).ok_or(ClassError::WrongKey)?.clone();
        let learner = self.learner(&pupil);
        self.feed(&pupil, &learner)?;
        data::open(&learner);
        let request = Request { homework: Some(Arc::new(homework)), ..Request::default() };
        Ok(Some(RemoteSession::new(request, None, learner)))
    }

    /// A pupil can do nothing about the teacher's disk.
    fn pass_on_warnings(&self, learner: &Learner) {
        for warning in learner.take_warnings() {
            self.teacher.store.warn(match warning {
                // Or it would be taken for the teacher's own record.
                Warning::Recovered => {
                    Warning::CannotRead { path: learner.store.database_path(), cause: Failure::Damaged }
                }
                warning => warning,
            });
        }
    }
}
