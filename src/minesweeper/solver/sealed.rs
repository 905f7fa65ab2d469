//! Finds the guesses that waiting cannot help, such as a 50/50 that no number will ever see into.
//!
//! A pocket is a set of unknown squares with the ways to fill it. It is sealed if it holds as many mines in each, and
//! if every square outside it that could ever show a number touches as many of them in each.

use super::facts::{Facts, Kind};
use super::{Solver, Spot};
use crate::grid::Cell;

/// Past either, a pocket is taken to be open.
const MAX_SQUARES: usize = 32;
const MAX_LAYOUTS: usize = 512;

struct Pocket<'a> {
    facts: &'a Facts,
    spots: Vec<Spot>,
    /// One bit for each of `spots`. The numbers beside it allow these, and perhaps not all of them together.
    layouts: Vec<u32>,
}

impl Solver {
    /// Whether no safe move, now or later, could settle an unknown `square` or make it safer.
    pub(in crate::minesweeper) fn is_sealed(&mut self, square: Cell) -> bool {
        let safe = self.facts.safe_spots().to_vec();
        let is_anything_to_learn = safe.into_iter().any(|spot| self.facts.unknown_count(spot) > 0);
        let pocket = Pocket { facts: &self.facts, spots: Vec::new(), layouts: vec![0] };
        !is_anything_to_learn || pocket.seals_around(self.facts.spot(square))
    }
}

impl Pocket<'_> {
    fn seals_around(mut self, start: Spot) -> bool {
        let mut more = vec![start];
        while !more.is_empty() && self.spots.len() + more.len() <= MAX_SQUARES {
            more.into_iter().for_each(|spot| self.add(spot));
            if self.layouts.len() > MAX_LAYOUTS {
                return false;
            }
            match self.leak() {
                Some(stopping) => more = stopping,
                None => return !self.varies(u32::MAX),
            }
        }
        false
    }

    fn add(&mut self, spot: Spot) {
        let bit = 1 << self.spots.len();
        self.spots.push(spot);
        self.layouts = self.layouts.iter().flat_map(|&layout| [layout, layout | bit]).collect();
        for number in self.facts.around(spot).filter(|&other| self.facts.kind(other) == Kind::Open) {
            let (mask, need) = (self.mask(number), self.facts.constraint(number).need as u32);
            let fewest = need.saturating_sub(self.outside(number).len() as u32);
            self.layouts.retain(|layout| (fewest..=need).contains(&(layout & mask).count_ones()));
        }
    }

    /// The pocket's squares around `spot`.
    fn mask(&self, spot: Spot) -> u32 {
        let place = |other| self.spots.iter().position(|&inside| inside == other);
        self.facts.around(spot).filter_map(place).map(|place| 1 << place).sum()
    }

    fn outside(&self, spot: Spot) -> Vec<Spot> {
        self.facts.unknown_around(spot).filter(|other| !self.spots.contains(other)).collect()
    }

    fn varies(&self, mask: u32) -> bool {
        self.layouts.windows(2).any(|pair| (pair[0] & mask).count_ones() != (pair[1] & mask).count_ones())
    }

    /// If a square outside tells the layouts apart, the squares that might stop it: none, if nothing can. The numbers go
    /// first, as they rule layouts out.
    fn leak(&self) -> Option<Vec<Spot>> {
        let witnesses = self.spots.iter().flat_map(|&spot| self.facts.around(spot));
        let telling = witnesses.filter(|&spot| !self.spots.contains(&spot) && self.varies(self.mask(spot)));
        let leaks = telling.filter_map(|spot| match self.facts.kind(spot) {
            Kind::Open => Some((0, self.outside(spot))),
            Kind::Safe => Some((1, self.outside(spot))),
            Kind::Unknown => Some((2, vec![spot])),
            Kind::Mine | Kind::Margin => None,
        });
        leaks.min_by_key(|(rank, more)| (*rank, more.len())).map(|(_, more)| more)
    }
}
