//! Splits the unknown squares into regions that neither touch nor share a number. Only the count of
//! mines ties one region to another.

use crate::minesweeper::solver::Spot;
use crate::minesweeper::solver::counter::Counter;
use crate::minesweeper::solver::facts::Facts;
use crate::minesweeper::solver::problem::{Constraint, Problem};

const NO_REGION: u32 = u32::MAX;

pub(super) struct Regions {
    /// The squares of each region, with neighbours close together.
    pub members: Vec<Vec<Spot>>,
    region_of: Vec<u32>,
}

impl Regions {
    /// `counter` has just counted `problem`.
    pub fn new(facts: &Facts, counter: &Counter, problem: &Problem) -> Self {
        let mut regions = Self { members: Vec::new(), region_of: vec![NO_REGION; facts.span()] };
        for first in facts.unknown_spots() {
            if regions.claim(first) {
                regions.flood(first, facts, counter, problem);
            }
        }
        regions
    }

    fn flood(&mut self, first: Spot, facts: &Facts, counter: &Counter, problem: &Problem) {
        let (mut members, mut next) = (vec![first], 0);
        while let Some(&spot) = members.get(next) {
            let fellows =
                counter.links(spot).iter().flat_map(|&link| problem.constraints[link as usize].spots());
            members.extend(
                fellows.copied().chain(facts.unknown_around(spot)).filter(|&other| self.claim(other)),
            );
            next += 1;
        }
        self.members.push(members);
    }

    /// Puts `spot` into the region that is being found, unless it has one.
    fn claim(&mut self, spot: Spot) -> bool {
        let is_free = self.region_of[spot as usize] == NO_REGION;
        if is_free {
            self.region_of[spot as usize] = self.members.len() as u32;
        }
        is_free
    }

    pub fn of(&self, spot: Spot) -> usize {
        self.region_of[spot as usize] as usize
    }

    /// The numbers around `region`.
    pub fn constraints(&self, region: usize, problem: &Problem) -> Vec<Constraint> {
        problem
            .constraints
            .iter()
            .filter(|constraint| self.of(constraint.spots()[0]) == region)
            .copied()
            .collect()
    }
}
