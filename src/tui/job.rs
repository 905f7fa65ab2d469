//! Work on another thread, so that the keys never wait for the solver.

use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use super::Env;
use super::input::Input;

/// Most jobs end within this, and so make the same frame as the key that started them.
const GRACE: Duration = Duration::from_millis(15);

pub(super) struct Job<T> {
    result: Receiver<T>,
    patience: Duration,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(env: &Env, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let ((sender, result), waker) = (channel(), env.sender.clone());
        std::thread::spawn(move || {
            _ = sender.send(work());
            _ = waker.send(Input::Wake);
        });
        Self { result, patience: GRACE }
    }

    /// For a job that the next key depends on: a fast typist's keys then wait, and are not lost.
    pub fn with_patience(self, patience: Duration) -> Self {
        Self { patience, ..self }
    }

    /// Takes the result of a job that has ended, and clears its place.
    pub fn finish(place: &mut Option<Self>) -> Option<T> {
        let job = place.as_mut()?;
        let result = job.result.recv_timeout(std::mem::take(&mut job.patience)).ok()?;
        *place = None;
        Some(result)
    }
}
