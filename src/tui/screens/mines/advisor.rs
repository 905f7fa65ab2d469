//! Asks the solver about the position, off the main thread.

use crate::grid::Cell;
use crate::minesweeper::advice::Advice;
use crate::session::mines::View;
use crate::tui::shell::env::Env;
use crate::tui::shell::job::Job;

#[derive(Default)]
pub(super) struct Advisor {
    pub advice: Option<Advice>,
    /// Whether the advice, or the job that is to bring it, includes a proof.
    has_proof: bool,
    job: Option<Job<Option<Advice>>>,
    /// The running job is about an earlier position.
    is_job_stale: bool,
}

impl Advisor {
    pub fn outdate(&mut self) {
        self.advice = None;
        self.is_job_stale = true;
    }

    /// Gets advice under way unless it is there. One job runs at a time, however fast the moves come.
    pub fn consult(&mut self, view: View, prove_near: Option<Cell>, env: &Env) {
        if prove_near.is_some() && !self.has_proof {
            self.outdate();
        }
        self.collect();
        if self.advice.is_some() || self.job.is_some() {
            return;
        }
        let position = view.last_open_position();
        let flags = view.flags();
        self.job = Some(Job::spawn(env, move |_| Advice::new(&position, flags, prove_near)));
        self.is_job_stale = false;
        self.has_proof = prove_near.is_some();
        self.collect();
    }

    fn collect(&mut self) {
        let Some(advice) = Job::finish(&mut self.job) else { return };
        if !self.is_job_stale {
            self.advice = advice;
        }
    }
}
