//! Counts the layouts of a problem. It keeps its buffers, as one guess takes hundreds of counts.

use super::Spot;
use super::groups::Groups;
use super::lattice::Lattice;
use super::number::{Factorials, Wide};
use super::problem::{Constraint, Failure, Problem};
use super::weigh::{Rest, Scales};

/// The work limit on numbers in play, which bounds the memory of the groups.
const MAX_CONSTRAINTS: usize = 200_000;
const MAX_PLAIN_FLOAT_SQUARES: usize = 1000;
/// What grouping one constraint costs, in edges.
const CONSTRAINT_WORK: usize = 8;

#[derive(Default)]
pub(super) struct Counter {
    pub groups: Groups,
    /// The chance of a mine in each group, from the last count or screening.
    pub chances: Vec<f64>,
    /// All the work so far, in units of about ten nanoseconds.
    pub work: usize,
    lattice: Lattice,
    plain: Scales<f64>,
    wide: Scales<Wide>,
    factorials: Factorials,
}

impl Counter {
    pub fn new(span: usize) -> Self {
        Self { groups: Groups::new(span), ..Self::default() }
    }

    pub fn chance(&self, spot: Spot) -> f64 {
        self.chances[self.groups.group_of(spot)]
    }

    pub fn chances_by_spot(&self) -> Vec<f64> {
        (0..self.groups.span() as Spot).map(|spot| self.chance(spot)).collect()
    }

    /// The constraints that hold `spot`.
    pub fn links(&self, spot: Spot) -> &[u32] {
        self.groups.groups[self.groups.group_of(spot)].links()
    }

    /// Whether `spot` is in no constraint.
    pub fn is_untouched(&self, spot: Spot) -> bool {
        self.groups.group_of(spot) == 0
    }

    /// The number of layouts, and with it every chance.
    pub fn count(&mut self, problem: &Problem) -> Result<Wide, Failure> {
        self.build(&problem.constraints)?;
        self.weigh(problem)
    }

    /// Finds what the constraints prove without the count of mines: such a group gets a chance of 0
    /// or 1, and the others ½. After `TooHard`, the parts that were within reach are still screened.
    pub fn screen(&mut self, constraints: &[Constraint]) -> Result<(), Failure> {
        const CAN_BE_MINED: u8 = 1;
        const CAN_BE_SAFE: u8 = 2;
        let built = self.build(constraints);
        let mut seen = vec![0; self.chances.len()];
        for edge in &self.lattice.edges {
            seen[edge.group as usize] |=
                (CAN_BE_MINED * u8::from(edge.mines > 0)) | (CAN_BE_SAFE * u8::from(edge.mines < edge.size));
        }
        for (chance, seen) in self.chances.iter_mut().zip(seen) {
            *chance = [0.5, 1.0, 0.0, 0.5][usize::from(seen)];
        }
        built
    }

    /// The fewest mines and the most that the squares of `constraints` can hold.
    pub fn mine_range(&mut self, constraints: &[Constraint]) -> Option<(usize, usize)> {
        self.build(constraints).ok().map(|()| self.lattice.mine_range())
    }

    /// After a screening, whether the count of mines could prove more.
    pub fn is_count_binding(&self, problem: &Problem) -> bool {
        let (fewest, most) = self.lattice.mine_range();
        let untouched = problem.squares - self.groups.spots.len();
        problem.mines <= most as isize || problem.mines >= (fewest + untouched) as isize
    }

    /// Turns a whole screening into a count.
    pub fn weigh(&mut self, problem: &Problem) -> Result<Wide, Failure> {
        let mines = usize::try_from(problem.mines).map_err(|_| Failure::Impossible(None))?;
        let (fewest, most) = self.lattice.mine_range();
        let rest = Rest { squares: problem.squares - self.groups.spots.len(), mines };
        if !(fewest..=most + rest.squares).contains(&mines) {
            return Err(Failure::Impossible(None));
        }
        let total = match problem.squares {
            ..=MAX_PLAIN_FLOAT_SQUARES => {
                self.plain.weigh(&self.lattice, rest, &mut self.factorials, &mut self.chances)
            }
            _ => self.wide.weigh(&self.lattice, rest, &mut self.factorials, &mut self.chances),
        };
        self.work += std::mem::take(&mut self.plain.work) / 4 + std::mem::take(&mut self.wide.work);
        total
    }

    fn build(&mut self, constraints: &[Constraint]) -> Result<(), Failure> {
        if let Some(broken) = constraints.iter().find(|constraint| !constraint.is_satisfiable()) {
            return Err(Failure::Impossible(broken.spots().first().copied()));
        }
        let within_reach = &constraints[..constraints.len().min(MAX_CONSTRAINTS)];
        let mut outcome = if within_reach.len() < constraints.len() { Err(Failure::TooHard) } else { Ok(()) };
        self.groups.arrange(within_reach);
        self.chances.resize(self.groups.groups.len(), 0.0);
        self.lattice.clear();
        for part in &self.groups.parts {
            match self.lattice.add(part, &self.groups.steps) {
                Err(Failure::TooHard) => outcome = Err(Failure::TooHard),
                other => other?,
            }
        }
        // Parts with a fixed number of mines cost nothing to multiply while they come first.
        self.lattice.parts.sort_by_key(|part| self.lattice.nodes[part.end].counts());
        self.work += self.lattice.work + CONSTRAINT_WORK * constraints.len();
        outcome
    }
}
