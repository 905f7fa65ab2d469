//! Values a cell by the plans that it serves. A plan is a set of lines to finish.
//!
//! Equal line counts are common, and then the next lines decide. So plans for one and two more lines
//! than are needed count too, and favour lines that share their missing cells.

use crate::bingo::lines::{Lines, MAX_CELLS};
use crate::grid::bits;

/// The weight of the plans for the needed lines, for one more, and for two more.
const WEIGHTS: [f64; 3] = [1.0, 0.2, 0.07];
/// Each missing cell makes a plan this much less likely to be the one that is finished.
const DECAY: f64 = 0.16;
/// Plans that miss this many more cells than the shortest are ignored.
const SLACK: usize = 3;

pub(super) fn merits(lines: &Lines, marks: u64, needed: usize) -> [f64; MAX_CELLS] {
    let mut gaps: Vec<u64> = lines.masks().iter().map(|line| line & !marks).filter(|&gap| gap != 0).collect();
    gaps.sort_by_key(|gap| gap.count_ones());
    let mut merits = [0.0; MAX_CELLS];
    for (count, weight) in (needed..=gaps.len()).zip(WEIGHTS) {
        let mut search = Search { plans: Vec::new(), shortest: MAX_CELLS };
        search.extend(0, &gaps, count);
        let likelihood =
            |plan: u64| (search.shortest..plan.count_ones() as usize).fold(1.0, |odds, _| odds * DECAY);
        search.plans.retain(|plan| plan.count_ones() as usize <= search.shortest + SLACK);
        let total: f64 = search.plans.iter().map(|&plan| likelihood(plan)).sum();
        for &plan in &search.plans {
            let share = weight * likelihood(plan) / total;
            bits(plan).for_each(|cell| merits[cell] += share);
        }
    }
    merits
}

struct Search {
    /// The missing cells of each plan.
    plans: Vec<u64>,
    shortest: usize,
}

impl Search {
    /// Adds `count` of `gaps` to `plan` in every way.
    fn extend(&mut self, plan: u64, gaps: &[u64], count: usize) {
        let missing = plan.count_ones() as usize;
        if missing > self.shortest + SLACK {
            return;
        }
        if count == 0 {
            self.shortest = self.shortest.min(missing);
            return self.plans.push(plan);
        }
        (0..=gaps.len() - count)
            .for_each(|next| self.extend(plan | gaps[next], &gaps[next + 1..], count - 1));
    }
}
