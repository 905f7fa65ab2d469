//! Looks over a counted position, real or imagined, for what its features are made of.

use super::prospect::{Prospect, Shared, is_uncertain};
use super::regions::Regions;
use crate::minesweeper::solver::Spot;
use crate::minesweeper::solver::facts::{Facts, Kind};
use crate::minesweeper::solver::lookahead::Lookahead;

/// How many guesses are kept.
const STUDIED: usize = 5;
/// A square that is this much riskier than the safest, or than `SLIGHT`, is no guess.
const TOO_RISKY: f32 = 0.1;
const SLIGHT: f32 = 0.05;
/// A nook has at most this many unknown neighbours.
const NOOK: usize = 4;
const NOOKS_TRIED: usize = 2;

/// It is made for a real position, and serves all those that are imagined from it.
pub(super) struct Survey {
    regions: Regions,
    /// The unknown squares, by their number of unknown neighbours.
    shapes: [f32; 9],
    /// Narrowest first.
    nooks: Vec<Spot>,
    /// Squares that were proved safe before the count.
    proved: Vec<Spot>,
    /// Of the position last looked over. Only squares that can tell something are listed, best first.
    pub safe: Vec<Prospect>,
    pub guesses: Vec<Prospect>,
    pub frontier: Frontier,
    pub areas: Vec<Area>,
    /// The untouched squares beside an uncertain one that a number touches.
    pub rim: Vec<Spot>,
    is_rim: Vec<bool>,
    /// The uncertain squares of each constraint.
    doubts: Vec<u8>,
    shared: Vec<Shared>,
}

/// A region, as it is in one position.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub doubts: f32,
    pub untouched: f32,
    pub least_risk: f32,
}

/// Sums over the squares that a number touches.
#[derive(Default)]
pub(super) struct Frontier {
    pub mines: f32,
    pub doubts: f32,
    /// Their variances, and those of the squares with no untouched neighbour.
    pub spread: f32,
    pub sealed: f32,
    shapes: [f32; 9],
}

impl Survey {
    pub fn new(facts: &Facts, regions: Regions) -> Self {
        let mut shapes = [0.0; 9];
        facts.unknown_spots().for_each(|spot| shapes[facts.unknown_count(spot)] += 1.0);
        let mut nooks: Vec<Spot> =
            facts.unknown_spots().filter(|&spot| facts.unknown_count(spot) <= NOOK).collect();
        nooks.sort_by_key(|&spot| facts.unknown_count(spot));
        Self {
            regions,
            shapes,
            nooks,
            proved: facts.spots().filter(|&spot| facts.kind(spot) == Kind::Safe).collect(),
            safe: Vec::new(),
            guesses: Vec::new(),
            frontier: Frontier::default(),
            areas: Vec::new(),
            rim: Vec::new(),
            is_rim: vec![false; facts.span()],
            doubts: Vec::new(),
            shared: Vec::new(),
        }
    }

    /// Looks over the position just counted, and tells whether anything is in doubt.
    pub fn look_over(&mut self, lookahead: &Lookahead) -> bool {
        self.walk_frontier(lookahead);
        let density = lookahead.untouched_chance();
        if self.frontier.doubts == 0.0 && !density.is_some_and(is_uncertain) {
            return false;
        }
        let safest = self.guesses.iter().map(|guess| guess.risk).fold(1.0, f32::min);
        let riskiest = safest.max(SLIGHT) + TOO_RISKY;
        self.guesses.retain(|guess| guess.risk <= riskiest);
        self.guesses.iter_mut().for_each(|guess| *guess = Prospect::glance(lookahead, guess.spot));
        if let Some(density) = density.filter(|&density| density < 1.0) {
            self.walk_untouched(lookahead, density as f32, riskiest);
        }
        self.study(lookahead);
        true
    }

    /// The untouched squares that have so many unknown neighbours.
    pub fn untouched_with(&self, neighbours: std::ops::RangeInclusive<usize>) -> f32 {
        neighbours.map(|count| self.shapes[count] - self.frontier.shapes[count]).sum()
    }

    /// The place among the areas of the neighbours of a square that can tell something.
    pub fn area_beside(&self, facts: &Facts, spot: Spot) -> usize {
        facts.unknown_around(spot).next().map_or(0, |other| self.regions.of(other))
    }

