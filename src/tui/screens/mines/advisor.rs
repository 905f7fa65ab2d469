//! Asks the solver about a position, off the main thread, and keeps how far a hint has come.

use super::board::marks::{self, Marks};
use crate::grid::Cell;
use crate::language::Language;
use crate::minesweeper::advice::{Advice, Hint};
use crate::minesweeper::proof_cursor::ProofCursor;
use crate::minesweeper::{Error, View};
use crate::text::{Naming, risk};
use crate::tui::shell::env::Env;
use crate::tui::shell::job::Job;

#[derive(Default)]
pub(super) struct Advisor {
    pub shows_chances: bool,
    /// The rung of the hint that the player has asked for since the last move.
    rung: ProofCursor,
    /// The rung that the cursor has been brought to.
    followed: Option<usize>,
    outcome: Option<Result<Advice, Error>>,
    /// Whether the advice, or the job that is to bring it, includes a proof.
    has_proof: bool,
    job: Option<Job<Result<Advice, Error>>>,
    /// The running job is about an earlier position.
    is_job_stale: bool,
}

impl Advisor {
    pub fn advice(&self) -> Option<&Advice> {
        self.outcome.as_ref()?.as_ref().ok()
    }

    pub fn error(&self) -> Option<Error> {
        self.outcome.as_ref()?.as_ref().err().copied()
    }

    pub fn is_hinting(&self) -> bool {
        self.rung.is_open()
    }

    pub fn is_helping(&self) -> bool {
        self.is_hinting() || self.shows_chances
    }

    /// One rung further, or one back.
    pub fn climb(&mut self, by: isize) {
        // Until the proof is there, nobody knows how many rungs it has.
        let rungs = match self.advice() {
            Some(advice) if self.has_proof => advice.rungs(),
            _ => usize::MAX,
        };
        self.rung.step(by, rungs);
        self.followed = None;
    }

    /// The position has changed.
    pub fn outdate(&mut self) {
        self.rung.close();
        self.discard();
    }

    fn discard(&mut self) {
        self.outcome = None;
        self.is_job_stale = true;
    }

    /// Gets advice under way unless it is there. One job runs at a time, however fast the moves come.
    pub fn consult(&mut self, view: &View, flags: impl FnOnce() -> Vec<Cell>, cursor: Cell, env: &Env) {
        if self.is_hinting() && !self.has_proof {
            self.discard();
        }
        self.collect();
        if self.outcome.is_some() || self.job.is_some() {
            return;
        }
        let (position, flags, near) = (view.clone(), flags(), self.is_hinting().then_some(cursor));
        self.job = Some(Job::spawn(env, move |_| Advice::new(&position, flags, near)));
        self.is_job_stale = false;
        self.has_proof = near.is_some();
        self.collect();
    }

    fn collect(&mut self) {
        if let Some(outcome) = Job::finish(&mut self.job)
            && !self.is_job_stale
        {
            self.outcome = Some(outcome);
        }
    }

    fn hint(&self) -> Option<Hint<'_>> {
        Some(self.advice()?.hint(self.rung.line()?))
    }

    /// Where the cursor should go for a rung that has just come into view.
    pub fn lead(&mut self) -> Option<Cell> {
        if self.followed == self.rung.line() {
            return None;
        }
        let cell = match self.hint()? {
            Hint::Look(proof) => proof.steps.last()?.numbers.first().copied(),
            Hint::Proof(proof, place) => Some(marks::focus(proof, place)),
            Hint::Guess { square, .. } => Some(square),
            _ => None,
        };
        self.followed = self.rung.line();
        cell
    }

    /// While a hint marks numbers, a cursor that it has led there would only hide one.
    pub fn hides(&self, cursor: Cell) -> bool {
        self.marks().get(&cursor) == Some(&marks::Mark::Evidence)
    }

    pub fn marks(&self) -> Marks {
        self.hint().as_ref().map(marks::of_hint).unwrap_or_default()
    }

    /// A proof's marks would be lost among the chances.
    pub fn chances(&self) -> Option<&Advice> {
        if self.shows_chances && !self.is_proving() { self.advice() } else { None }
    }

    /// During a proof, the chances take its place.
    pub fn toggle_chances(&mut self) {
        self.shows_chances = self.is_proving() || !self.shows_chances;
        if self.is_proving() {
            self.rung.close();
        }
    }

    fn is_proving(&self) -> bool {
        matches!(self.hint(), Some(Hint::Look(_) | Hint::Proof(..)))
    }

    pub fn lines(&self, cursor: Cell, lang: Language) -> Vec<String> {
        let Some(advice) = self.advice() else {
            return self.is_helping().then(|| lang.thinking()).into_iter().collect();
        };
        let mut lines: Vec<String> =
            self.hint().map(|hint| lang.hint(&hint, Naming::Marks)).into_iter().collect();
        if self.chances().is_some() {
            let here = advice.analysis.probability(cursor).map(|chance| lang.chance_here(risk(chance)));
            let elsewhere = advice.chance_elsewhere.map(|chance| lang.chance_elsewhere(risk(chance)));
            lines.push(
                [here, elsewhere, Some(lang.chances_legend())]
                    .into_iter()
                    .flatten()
                    .collect::<Vec<_>>()
                    .join(" "),
            );
        }
        if !advice.analysis.is_exact() {
            lines.push(lang.only_estimates());
        }
        lines
    }
}
