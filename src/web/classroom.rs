//! The thread that owns one class, and tells each of its screens when that screen's own view has changed.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::command::Body;
use super::guard::Pass;
use super::page;
use super::shown::{Latest, Reply, Screen, Shown};
use super::worker::{News, Tell};
use crate::class::Code;
use crate::session::class::{ClassError, ClassSession, Viewer};
use crate::session::{self, Error, Learner};

/// Screens are told once jobs have paused for a moment, or have gone on for long. So answers that come together are
/// acknowledged first, and make one view for the teacher. A call does not wait.
const PAUSE: Duration = Duration::from_millis(2);
const LONGEST_BATCH: Duration = Duration::from_millis(200);

pub(super) type Job = Box<dyn FnOnce(session::Result<&mut Classroom>) + Send>;

#[derive(Clone)]
pub(super) struct Surroundings {
    pub teacher: Arc<dyn Fn() -> Learner + Send + Sync>,
    /// Where pupils find the server, the likeliest first.
    pub urls: Arc<[String]>,
    pub tell: Tell,
}

pub(super) struct Classroom {
    pub session: ClassSession,
    urls: Arc<[String]>,
    /// All the streams of one pass share a view.
    screens: HashMap<Pass, (Viewer, Screen)>,
}

impl Classroom {
    pub fn viewer(&self, pass: &Pass) -> session::Result<Viewer> {
        if pass.is_owner { Ok(Viewer::Teacher) } else { self.session.viewer(&pass.key) }
    }

    /// `is_back` if a person has asked for it.
    pub fn look(&mut self, pass: &Pass, is_back: bool) -> session::Result<Arc<Shown>> {
        let Viewer::Pupil(pupil) = self.viewer(pass)? else {
            return Ok(Arc::new(Shown::of_teacher(&self.session.teacher_view(), &self.urls, pass.lang)));
        };
        self.session.prepare(pupil, is_back)?;
        Ok(Arc::new(Shown::of_pupil(&self.session.seen_by(pupil)?, pass.lang)))
    }

    /// The current view is the first that it gives.
    pub fn listen(&mut self, pass: Pass) -> session::Result<Latest> {
        let (viewer, shown) = (self.viewer(&pass)?, self.look(&pass, false)?);
        let (_, screen) = self.screens.entry(pass).or_insert_with(|| (viewer, Screen::new(None)));
        shown.publish(screen);
        Ok(screen.subscribe())
    }

    pub fn take(&mut self, pass: &Pass, body: Body) -> session::Result<Reply> {
        let outcome = match self.viewer(pass)? {
            Viewer::Teacher => {
                self.session.apply(body.turn, body.for_teacher().ok_or(ClassError::OutOfPlace)?)
            }
            Viewer::Pupil(pupil) => {
                self.session.play(pupil, body.turn, body.for_learner().ok_or(ClassError::NotTeacher)?)
            }
        };
        match outcome {
            Ok(()) => self.look(pass, false).map(Reply::Current),
            Err(Error::Outdated) => self.look(pass, false).map(Reply::Outdated),
            Err(error) => Err(error),
        }
    }

    /// The HTML of what a teacher opens over the lesson.
    pub fn panel(&self, pass: &Pass, name: &str) -> session::Result<String> {
        if self.viewer(pass)? != Viewer::Teacher {
            return Err(ClassError::NotTeacher.into());
        }
        let (view, lang) = (self.session.teacher_view(), pass.lang);
        let html = match name {
            "pupils" => page::class::pupils(&self.session.seats(), &view, lang),
            "options" => page::class::options(&view, lang),
            "report" => page::class::report(&self.session.report()?, lang),
            _ => return Err(ClassError::OutOfPlace.into()),
        };
        Ok(html.into_string())
    }

