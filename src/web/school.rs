//! The classes of a server. Each gets a thread when it is first asked for, so no class waits for another.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread::JoinHandle;

use tokio::sync::oneshot;

use super::classroom::{self, Classroom, Job, Surroundings};
use super::worker::Tell;
use crate::class::Code;
use crate::session::class::{ClassError, ClassFolder};
use crate::session::{self, Learner};

type Threads = HashMap<Code, (mpsc::Sender<Job>, JoinHandle<()>)>;

pub(super) struct School {
    folder: ClassFolder,
    surroundings: Surroundings,
    threads: Mutex<Threads>,
}

impl School {
    pub fn new(teacher: &Learner, urls: &[String], tell: Tell) -> Self {
        let surroundings = Surroundings { teacher: Arc::new(teacher.for_thread()), urls: urls.into(), tell };
        Self { folder: teacher.classes(), surroundings, threads: Mutex::default() }
    }

    pub fn has_classes(&self) -> bool {
        !self.folder.codes().is_empty()
    }

    /// Has the class's thread do `work`, after all that it has been given before. The receiver fails if that
    /// thread has.
    pub fn ask<T: Send + 'static>(
        &self,
        code: &Code,
        work: impl FnOnce(&mut Classroom) -> session::Result<T> + Send + 'static,
    ) -> oneshot::Receiver<session::Result<T>> {
        let (reply, answered) = oneshot::channel();
        self.send(code, Box::new(move |room| _ = reply.send(room.and_then(work))));
        answered
    }

    fn send(&self, code: &Code, job: Job) {
        let mut threads = self.threads();
        // After a panic the class goes on from its file, with its room closed.
        if threads.get(code).is_none_or(|(_, thread)| thread.is_finished()) {
            if !self.folder.has(code) {
                return job(Err(ClassError::Gone.into()));
            }
            threads.insert(code.clone(), classroom::spawn(code.clone(), self.surroundings.clone()));
        }
        _ = threads[code].0.send(job);
    }

    /// Waits until that class, or every class, has stored what it has in hand and has closed its files.
    pub fn dismiss(&self, only: Option<&Code>) {
        let mut threads = self.threads();
        let leaving = threads.extract_if(|code, _| only.is_none_or(|only| only == code));
        // Each thread ends when its sender has been dropped, and they close side by side.
        let leaving: Vec<JoinHandle<()>> = leaving.map(|(_, (_, thread))| thread).collect();
        for thread in leaving {
            _ = thread.join();
        }
    }

    fn threads(&self) -> MutexGuard<'_, Threads> {
        self.threads.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
