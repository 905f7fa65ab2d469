//! Asks the solver about the position, off the main thread.

use crate::grid::Cell;
use crate::minesweeper::solver::proof::{self, Proof};
use crate::minesweeper::{Analysis, Game, Status, View, analyze};
use crate::tui::Env;
use crate::tui::job::Job;

/// What the solver makes of the position; after a loss, of the position before the losing move.
pub(super) struct Advice {
    pub analysis: Analysis,
    /// Why a square is safe. A square with a flag on it goes first.
    pub proof: Option<Proof>,
    is_explained: bool,
}

impl Advice {
    fn new(view: &View, flags: &[Cell], near: Cell, is_explained: bool) -> Option<Self> {
        let analysis = analyze(view).ok()?;
        let wrong_flags: Vec<Cell> =
            flags.iter().copied().filter(|flag| analysis.safe().binary_search(flag).is_ok()).collect();
        let squares = if wrong_flags.is_empty() { analysis.safe() } else { &wrong_flags };
        let proof = is_explained.then(|| proof::simplest(view, &analysis, squares, near)).flatten();
        Some(Self { analysis, proof, is_explained })
    }

    /// The square that a hint points to.
    pub fn square(&self) -> Option<Cell> {
        self.proof.as_ref().map(|proof| proof.square).or(self.analysis.best())
    }

    pub fn risk(&self, cell: Cell) -> f64 {
        self.analysis.probability(cell).unwrap_or(0.0)
    }
}

#[derive(Default)]
pub(super) struct Advisor {
    pub advice: Option<Advice>,
    job: Option<Job<Option<Advice>>>,
    /// The running job is about an earlier position.
    is_job_stale: bool,
}

impl Advisor {
    pub fn outdate(&mut self) {
        (self.advice, self.is_job_stale) = (None, true);
    }

    /// Gets advice under way unless it is there. One job runs at a time, however fast the moves come.
    pub fn consult(&mut self, game: &Game, near: Cell, wants_proof: bool, env: &Env) {
        self.collect(wants_proof);
        if self.advice.is_some() || self.job.is_some() {
            return;
        }
        let mut before = game.clone();
        if game.status() == Status::Lost {
            before.undo();
        }
        let flags: Vec<Cell> = game.config().grid.cells().filter(|&cell| game.is_flagged(cell)).collect();
        // The job is given the view alone, so it cannot see the mines.
        let view = before.view().clone();
        (self.job, self.is_job_stale) =
            (Some(Job::spawn(env, move || Advice::new(&view, &flags, near, wants_proof))), false);
        self.collect(wants_proof);
    }

    fn collect(&mut self, wants_proof: bool) {
        if let Some(advice) = Job::finish(&mut self.job).filter(|_| !self.is_job_stale) {
            self.advice = advice;
        }
        self.advice.take_if(|advice| wants_proof && !advice.is_explained);
    }
}
