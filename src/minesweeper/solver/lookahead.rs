//! Values a guess by the positions that it can lead to. A position full of safe squares is worth 1.
//!
//! The weights were tuned on expert boards.

use super::Spot;
use super::counter::Counter;
use super::facts::Facts;
use super::number::{Count, Wide};
use super::problem::{Constraint, Problem};

/// The work that one guess may take.
const MAX_WORK: usize = 6_000_000;
/// A position with no safe square is worth this times the safety of its next guess.
const STUCK: f64 = 0.95;
/// The part that the second safest guess has in that safety.
const SECOND_BEST: f64 = 0.2;
/// With one safe square, this share of the cost of being stuck remains, and so does a flat cost.
/// Each further safe square halves both.
const STILL_STUCK: f64 = 0.3;
const NARROW_ESCAPE: f64 = 0.01;
/// A second move deep, this many guesses are tried, and the best one's value counts for this much.
const SECOND_GUESSES: usize = 3;
const SECOND_GUESS: f64 = 0.98;
/// What a guess among the untouched squares is taken to be worth, over its safety.
const BLIND_GUESS: f64 = 0.88;
/// A rarer outcome is not looked into any deeper.
const RARE: f64 = 0.01;

pub(super) struct Lookahead<'a> {
    pub facts: &'a Facts,
    counter: &'a mut Counter,
    problem: Problem,
    total: Wide,
    /// The squares that are imagined open.
    opened: Vec<Spot>,
    work_limit: usize,
}

/// What an imagined position offers. Squares that can tell nothing new are left out.
#[derive(Default)]
struct Outlook {
    safe: Vec<Spot>,
    /// The safest guesses beside numbers, with their safety.
    guesses: Vec<(f64, Spot)>,
    /// The safety of the untouched squares, or 0 if there are none.
    untouched: f64,
    has_doubt: bool,
}

impl Outlook {
    fn worth(&self) -> f64 {
        let safety = |rank: usize| {
            Some(self.guesses.get(rank).map_or(0.0, |guess| guess.0).max(self.untouched))
                .filter(|&safety| safety > 0.0)
        };
        let best = safety(0).unwrap_or(0.5);
        let stuck = STUCK * ((1.0 - SECOND_BEST) * best + SECOND_BEST * safety(1).unwrap_or(best));
        match self.safe.len() {
            0 => stuck,
            safe => 1.0 - ((1.0 - stuck) * STILL_STUCK + NARROW_ESCAPE) / f64::from(1 << (safe.min(12) - 1)),
        }
    }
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

    /// Past the work limit every share is 0, so that nothing more looks good.
    fn share(&mut self) -> f64 {
        if self.counter.work > self.work_limit {
            return 0.0;
        }
        self.counter.count(&self.problem).map_or(0.0, |total| total.over(self.total))
    }

    /// The sum, over the numbers that `spot` can show, of their share of the layouts times the worth of
    /// the position; and how many numbers that is. `safe` is the sum of the shares. It stops early once
    /// it cannot pass `to_beat`.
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
                value += self.value(share, depth * u32::from(share > RARE));
                (unseen, outcomes) = (unseen - share, outcomes + 1);
            }
            self.problem.constraints.pop();
        }
        self.problem.constraints.pop();
        self.opened.pop();
        (value, outcomes)
    }

    /// The worth of the position just counted, times its `share`.
    fn value(&mut self, share: f64, depth: u32) -> f64 {
        let outlook = self.outlook();
        match outlook.safe[..] {
            _ if !outlook.has_doubt => share,
            [only] if depth > 0 => self.open(only, share, depth - 1, 0.0).0,
            [] if depth > 0 && (outlook.untouched > 0.0 || !outlook.guesses.is_empty()) => {
                let try_guess = |best: f64, &(safety, spot): &(f64, Spot)| {
                    best.max(self.open(spot, safety * share, depth - 1, best).0)
                };
                SECOND_GUESS * outlook.guesses.iter().fold(BLIND_GUESS * outlook.untouched * share, try_guess)
            }
            _ => share * outlook.worth(),
        }
    }

    fn outlook(&self) -> Outlook {
        let has_untouched = self.problem.squares > self.counter.groups.spots.len();
        let untouched = if has_untouched { 1.0 - self.counter.chances[0] } else { 0.0 };
        let mut outlook =
            Outlook { untouched, has_doubt: untouched > 0.0 && untouched < 1.0, ..Outlook::default() };
        for &spot in &self.counter.groups.spots {
            let safety = 1.0 - self.counter.chance(spot);
            let floor = outlook.guesses.get(SECOND_GUESSES - 1).map_or(0.0, |guess| guess.0);
            outlook.has_doubt |= self.is_uncertain(spot);
            let is_safe = self.counter.chance(spot) == 0.0;
            if is_safe && !self.opened.contains(&spot) && !self.is_mute(spot) {
                outlook.safe.push(spot);
            } else if !is_safe && safety > floor && !self.is_mute(spot) {
                let place = outlook.guesses.partition_point(|guess| guess.0 >= safety);
                outlook.guesses.insert(place, (safety, spot));
                outlook.guesses.truncate(SECOND_GUESSES);
            }
        }
        outlook
    }

    fn is_uncertain(&self, spot: Spot) -> bool {
        let chance = self.counter.chance(spot);
        chance > 0.0 && chance < 1.0
    }

    /// Whether the number of `spot` is plainly known already: its uncertain neighbours are none, or
    /// are just those that a constraint counts.
    fn is_mute(&self, spot: Spot) -> bool {
        let groups = &self.counter.groups;
        let around =
            Constraint::new(self.facts.unknown_around(spot).filter(|&other| self.is_uncertain(other)), 0);
        let Some(&first) = around.spots().first() else { return true };
        groups.groups[groups.group_of(first)].links().iter().any(|&link| {
            let members = self.problem.constraints[link as usize].spots();
            let uncertain = members.iter().filter(|&&other| other != spot && self.is_uncertain(other));
            around.spots().iter().all(|other| members.contains(other))
                && uncertain.count() == around.spots().len()
        })
    }
}
