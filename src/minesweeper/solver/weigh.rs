//! Counts the layouts along a lattice, forwards and then backwards.
//!
//! Every node holds one count for each number of mines that can lead to it, which is how the total
//! number of mines ties the parts and the untouched squares together.

use std::ops::Range;

use super::lattice::{Edge, Lattice};
use super::number::{Count, Factorials, Wide};
use super::problem::Failure;

/// The work limit: the most counts that are kept, and the most products that are worked out.
const MAX_COUNTS: usize = 4_000_000;
const MAX_PRODUCTS: usize = 30_000_000;

const CHOOSE: [[f64; 9]; 9] = {
    let mut table = [[1.0; 9]; 9];
    let mut index = 0;
    while index < 81 {
        let (from, taken) = (index / 9, index % 9);
        if taken > 0 && taken < from {
            table[from][taken] = table[from - 1][taken - 1] + table[from - 1][taken];
        }
        index += 1;
    }
    table
};

/// The squares in no constraint, and the mines that they share with the parts.
#[derive(Clone, Copy)]
pub(super) struct Rest {
    pub squares: usize,
    pub mines: usize,
}

#[derive(Default)]
pub(super) struct Scales<N> {
    starts: Vec<usize>,
    /// The ways to reach each node, and the ways to finish the whole board from it.
    forward: Vec<N>,
    backward: Vec<N>,
    /// The ways to fill the first 0, 1, 2… parts, by their number of mines.
    prefixes: Vec<N>,
    prefix_ranges: Vec<Range<usize>>,
    /// The ways to fill all that follows a prefix, by the prefix's number of mines.
    after: Vec<N>,
    /// For each group, its mines and its safe squares added up over all layouts.
    sums: Vec<(N, N)>,
    pub work: usize,
}

