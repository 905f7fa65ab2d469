//! The thread that owns the learner. It takes one job at a time, so the session needs no lock.

use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;

use tokio::sync::{oneshot, watch};

use super::problem::Problem;
use super::shown::{Latest, Reply, Screen, Shown};
use crate::language::Language;
use crate::session::remote::{Command, Refusal, RemoteSession};
use crate::session::study::Request;
use crate::session::{Learner, Turn};

/// For whoever is at the computer.
pub(crate) enum News {
    /// A screen has come with the key.
    Visitor,
    /// The view of some class's teacher may have changed.
    Class,
    /// It may name a file, and so is not for the phone.
    Warning(String),
}

/// It is called from the server's threads.
pub(crate) type Tell = Arc<dyn Fn(News) + Send + Sync>;

struct Job {
    /// With none, it is a look at the view.
    command: Option<(Turn, Command)>,
    reply: oneshot::Sender<Result<Reply, Problem>>,
}

/// The thread ends when this is dropped.
pub(super) struct Worker {
    jobs: mpsc::Sender<Job>,
    pub shown: Latest,
    lang: watch::Receiver<Language>,
}

impl Worker {
    pub fn spawn(
        request: Request,
        seed: Option<u64>,
        learner: &Learner,
        tell: Tell,
    ) -> (Self, JoinHandle<()>) {
        let (jobs, waiting) = mpsc::channel();
        let (shown, lang) = (watch::Sender::new(None), watch::Sender::new(learner.lang));
        let worker = Self { jobs, shown: shown.subscribe(), lang: lang.subscribe() };
        let learner = learner.for_thread();
        let thread = std::thread::spawn(move || {
            let session = RemoteSession::new(request, seed, learner());
            Owner { session, shown, lang, tell }.run(waiting);
        });
        (worker, thread)
    }

    pub fn lang(&self) -> Language {
        *self.lang.borrow()
    }

    pub async fn ask(&self, command: Option<(Turn, Command)>) -> Result<Reply, Problem> {
        let (reply, answered) = oneshot::channel();
        self.jobs.send(Job { command, reply }).map_err(|_| Problem::Busy)?;
        answered.await.map_err(|_| Problem::Busy)?
    }
}

struct Owner {
    session: RemoteSession,
    shown: Screen,
    lang: watch::Sender<Language>,
    tell: Tell,
}

impl Owner {
    fn run(mut self, jobs: mpsc::Receiver<Job>) {
        for (number, Job { command, reply }) in jobs.into_iter().enumerate() {
            _ = reply.send(self.work(command));
            if number == 0 {
                (self.tell)(News::Visitor);
            }
            self.tell_warnings();
        }
        self.session.close();
        // What cannot be saved now has not been acknowledged, and the page sends it again.
        self.session.learner().close();
        self.tell_warnings();
    }

    fn work(&mut self, command: Option<(Turn, Command)>) -> Result<Reply, Problem> {
        let Some((turn, command)) = command else {
            self.session.refresh();
            return self.show().map(Reply::Current);
        };
        let outcome = self.session.apply(turn, command);
        let shown = self.show()?;
        match outcome {
            Ok(()) => Ok(Reply::Current(shown)),
            Err(Refusal::Outdated) => Ok(Reply::Outdated(shown)),
            Err(Refusal::OutOfPlace) => Err(Problem::OutOfPlace),
            Err(Refusal::Failed(error)) => Err(Problem::Failed(error)),
        }
    }

    /// Sends the view to every screen that is listening, if it is a new one.
    fn show(&self) -> Result<Arc<Shown>, Problem> {
        let lang = self.session.learner().lang;
        let shown = Arc::new(Shown::of(&self.session.view().map_err(Problem::NotSaved)?, lang));
        self.lang.send_replace(lang);
        shown.publish(&self.shown);
        Ok(shown)
    }

    fn tell_warnings(&self) {
        let learner = self.session.learner();
        for warning in learner.take_warnings() {
            (self.tell)(News::Warning(learner.lang.warning(&warning)));
        }
    }
}