    /// Tells whether the teacher's view may have changed. A stream whose view cannot be made is ended, and its
    /// page then asks why.
    fn publish(&mut self) -> bool {
        let mut has_teachers_changed = false;
        // Showing a lesson to a pupil brings them into it, which the teacher has to see in turn.
        while let changed = self.session.take_changed()
            && !changed.is_empty()
        {
            has_teachers_changed |= changed.has(Viewer::Teacher);
            let mut screens = std::mem::take(&mut self.screens);
            screens.retain(|pass, (viewer, screen)| {
                !screen.is_closed()
                    && (!changed.has(*viewer)
                        || self.look(pass, false).map(|shown| shown.publish(screen)).is_ok())
            });
            self.screens = screens;
        }
        has_teachers_changed
    }
}

pub(super) fn spawn(code: Code, surroundings: Surroundings) -> (mpsc::Sender<Job>, JoinHandle<()>) {
    let (jobs, waiting) = mpsc::channel();
    let work = move || {
        let teacher = (surroundings.teacher)();
        Keeper { code, teacher, surroundings, room: None, may_feed: true, last_warning: String::new() }
            .run(&waiting);
    };
    (jobs, std::thread::spawn(work))
}

struct Keeper {
    code: Code,
    teacher: Learner,
    surroundings: Surroundings,
    /// `None` until the class has been read.
    room: Option<Classroom>,
    /// Whether a pupil's record may be waiting for the answers of a lesson.
    may_feed: bool,
    last_warning: String,
}

impl Keeper {
    fn run(mut self, jobs: &mpsc::Receiver<Job>) {
        loop {
            let deadline = self.room.as_ref().and_then(|room| room.session.deadline());
            let until_then =
                deadline.map_or(Duration::MAX, |time| time.saturating_duration_since(Instant::now()));
            match jobs.recv_timeout(if self.may_feed { Duration::ZERO } else { until_then }) {
                Ok(job) => self.work(job, jobs),
                Err(RecvTimeoutError::Timeout) => self.may_feed = self.attempt(ClassSession::feed_one),
                Err(RecvTimeoutError::Disconnected) => break,
            }
            self.may_feed |= self.attempt(ClassSession::heed_clock);
            self.tell();
        }
        if let Some(room) = self.room.take() {
            room.session.close();
        }
        self.tell();
    }

    fn work(&mut self, first: Job, jobs: &mpsc::Receiver<Job>) {
        let start = Instant::now();
        first(self.room());
        while start.elapsed() < LONGEST_BATCH
            && !self.room.as_ref().is_some_and(|room| room.session.has_news_for_everybody())
            && let Ok(job) = jobs.recv_timeout(PAUSE)
        {
            job(self.room());
        }
        self.may_feed = true;
    }

    /// A class that can no longer be read loses its streams, and is tried afresh at the next request.
    fn room(&mut self) -> session::Result<&mut Classroom> {
        let mut room = self.room.take().map_or_else(|| self.open(), Ok)?;
        room.session.catch_up()?;
        Ok(self.room.insert(room))
    }

    fn open(&self) -> session::Result<Classroom> {
        let session = ClassSession::open(&self.code, &self.teacher)?;
        Ok(Classroom { session, urls: Arc::clone(&self.surroundings.urls), screens: HashMap::new() })
    }

    /// For work that nobody has asked for, and whose failure only the teacher can be told. It tells whether
    /// anything was done.
    fn attempt(&mut self, work: fn(&mut ClassSession) -> session::Result<bool>) -> bool {
        let Ok(room) = self.room() else { return false };
        let warning = match work(&mut room.session) {
            Ok(is_done) => return is_done,
            Err(error) => self.teacher.lang.session_error(&error),
        };
        // The terminal looks at the class after each warning, which would set off the next try without end.
        if warning != self.last_warning {
            self.last_warning.clone_from(&warning);
            (self.surroundings.tell)(News::Warning(warning));
        }
        false
    }

    fn tell(&mut self) {
        if self.room.as_mut().is_some_and(Classroom::publish) {
            (self.surroundings.tell)(News::Class);
        }
        for warning in self.teacher.take_warnings() {
            (self.surroundings.tell)(News::Warning(self.teacher.lang.warning(&warning)));
        }
    }
}