    fn walk_frontier(&mut self, lookahead: &Lookahead) {
        let (facts, counter) = (lookahead.facts, &*lookahead.counter);
        let whole =
            |members: &Vec<Spot>| Area { doubts: 0.0, untouched: members.len() as f32, least_risk: 1.0 };
        self.areas.clear();
        self.areas.extend(self.regions.members.iter().map(whole));
        self.rim.drain(..).for_each(|spot| self.is_rim[spot as usize] = false);
        self.guesses.clear();
        self.safe.clear();
        self.safe.extend(
            self.proved.iter().map(|&spot| Prospect { risk: 0.0, ..Prospect::glance(lookahead, spot) }),
        );
        self.frontier = Frontier::default();
        for &spot in &counter.groups.spots {
            self.frontier.shapes[facts.unknown_count(spot)] += 1.0;
            self.areas[self.regions.of(spot)].untouched -= 1.0;
            match counter.chance(spot) {
                0.0 if lookahead.opened.contains(&spot) => {}
                0.0 => self.safe.push(Prospect::glance(lookahead, spot)),
                1.0 => self.frontier.mines += 1.0,
                risk => self.meet_doubt(lookahead, spot, risk as f32),
            }
        }
    }

    fn meet_doubt(&mut self, lookahead: &Lookahead, spot: Spot, risk: f32) {
        let area = &mut self.areas[self.regions.of(spot)];
        area.doubts += 1.0;
        area.least_risk = area.least_risk.min(risk);
        self.guesses.push(Prospect { spot, risk, ..Prospect::default() });
        let mut is_sealed = true;
        for other in
            lookahead.facts.unknown_around(spot).filter(|&other| lookahead.counter.is_untouched(other))
        {
            is_sealed = false;
            if !std::mem::replace(&mut self.is_rim[other as usize], true) {
                self.rim.push(other);
            }
        }
        let spread = risk * (1.0 - risk);
        self.frontier.doubts += 1.0;
        self.frontier.spread += spread;
        self.frontier.sealed += spread * f32::from(is_sealed);
    }

    /// Adds the untouched squares that are worth a look: those of the rim that lie against something, and a few nooks.
    fn walk_untouched(&mut self, lookahead: &Lookahead, density: f32, riskiest: f32) {
        for area in self.areas.iter_mut().filter(|area| area.untouched > 0.0) {
            area.doubts += area.untouched;
            area.least_risk = area.least_risk.min(density);
        }
        let rim =
            self.rim.iter().filter(|&&spot| density <= riskiest && lookahead.facts.unknown_count(spot) < 8);
        let is_far = |&&spot: &&Spot| lookahead.counter.is_untouched(spot) && !self.is_rim[spot as usize];
        let spots = rim.chain(self.nooks.iter().filter(is_far).take(NOOKS_TRIED));
        let list = if density == 0.0 { &mut self.safe } else { &mut self.guesses };
        list.extend(spots.map(|&spot| Prospect::glance(lookahead, spot)));
    }

    /// Drops the squares that can tell nothing, and all but the best guesses.
    fn study(&mut self, lookahead: &Lookahead) {
        let counter = &*lookahead.counter;
        self.doubts.clear();
        self.doubts.resize(lookahead.problem.constraints.len(), 0);
        self.shared.resize(self.doubts.len(), Shared::NONE);
        let groups = counter.groups.groups.iter().zip(&counter.chances);
        for (group, _) in groups.filter(|&(_, &chance)| is_uncertain(chance)) {
            group.links().iter().for_each(|&link| self.doubts[link as usize] += group.size);
        }
        let mut study = |prospect: Prospect| prospect.study(lookahead, &self.doubts, &mut self.shared);
        keep_best(&mut self.safe, usize::MAX, &mut study);
        keep_best(&mut self.guesses, STUDIED, &mut study);
        for safe in &self.safe {
            let area = self.area_beside(lookahead.facts, safe.spot);
            self.areas[area].least_risk = 0.0;
        }
    }
}

/// Studies the prospects in order of merit until `most` have passed, and sorts those.
fn keep_best(
    prospects: &mut Vec<Prospect>,
    most: usize,
    mut study: impl FnMut(Prospect) -> Option<Prospect>,
) {
    let mut kept = 0;
    while kept < most.min(prospects.len()) {
        let best =
            (kept..prospects.len()).max_by(|&a, &b| prospects[a].merit().total_cmp(&prospects[b].merit()));
        prospects.swap(kept, best.unwrap_or(kept));
        let Some(studied) = study(prospects[kept]) else {
            prospects.swap_remove(kept);
            continue;
        };
        prospects[kept] = studied;
        kept += 1;
    }
    prospects.truncate(kept);
    prospects.sort_by(|a, b| b.merit().total_cmp(&a.merit()));
}
