//! Finds the few numbers that leave a square only one thing to be, by counting layouts.

use super::known::Known;
use super::step::{Line, Number, Reason, Sum};
use crate::grid::Cell;
use crate::minesweeper::View;
use crate::minesweeper::solver::Spot;
use crate::minesweeper::solver::counter::Counter;
use crate::minesweeper::solver::linked::linked_numbers;
use crate::minesweeper::solver::problem::{Constraint, Failure, Problem};

/// Past this, numbers are no longer left out. Only a contrived position gets there.
const MAX_WORK: usize = 30_000_000;
const NEARBY_NUMBERS: usize = 48;

pub(super) struct Refuter {
    counter: Counter,
}

/// A square, and whether it is taken for a mine.
type Supposition = (Cell, bool);

impl Refuter {
    pub fn new(view: &View) -> Self {
        Self { counter: Counter::new(view.grid.area()) }
    }

    fn problem(known: &Known, numbers: &[Cell], (square, is_mine): Supposition) -> Problem {
        let spot = |cell: Cell| known.view.grid.index(cell) as Spot;
        let constraint = |&cell: &Cell| {
            Constraint::new(known.unknown_around(cell).into_iter().map(spot), known.number(cell).need)
        };
        let supposed = Constraint::new([spot(square)], is_mine.into());
        let constraints = [supposed].into_iter().chain(numbers.iter().map(constraint)).collect();
        Problem { constraints, squares: known.unknown, mines: known.mines_left }
    }

    fn is_impossible(&mut self, problem: &Problem, uses_count: bool) -> bool {
        if self.counter.work > MAX_WORK {
            return false;
        }
        let outcome = if uses_count {
            self.counter.count(problem).map(drop)
        } else {
            self.counter.screen(&problem.constraints)
        };
        matches!(outcome, Err(Failure::Impossible(_)))
    }

    pub fn refutes(
        &mut self,
        known: &Known,
        numbers: &[Cell],
        supposed: Supposition,
        uses_count: bool,
    ) -> bool {
        self.is_impossible(&Self::problem(known, numbers, supposed), uses_count)
    }

    /// Leaves out each number that it can, the last first.
    fn fewest(
        &mut self,
        known: &Known,
        mut numbers: Vec<Cell>,
        supposed: Supposition,
        uses_count: bool,
    ) -> Vec<Cell> {
        let mut problem = Self::problem(known, &numbers, supposed);
        for place in (0..numbers.len()).rev() {
            if self.counter.work > MAX_WORK {
                break;
            }
            let constraint = problem.constraints.remove(place + 1);
            if self.is_impossible(&problem, uses_count) {
                numbers.remove(place);
            } else {
                problem.constraints.insert(place + 1, constraint);
            }
        }
        numbers
    }

    /// The numbers that settle `square` without the count of mines, if any do.
    pub fn chain(&mut self, known: &Known, square: Cell, is_mine: bool) -> Option<Vec<Cell>> {
        let linked = numbers_tied_to(known, square, usize::MAX);
        let lengths = std::iter::successors(Some(4), |&length| (length < linked.len()).then_some(length * 2));
        let mut nearest = lengths.map(|length| &linked[..length.min(linked.len())]);
        let enough = nearest.find(|numbers| self.refutes(known, numbers, (square, !is_mine), false))?;
        Some(self.fewest(known, enough.to_vec(), (square, !is_mine), false))
    }

    /// Whether the numbers near `square` settle it. Each call has the whole work limit to itself.
    pub fn has_chain_nearby(&mut self, known: &Known, square: Cell, is_mine: bool) -> bool {
        self.counter.work = 0;
        self.refutes(known, &numbers_tied_to(known, square, NEARBY_NUMBERS), (square, !is_mine), false)
    }

    /// The numbers that settle `square` together with the count of mines.
    pub fn count(&mut self, known: &Known, square: Cell, is_mine: bool) -> Vec<Cell> {
        let mut numbers: Vec<Cell> = known.numbers_in_play().collect();
        // Numbers that cover many squares do the work of several others.
        numbers.sort_by_cached_key(|&number| std::cmp::Reverse(known.unknown_around(number).len()));
        self.fewest(known, numbers, (square, !is_mine), true)
    }

    /// Supposes that `square` is not what it is, and adds up the mines that this would take.
    pub fn tell_count(&mut self, known: &Known, numbers: &[Cell], square: Cell, is_mine: bool) -> Vec<Line> {
        let mut touched: Vec<Cell> =
            numbers.iter().flat_map(|&number| known.unknown_around(number)).collect();
        touched.sort();
        let runs = || touched.chunk_by(|first, second| first == second);
        let shared = runs().filter(|run| run.len() > 1).map(|run| run[0]).collect();
        let is_apart = !touched.contains(&square);
        let others = known.unknown - runs().count() - usize::from(is_apart);
        let left = known.mines_left.max(0) as usize;
        let mut line = Line::new(Reason::CountDiffers { left }, numbers);
        let counted: Vec<Number> = line.numbers.iter().map(|&number| known.number(number)).collect();
        let sum = |placed: usize, others: usize| {
            let needs = counted.iter().map(|number| number.need as usize).sum();
            let supposed = usize::from(is_apart && !is_mine);
            Sum { needs, repeated: needs + supposed - placed, supposed, others, left }
        };
        let sum =
            match self.counter.mine_range(&Self::problem(known, numbers, (square, !is_mine)).constraints) {
                Some((least, _)) if least > left => Some(sum(least, 0)),
                Some((_, most)) if most + others < left => Some(sum(most, others)),
                _ => None,
            };
        let mut lines =
            vec![Line::new(Reason::Suppose { is_mine: !is_mine }, numbers).settling(vec![square], !is_mine)];
        if let Some(sum) = sum {
            lines.push(Line::new(Reason::Needs(counted), numbers));
            (line.reason, line.shaded) =
                (Reason::Sum(sum), if sum.repeated > 0 { shared } else { Vec::new() });
        }
        lines.push(line);
        lines.iter_mut().for_each(|line| line.is_supposed = true);
        lines.push(Line::new(Reason::Refuted, numbers).settling(vec![square], is_mine));
        lines
    }
}

fn numbers_tied_to(known: &Known, square: Cell, enough: usize) -> Vec<Cell> {
    let numbers_around =
        |cell| known.view.grid.neighbours(cell).filter(|&other| known.view.number(other).is_some());
    linked_numbers([square], enough, numbers_around, |number| known.unknown_around(number))
}
