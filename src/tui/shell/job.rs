//! Work on another thread, so that the keys never wait for the solver.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use super::env::Env;
use super::input::Input;

/// Most jobs end within this, and so make the same frame as the key that started them.
const GRACE: Duration = Duration::from_millis(15);

type Outcome = Box<dyn Any + Send>;
type Work = Box<dyn FnOnce(&AtomicBool) -> Outcome + Send>;

pub(crate) struct Job<T> {
    /// It holds a `T`. With one type of channel and of thread for all jobs, the crate compiles sooner.
    result: Receiver<Outcome>,
    kind: PhantomData<T>,
    patience: Duration,
    is_abandoned: Arc<AtomicBool>,
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.is_abandoned.store(true, Ordering::Relaxed);
    }
}

impl<T: Send + 'static> Job<T> {
    /// Long work looks at its argument, which is set once nobody waits for the result.
    pub fn spawn(env: &Env, work: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Self {
        let is_abandoned = Arc::new(AtomicBool::new(false));
        let result = start(Box::new(|flag| Box::new(work(flag))), Arc::clone(&is_abandoned), env);
        Self { result, kind: PhantomData, patience: GRACE, is_abandoned }
    }

    /// For a job that the next key depends on: a fast typist's keys then wait, and are not lost.
    pub fn with_patience(mut self, patience: Duration) -> Self {
        self.patience = patience;
        self
    }

    /// Takes the result of a job that has ended, and clears its place.
    pub fn finish(place: &mut Option<Self>) -> Option<T> {
        let job = place.as_mut()?;
        // Unit tests wait for every job, so that their frames repeat.
        let patience = if cfg!(test) { Duration::MAX } else { std::mem::take(&mut job.patience) };
        let result = job.result.recv_timeout(patience).ok()?;
        *place = None;
        result.downcast().ok().map(|result| *result)
    }
}

fn start(work: Work, is_abandoned: Arc<AtomicBool>, env: &Env) -> Receiver<Outcome> {
    let (sender, result) = channel();
    let waker = env.sender.clone();
    std::thread::spawn(move || {
        _ = sender.send(work(&is_abandoned));
        _ = waker.send(Input::Wake);
    });
    result
}
