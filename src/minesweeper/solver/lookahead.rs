//! Values a guess by the positions that it can lead to.

use super::counter::Counter;
use super::facts::{Facts, Spot};
use super::guess::p;
use super::number::{Count, Wide};
use super::problem::{Constraint, Problem};

/// The work that one guess may take.
const MAX_WORK: usize = 8_000_000;

pub(super) struct Lookahead<'a> {
    pub facts: &'a Facts,
    counter: &'a mut Counter,
    problem: Problem,
    total: Wide,
    /// The squares that are imagined open.
    opened: Vec<Spot>,
    work_limit: usize,
}

/// What an imagined position offers.
struct Outlook {
    safe: Vec<Spot>,
    guesses: Vec<(f64, Spot)>,
    is_solved: bool,
    untouched: f64,
}

impl<'a> Lookahead<'a> {
    pub fn new(facts: &'a Facts, counter: &'a mut Counter, problem: Problem, total: Wide) -> Self {
        Self { work_limit: counter.work + MAX_WORK, facts, counter, problem, total, opened: Vec::new() }
    }

    pub fn is_spent(&self) -> bool {
        self.counter.work > self.work_limit
    }

    /// The share of the layouts that also fit `assumptions`.
    pub fn share_with(&mut self, assumptions: &[Constraint]) -> f64 {
        self.problem.constraints.extend(assumptions);
        let share = self.share();
        self.problem.constraints.truncate(self.problem.constraints.len() - assumptions.len());
        share
    }

    fn share(&mut self) -> f64 {
        self.counter.count(&self.problem).map_or(0.0, |total| total.over(self.total))
    }

    /// The sum, over the numbers that `spot` can show, of their share of the layouts times the worth of
    /// the position. `safe` is the sum of those shares. It stops once it cannot pass `to_beat`.
    pub fn open(&mut self, spot: Spot, safe: f64, depth: u32, to_beat: f64) -> (f64, usize) {
        self.opened.push(spot);
        self.problem.constraints.push(Constraint::new([spot], 0));
        let (mut value, mut unseen, mut outcomes) = (0.0, safe, 0);
        for mines in 0..=self.facts.unknown_count(spot) as i8 {
            if unseen < safe * 1e-9 || value + unseen <= to_beat {
                break;
            }
            self.problem.constraints.push(Constraint::new(self.facts.unknown_around(spot), mines));
            let share = self.share();
            if share > 0.0 {
                value += self.worth(share, if share > p(15) { depth } else { 0 });
                (unseen, outcomes) = (unseen - share, outcomes + 1);
            }
            self.problem.constraints.pop();
        }
        self.problem.constraints.pop();
        self.opened.pop();
        (value, outcomes)
    }

    /// The worth of the position just counted, times its `share`. The best position is worth 1.
    fn worth(&mut self, share: f64, depth: u32) -> f64 {
        let outlook = self.outlook();
        if outlook.is_solved {
            return share;
        }
        let best = outlook.guesses.first().map_or(0.0, |g| g.0).max(outlook.untouched);
        let second = outlook.guesses.get(1).map_or(0.0, |g| g.0).max(outlook.untouched).min(best);
        let best = if best == 0.0 { 0.5 } else { best };
        let second = if second == 0.0 { best } else { second };
        let stuck = p(3) * ((1.0 - p(4)) * best + p(4) * second);
        let n = outlook.safe.len();
        if n > 0 && n <= p(8) as usize && depth > 0 {
            let v = self.open(outlook.safe[0], share, depth - 1, 0.0).0;
            return v + (share - v) * p(16);
        }
        if n == 0 && depth > 0 && p(17) > 0.0 {
            let mut top = outlook.untouched * p(18) * share;
            for &(safety, spot) in outlook.guesses.iter().take(p(17) as usize) {
                top = top.max(self.open(spot, safety * share, 0, top).0);
            }
            return if top > 0.0 {
                (top * p(19)).min(share) * p(20) + (1.0 - p(20)) * stuck * share
            } else {
                stuck * share
            };
        }
        let left = match n {
            0 => 1.0,
            _ => (1..n.min(12)).fold(p(5), |left, _| left * p(6)),
        };
        let left2 = match n {
            0 => 0.0,
            _ => (1..n.min(12)).fold(p(7), |left, _| left * p(6)),
        };
        share * (1.0 - (1.0 - stuck) * left - left2)
    }

    fn outlook(&self) -> Outlook {
        let counter = &*self.counter;
        let has_rest = self.problem.squares > counter.groups.spots.len();
        let untouched = if has_rest { 1.0 - counter.chances[0] } else { 0.0 };
        let mut outlook = Outlook {
            safe: Vec::new(),
            guesses: Vec::new(),
            is_solved: untouched == 0.0 || untouched == 1.0,
            untouched,
        };
        let mut floor = 0.0;
        for &spot in &counter.groups.spots {
            let safety = 1.0 - counter.chance(spot);
            if counter.chance(spot) == 0.0 {
                if !self.opened.contains(&spot) && !self.is_mute(spot) {
                    outlook.safe.push(spot);
                }
                continue;
            }
            outlook.is_solved &= safety == 0.0;
            if safety > floor && !self.is_mute(spot) {
                let place = outlook.guesses.partition_point(|g| g.0 >= safety);
                outlook.guesses.insert(place, (safety, spot));
                outlook.guesses.truncate(4);
                floor = outlook.guesses.get(3).map_or(0.0, |g| g.0);
            }
        }
        outlook.safe.sort_by_key(|&spot| {
            self.facts
                .unknown_around(spot)
                .filter(|&o| self.is_uncertain(o) && counter.groups.group_of(o) == 0)
                .count()
        });
        outlook
    }

    fn is_uncertain(&self, spot: Spot) -> bool {
        let chance = self.counter.chance(spot);
        chance > 0.0 && chance < 1.0
    }

    /// Whether the number of `spot` is plainly known already, so that opening it tells nothing.
    fn is_mute(&self, spot: Spot) -> bool {
        let groups = &self.counter.groups;
        let mut around = self.facts.unknown_around(spot).filter(|&other| self.is_uncertain(other));
        let Some(first) = around.next() else { return true };
        let around = Constraint::new([first].into_iter().chain(around), 0);
        let size = around.spots().len() + usize::from(self.is_uncertain(spot));
        groups.groups[groups.group_of(first)].links().iter().any(|&link| {
            let members = self.problem.constraints[link as usize].spots();
            around.spots().iter().all(|other| members.contains(other))
                && members.iter().filter(|&&other| other != spot && self.is_uncertain(other)).count()
                    + usize::from(self.is_uncertain(spot))
                    == size
        })
    }
}
