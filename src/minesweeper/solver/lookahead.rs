//! Counts the positions that a guess can lead to.

use super::Spot;
use super::counter::Counter;
use super::facts::Facts;
use super::number::{Count, Wide};
use super::problem::{Constraint, Problem};

/// The work that one guess may take.
const MAX_WORK: usize = 6_000_000;

pub(super) struct Lookahead<'a> {
    pub facts: &'a Facts,
    pub counter: &'a mut Counter,
    pub problem: Problem,
    /// The layouts of the real position.
    pub total: Wide,
    /// The squares that are imagined open.
    pub opened: Vec<Spot>,
    work_limit: usize,
}

impl<'a> Lookahead<'a> {
    pub fn new(facts: &'a Facts, counter: &'a mut Counter, problem: Problem, total: Wide) -> Self {
        Self { work_limit: counter.work + MAX_WORK, facts, counter, problem, total, opened: Vec::new() }
    }

    /// The share of the layouts that also fit `assumptions`.
    pub fn share_with(&mut self, assumptions: &[Constraint]) -> f64 {
        self.problem.constraints.extend(assumptions);
        let share = self.share();
        self.problem.constraints.truncate(self.problem.constraints.len() - assumptions.len());
        share
    }

    pub fn is_exhausted(&self) -> bool {
        self.counter.work > self.work_limit
    }

    /// Past the work limit every share is 0, so that nothing more looks good.
    fn share(&mut self) -> f64 {
        if self.is_exhausted() {
            return 0.0;
        }
        self.counter.count(&self.problem).map_or(0.0, |total| total.over(self.total))
    }

    /// The chance of a mine in the untouched squares of the position just counted, if it has any.
    pub fn untouched_chance(&self) -> Option<f64> {
        (self.problem.squares > self.counter.groups.spots.len()).then(|| self.counter.chances[0])
    }

    pub fn open_fully(
        &mut self,
        spot: Spot,
        safe: f64,
        worth: impl FnMut(&mut Self, f64) -> f64,
    ) -> (f64, usize) {
        self.open(spot, safe, |_, _| false, worth)
    }

    /// Adds up `worth` over the numbers that `spot` can show, and tells how many numbers that is. `worth` gets each
    /// position just counted, with its share of the layouts, and gives at most that share. `safe` is the sum of the
    /// shares. It stops early if the sum so far and the shares still unseen pass `is_hopeless`.
    pub fn open(
        &mut self,
        spot: Spot,
        safe: f64,
        is_hopeless: impl Fn(f64, f64) -> bool,
        mut worth: impl FnMut(&mut Self, f64) -> f64,
    ) -> (f64, usize) {
        self.opened.push(spot);
        self.problem.constraints.push(Constraint::new([spot], 0));
        let (mut value, mut unseen, mut outcomes) = (0.0, safe, 0);
        for mines in 0..=self.facts.unknown_count(spot) as i8 {
            if unseen < safe * 1e-9 || is_hopeless(value, unseen) {
                break;
            }
            self.problem.constraints.push(Constraint::new(self.facts.unknown_around(spot), mines));
            let share = self.share();
            if share > 0.0 {
                value += worth(self, share);
                (unseen, outcomes) = (unseen - share, outcomes + 1);
            }
            self.problem.constraints.pop();
        }
        self.problem.constraints.pop();
        self.opened.pop();
        (value, outcomes)
    }
}