impl<N: Count> Scales<N> {
    /// The number of layouts. `chances` gets each group's chance of a mine, which is 0 or 1 only
    /// when that is certain.
    pub fn weigh(
        &mut self,
        lattice: &Lattice,
        rest: Rest,
        factorials: &mut Factorials,
        chances: &mut [f64],
    ) -> Result<Wide, Failure> {
        self.reserve(lattice)?;
        self.count_forward(lattice);
        self.multiply_parts(lattice);
        self.sums.clear();
        self.sums.resize(chances.len(), (N::ZERO, N::ZERO));
        let total = self.weigh_rest(lattice, rest, factorials);
        if total.is_zero() {
            return Err(Failure::Impossible(None));
        }
        for part in (0..lattice.parts.len()).rev() {
            self.weigh_part(lattice, part);
        }
        self.count_backward(lattice);
        for (chance, &(mined, safe)) in chances.iter_mut().zip(&self.sums) {
            *chance = match (mined.is_zero(), safe.is_zero()) {
                (true, _) => 0.0,
                (_, true) => 1.0,
                _ => mined.over(mined + safe).clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON),
            };
        }
        Ok(total.to_wide())
    }

    fn reserve(&mut self, lattice: &Lattice) -> Result<(), Failure> {
        self.starts.clear();
        let mut counts = 0;
        for node in &lattice.nodes {
            self.starts.push(counts);
            counts += if node.is_live { node.counts() } else { 0 };
        }
        self.starts.push(counts);
        self.work = lattice.edges.iter().map(|edge| lattice.nodes[edge.from as usize].counts()).sum();
        let (mut prefix, mut prefixes) = (1, 0);
        for size in lattice.parts.iter().map(|part| lattice.nodes[part.end].counts()) {
            self.work += prefix * size;
            prefix += size - 1;
            prefixes += prefix;
        }
        if counts + prefixes / 2 > MAX_COUNTS || self.work > MAX_PRODUCTS {
            self.work = 0;
            return Err(Failure::TooHard);
        }
        for values in [&mut self.forward, &mut self.backward] {
            values.clear();
            values.resize(counts, N::ZERO);
        }
        Ok(())
    }

    fn counts_of(&self, node: usize) -> Range<usize> {
        self.starts[node]..self.starts[node + 1]
    }

    /// The counts at the start of an edge, the place that the first lands on, and the edge's ways.
    fn follow(&self, lattice: &Lattice, edge: &Edge) -> (Range<usize>, usize, N) {
        let (from, to) = (edge.from as usize, edge.to as usize);
        let shift = lattice.nodes[from].fewest + u32::from(edge.mines) - lattice.nodes[to].fewest;
        let ways = N::of(CHOOSE[usize::from(edge.size)][usize::from(edge.mines)]);
        (self.counts_of(from), self.starts[to] + shift as usize, ways)
    }

    fn count_forward(&mut self, lattice: &Lattice) {
        for part in &lattice.parts {
            self.forward[self.starts[part.start]] = N::of(1.0);
        }
        for edge in &lattice.edges {
            let (sources, target, ways) = self.follow(lattice, edge);
            for (from, to) in sources.zip(target..) {
                self.forward[to] = self.forward[to] + self.forward[from] * ways;
            }
        }
    }

    fn multiply_parts(&mut self, lattice: &Lattice) {
        self.prefixes.clear();
        self.prefixes.push(N::of(1.0));
        self.prefix_ranges.clear();
        self.prefix_ranges.push(0..1);
        for (index, part) in lattice.parts.iter().enumerate() {
            let (prefix, ways) = (self.prefix_ranges[index].clone(), &self.forward[self.counts_of(part.end)]);
            self.prefixes.resize(prefix.end + prefix.len() + ways.len() - 1, N::ZERO);
            self.prefix_ranges.push(prefix.end..self.prefixes.len());
            let (known, product) = self.prefixes.split_at_mut(prefix.end);
            for (shift, &way) in ways.iter().enumerate() {
                let terms = product[shift..].iter_mut().zip(&known[prefix.start..]);
                terms.for_each(|(sum, &before)| *sum = *sum + before * way);
            }
        }
    }

    fn weigh_rest(&mut self, lattice: &Lattice, rest: Rest, factorials: &mut Factorials) -> N {
        let (fewest, most) = lattice.mine_range();
        let all_parts = &self.prefixes[self.prefix_ranges[lattice.parts.len()].clone()];
        let mut total = N::ZERO;
        self.after.clear();
        for (placed, &ways) in (fewest..=most).zip(all_parts) {
            let Some(left) = rest.mines.checked_sub(placed).filter(|&left| left <= rest.squares) else {
                self.after.push(N::ZERO);
                continue;
            };
            let spreads = N::from_wide(factorials.choose(rest.squares, left));
            let (layouts, (mined, safe)) = (ways * spreads, self.sums[0]);
            self.after.push(spreads);
            self.sums[0] =
                (mined + layouts * N::of(left as f64), safe + layouts * N::of((rest.squares - left) as f64));
            total = total + layouts;
        }
        total
    }

    /// Gives the end of a part the weight of everything else, and folds the part into `after`.
    fn weigh_part(&mut self, lattice: &Lattice, part: usize) {
        let end = self.counts_of(lattice.parts[part].end);
        let prefix = &self.prefixes[self.prefix_ranges[part].clone()];
        for (shift, weight) in self.backward[end.clone()].iter_mut().enumerate() {
            *weight = dot(prefix, &self.after[shift..]);
        }
        for shift in 0..prefix.len() {
            self.after[shift] = dot(&self.forward[end.clone()], &self.after[shift..]);
        }
    }

    fn count_backward(&mut self, lattice: &Lattice) {
        for edge in lattice.edges.iter().rev() {
            let (sources, target, ways) = self.follow(lattice, edge);
            let mut layouts = N::ZERO;
            for (from, to) in sources.zip(target..) {
                let onward = self.backward[to] * ways;
                self.backward[from] = self.backward[from] + onward;
                layouts = layouts + self.forward[from] * onward;
            }
            let (mined, safe) = &mut self.sums[edge.group as usize];
            *mined = *mined + layouts * N::of(edge.mines.into());
            *safe = *safe + layouts * N::of((edge.size - edge.mines).into());
        }
    }
}

fn dot<N: Count>(left: &[N], right: &[N]) -> N {
    left.iter().zip(right).fold(N::ZERO, |sum, (&left, &right)| sum + left * right)
}
