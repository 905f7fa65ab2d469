//! A day of study or a test, on another screen.

use super::{Page, RemoteSession};
use crate::session::remote::command::Refusal;
use crate::session::remote::outcome::{Notice, Outcome};
use crate::session::study::{self, Course, Options, Request, Stage, StudySession};
use crate::session::{Error, Learner};

impl RemoteSession {
    pub(super) fn study(&mut self) -> Result<&mut StudySession, Refusal> {
        if let Page::Study(session) = &mut self.page { Ok(session) } else { Err(Refusal::OutOfPlace) }
    }

    pub(super) fn begin_day(&mut self, is_on_screen: bool) -> Result<(), Error> {
        if let Page::Study(session) = &self.page
            && !matches!(session.view().stage, Stage::Done(_))
        {
            return Ok(());
        }
        let options = if is_on_screen { self.options().on_screen() } else { self.options() };
        self.enter(StudySession::day(course(&self.request, &self.learner)?, options, &self.learner)?);
        Ok(())
    }

    pub(super) fn begin_test(&mut self, count: Option<usize>) -> Result<(), Error> {
        let course = course(&self.request, &self.learner)?;
        self.enter(StudySession::test(course, count, self.options(), &self.learner)?);
        Ok(())
    }

    fn options(&self) -> Options {
        Options { seed: self.seed, ..Options::default() }
    }

    fn enter(&mut self, mut session: StudySession) {
        self.go(|remote| {
            session.keep_bookmark(remote.turn.next());
            Page::Study(Box::new(session))
        });
        self.outcome.speaks = true;
    }

    /// What cannot be read now is told at the next command.
    pub(super) fn catch_up(&mut self) {
        let Page::Study(session) = &mut self.page else { return };
        if !matches!(session.catch_up(), Ok(false)) {
            (self.turn, self.outcome) = (session.turn(), Outcome::default());
        }
    }

    pub(super) fn play(&mut self, command: study::Command) -> Result<(), Refusal> {
        let session = self.study()?;
        if matches!((&command, &session.view().stage), (study::Command::Next, Stage::Done(_))) {
            self.go(Self::home);
            return Ok(());
        }
        if !session.view().takes(&command) {
            return Err(Refusal::OutOfPlace);
        }
        let outcome = Outcome::of(command, session);
        self.turn = session.turn();
        self.outcome = outcome?;
        if self.outcome.notice == Some(Notice::StudiedElsewhere) {
            return Err(Refusal::Outdated);
        }
        Ok(())
    }
}

fn course(request: &Request, learner: &Learner) -> Result<Course, Error> {
    Course::of(request.select(&[], learner)?.lists, learner)
}

pub(super) fn resume(request: &Request, learner: &Learner) -> Result<Option<StudySession>, Error> {
    StudySession::resume(course(request, learner)?, learner)
}
