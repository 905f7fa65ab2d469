//! The solver. It is given a [`View`] and nothing else. `docs/solver.md` describes the method.

mod analysis;
mod counter;
pub(crate) mod deep;
mod endgame;
mod estimate;
mod facts;
mod formula;
mod groups;
mod guess;
mod lattice;
mod linked;
mod lookahead;
mod number;
mod problem;
pub(crate) mod proof;
mod risk;
mod sealed;
#[cfg(test)]
mod tests;
mod twins;
mod weigh;

pub use analysis::{Analysis, analyze};
pub(crate) use analysis::{analyze_deeply, analyze_with_win_chance, analyze_without_guess};
pub(crate) use deep::{MOST_SQUARES, WinChance};
use facts::Facts;
pub(super) use facts::Kind;
pub(super) use problem::Spot;

use super::{Error, View};
use crate::grid::{Cell, Grid};
use counter::Counter;
use problem::Failure;

/// How a guess is chosen. What `Standard` makes of a seed never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effort {
    Standard,
    Deep,
}

/// Follows one game, and keeps what it has proved from move to move.
pub(crate) struct Solver {
    pub(super) facts: Facts,
    counter: Counter,
}

impl Solver {
    pub(super) fn blank(grid: Grid, mines: usize) -> Self {
        let facts = Facts::new(grid, mines);
        Self { counter: Counter::new(facts.span()), facts }
    }

    pub fn new(view: &View) -> Result<Self, Error> {
        let mut solver = Self::blank(view.grid, view.mines());
        for cell in view.grid.cells() {
            solver.observe(view, &[cell]);
        }
        solver.check()?;
        Ok(solver)
    }

    /// Takes in squares that have just been opened.
    pub fn observe(&mut self, view: &View, opened: &[Cell]) {
        for (cell, number) in opened.iter().filter_map(|&cell| Some((cell, view.number(cell)?))) {
            self.facts.open(self.facts.spot(cell), number);
        }
    }

    /// A safe square, or else the best guess. The caller opens it.
    pub fn next_move(&mut self, effort: Effort) -> Option<Cell> {
        self.next_safe().map(|spot| self.facts.cell(spot)).or_else(|| self.guess(effort))
    }

    /// For a position with no safe square. `None` if only mines are left.
    pub fn guess(&mut self, effort: Effort) -> Option<Cell> {
        self.best_guess(effort).0
    }

    fn best_guess(&mut self, effort: Effort) -> (Option<Cell>, Option<WinChance>) {
        if effort == Effort::Deep
            && let Some(plan) = self.plan()
        {
            return (Some(plan.guesses[0]), Some(plan.win_chance));
        }
        (guess::choose(&mut self.facts, &mut self.counter).map(|spot| self.facts.cell(spot)), None)
    }

    /// A square that logic proves safe, by the cheapest means that finds one.
    pub(super) fn next_safe(&mut self) -> Option<Spot> {
        loop {
            if let Some(spot) = self.facts.take_safe() {
                return Some(spot);
            }
            self.counter.work += self.facts.numbers_in_play().len();
            if self.facts.is_solved() || !(self.facts.apply_pair_rule() || self.deduce()) {
                return None;
            }
        }
    }

    /// Settles what all layouts agree on, and tells whether there was any such square.
    fn deduce(&mut self) -> bool {
        let problem = self.facts.problem();
        let screened = self.counter.screen(&problem.constraints);
        if matches!(screened, Err(Failure::Impossible(_))) {
            return false;
        }
        if self.settle_certain() {
            return true;
        }
        let count_may_help = screened.is_ok() && self.counter.is_count_binding(&problem);
        count_may_help && self.counter.weigh(&problem).is_ok() && self.settle_certain()
    }

    /// Settles every certain square at once, by the count of mines too, and tells whether there was any.
    pub(super) fn settle_all_certain(&mut self) -> bool {
        let problem = self.facts.problem();
        match self.counter.screen(&problem.constraints) {
            Err(Failure::Impossible(_)) => false,
            Ok(()) if self.counter.is_count_binding(&problem) => {
                self.counter.weigh(&problem).is_ok() && self.settle_certain()
            }
            _ => self.settle_certain(),
        }
    }

    /// Whether one number or two, step by step, prove that `cell` is safe.
    pub(super) fn is_plainly_safe(&mut self, cell: Cell) -> bool {
        loop {
            self.facts.apply_single_rule();
            let is_safe = self.facts.kind(self.facts.spot(cell)) == Kind::Safe;
            if is_safe || !self.facts.apply_pair_rule() {
                return is_safe;
            }
        }
    }

    fn settle_certain(&mut self) -> bool {
        let before = self.facts.unknown;
        let is_certain = |chance: f64| chance == 0.0 || chance == 1.0;
        let all: Option<Vec<Spot>> =
            is_certain(self.counter.chances[0]).then(|| self.facts.unknown_spots().collect());
        for &spot in all.as_ref().unwrap_or(&self.counter.groups.spots) {
            match self.counter.chance(spot) {
                0.0 => self.facts.settle(spot, Kind::Safe),
                1.0 => self.facts.settle(spot, Kind::Mine),
                _ => {}
            }
        }
        self.facts.unknown < before
    }

    fn check(&self) -> Result<(), Error> {
        if let Some(number) = self.facts.broken_number() {
            return Err(Error::Impossible(Some(self.facts.cell(number))));
        }
        let fits = (0..=self.facts.unknown as isize).contains(&self.facts.mines_left);
        if fits { Ok(()) } else { Err(Error::Impossible(None)) }
    }

    pub(super) fn restart(&mut self, mines: usize) {
        self.facts.restart(mines);
        self.spend(self.facts.grid.area() * 4);
    }

    /// The work so far. Limits are set in work, not time, so that a seed always gives the same result.
    pub(super) fn work(&self) -> usize {
        self.counter.work
    }

    pub(super) fn spend(&mut self, work: usize) {
        self.counter.work += work;
    }
}
