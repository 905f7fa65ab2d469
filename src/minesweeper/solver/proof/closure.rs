//! Settles squares by one number or two, the simpler rule first, and keeps the cheapest way to each.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::known::Known;
use super::step::Line;
use crate::grid::Cell;

/// A pair is about as much to take in as three single numbers.
const PAIR_COST: usize = 3;

pub(super) enum Reached {
    Square(Cell),
    /// The mines left are none, or as many as the unknown squares.
    CountedOut,
    Stall,
}

struct Taken {
    numbers: Vec<Cell>,
    /// The earlier steps that settled squares around its numbers.
    rests_on: Vec<usize>,
    cost: usize,
}

pub(super) struct Closure<'a> {
    pub known: Known<'a>,
    steps: Vec<Taken>,
    settled_by: FxHashMap<Cell, usize>,
}

impl<'a> Closure<'a> {
    pub fn new(known: Known<'a>) -> Self {
        Self { known, steps: Vec::new(), settled_by: FxHashMap::default() }
    }

    /// Goes on until one of `squares` is settled. Of several it gives the cheapest, and then the first.
    pub fn reach(&mut self, squares: &[Cell]) -> Reached {
        let grid = self.known.view.grid;
        let mut for_singles: BTreeSet<Cell> = self.known.numbers_in_play().collect();
        let mut for_pairs = for_singles.clone();
        let ranks: FxHashMap<Cell, usize> = squares.iter().copied().zip(0..).collect();
        loop {
            let mut lines: Vec<Line> =
                for_singles.iter().filter_map(|&number| self.known.single(number)).collect();
            if lines.is_empty() && [0, self.known.unknown as isize].contains(&self.known.mines_left) {
                return Reached::CountedOut;
            }
            if lines.is_empty() {
                lines = self.pairs(&std::mem::take(&mut for_pairs));
            }
            if lines.is_empty() {
                return Reached::Stall;
            }
            let settled = self.take(lines);
            let reached = settled
                .iter()
                .filter_map(|cell| Some((self.steps[self.settled_by[cell]].cost, ranks.get(cell)?, *cell)));
            if let Some((.., square)) = reached.min() {
                return Reached::Square(square);
            }
            for_singles = settled
                .iter()
                .flat_map(|&cell| grid.neighbours(cell))
                .filter(|&cell| self.known.is_in_play(cell))
                .collect();
            for_pairs.extend(&for_singles);
        }
    }

    fn pairs(&self, changed: &BTreeSet<Cell>) -> Vec<Line> {
        let partners = |&first: &Cell| {
            let is_partner = move |second: &Cell| {
                (*second > first || !changed.contains(second)) && self.known.is_in_play(*second)
            };
            self.known
                .view
                .grid
                .within(first, 2)
                .filter(is_partner)
                .filter_map(move |second| self.known.pair(first, second))
        };
        changed.iter().flat_map(partners).collect()
    }

    /// Takes the lines of one wave, the cheapest first, and gives the squares that they settle.
    fn take(&mut self, lines: Vec<Line>) -> Vec<Cell> {
        let mut wave: Vec<(Taken, Line)> = lines.into_iter().map(|line| (self.price(&line), line)).collect();
        // Numbers side by side are the ones that players know as patterns.
        let spread = |line: &Line| {
            line.numbers
                .first()
                .zip(line.numbers.last())
                .map(|(a, b)| a.row.abs_diff(b.row) + a.column.abs_diff(b.column))
        };
        wave.sort_by_key(|(taken, line)| (taken.cost, spread(line), taken.rests_on.last().copied()));
        let mut settled = Vec::new();
        for (taken, line) in wave {
            let before = settled.len();
            settled.extend(line.safe.iter().chain(&line.mines).filter(|&&cell| !self.known.is_settled(cell)));
            if settled.len() > before {
                self.settled_by.extend(settled[before..].iter().map(|&cell| (cell, self.steps.len())));
                self.steps.push(taken);
                self.known.learn(&line);
            }
        }
        settled
    }

    fn price(&self, line: &Line) -> Taken {
        let around = line.numbers.iter().flat_map(|&number| self.known.view.grid.neighbours(number));
        let rests_on: BTreeSet<usize> =
            around.filter_map(|cell| self.settled_by.get(&cell).copied()).collect();
        let own = if line.numbers.len() == 1 { 1 } else { PAIR_COST };
        let cost = rests_on.iter().fold(own, |cost: usize, &step| cost.saturating_add(self.steps[step].cost));
        Taken { numbers: line.numbers.clone(), rests_on: rests_on.into_iter().collect(), cost }
    }

    /// The numbers of the steps that those of `squares` which are settled rest on.
    pub fn steps_for(&self, squares: &[Cell]) -> Vec<Vec<Cell>> {
        let mut needed = BTreeSet::new();
        let mut waiting: Vec<usize> =
            squares.iter().filter_map(|cell| self.settled_by.get(cell).copied()).collect();
        while let Some(step) = waiting.pop() {
            if needed.insert(step) {
                waiting.extend(&self.steps[step].rests_on);
            }
        }
        needed.into_iter().map(|step| self.steps[step].numbers.clone()).collect()
    }

    pub fn all_steps(&self) -> Vec<Vec<Cell>> {
        self.steps.iter().map(|step| step.numbers.clone()).collect()
    }
}
