//! Weighs the squares of one move, in a game that the solver follows.

use super::linked::linked_numbers;
use super::problem::Problem;
use super::{Kind, Solver, Spot, estimate};
use crate::grid::Cell;

/// So many numbers are counted in no time. An estimate rests on as many, the nearest.
const FEW_NUMBERS: usize = 200;
/// For each square of the board.
const ESTIMATE_WORK: usize = 20;

pub(crate) struct Risks {
    /// Of a mine, for each square that was asked about.
    pub chances: Vec<f64>,
    /// If not, they are estimates, and safe squares may have been missed. A chance of 0 or 1 is certain all the same.
    pub is_exact: bool,
}

impl Solver {
    /// Also settles what is certain. Once [`Self::work`] is past `allowed`, a large position is counted only around the
    /// squares.
    pub(in crate::minesweeper) fn weigh(&mut self, squares: &[Cell], allowed: usize) -> Risks {
        let spots: Vec<Spot> = squares.iter().map(|&square| self.facts.spot(square)).collect();
        let is_large = self.facts.numbers_in_play().len() > FEW_NUMBERS;
        let nearby = is_large.then(|| self.risks(&self.problem_around(&spots), &spots).chances);
        match nearby {
            Some(chances) if chances.contains(&1.0) || chances.iter().all(|&chance| chance == 0.0) => {
                Risks { chances, is_exact: true }
            }
            Some(chances) if self.work() > allowed => Risks { chances, is_exact: false },
            _ => {
                let whole = self.facts.problem();
                self.risks(&whole, &spots)
            }
        }
    }

    /// The other numbers are left out, which can only let more layouts fit.
    fn problem_around(&self, spots: &[Spot]) -> Problem {
        let facts = &self.facts;
        let unknown = spots.iter().copied().filter(|&spot| facts.kind(spot) == Kind::Unknown);
        let numbers_around = |spot| facts.around(spot).filter(|&other| facts.kind(other) == Kind::Open);
        let mut numbers =
            linked_numbers(unknown, FEW_NUMBERS, numbers_around, |number| facts.unknown_around(number));
        numbers.sort_unstable();
        let constraints = numbers.into_iter().map(|number| facts.constraint(number)).collect();
        Problem { constraints, squares: facts.unknown, mines: facts.mines_left }
    }

    fn risks(&mut self, problem: &Problem, spots: &[Spot]) -> Risks {
        let counted = self.counter.screen(&problem.constraints).and_then(|()| self.counter.weigh(problem));
        let estimates = counted.is_err().then(|| estimate::chances(&self.facts, problem));
        self.spend(estimates.as_ref().map_or(0, Vec::len) * ESTIMATE_WORK);
        self.settle_certain();
        let chance = |&spot: &Spot| match (self.facts.kind(spot), &estimates) {
            (Kind::Unknown, None) => self.counter.chance(spot),
            (Kind::Unknown, Some(estimates)) => estimates[spot as usize],
            (kind, _) => f64::from(kind == Kind::Mine),
        };
        Risks { chances: spots.iter().map(chance).collect(), is_exact: counted.is_ok() }
    }

    /// Of those that are proved, not yet open, and `is_wanted`.
    pub(in crate::minesweeper) fn nearest_safe(
        &mut self,
        to: Cell,
        is_wanted: impl Fn(Cell) -> bool,
    ) -> Option<Cell> {
        let safe = self.facts.safe_spots().to_vec();
        safe.into_iter()
            .map(|spot| self.facts.cell(spot))
            .filter(|&cell| is_wanted(cell))
            .min_by_key(|&cell| (cell.squared_distance(to), cell))
    }
}
