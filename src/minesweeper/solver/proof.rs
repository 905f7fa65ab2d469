//! Finds the few numbers that prove a square safe, for a hint.

use super::Spot;
use super::counter::Counter;
use super::problem::{Constraint, Failure};
use crate::grid::Cell;
use crate::minesweeper::{Analysis, View};

/// The squares that compete for the simplest proof.
const CANDIDATES: usize = 30;
const REACHES: [usize; 5] = [1, 2, 3, 6, 16];
const MAX_WORK: usize = 20_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    /// This number, beside the square, touches as many certain mines as it shows.
    Satisfied(u8),
    /// The first number's mines must lie where they fill the second, which is beside the square.
    Overlap(u8, u8),
    /// A mine on the square would leave no way to satisfy all the numbers.
    Together,
    /// It takes the whole position, with its count of mines.
    MineCount,
}

#[derive(Clone, Debug)]
pub(crate) struct Proof {
    pub square: Cell,
    /// None of these can be left out.
    pub numbers: Vec<Cell>,
    /// The mines that a `Satisfied` number touches.
    pub mines: Vec<Cell>,
    pub argument: Argument,
}

/// The simplest proof for one of the `safe` squares close to `near`.
pub(crate) fn simplest(view: &View, analysis: &Analysis, safe: &[Cell], near: Cell) -> Option<Proof> {
    let mut squares = safe.to_vec();
    squares.sort_by_key(|square| square.distance(near));
    squares.truncate(CANDIDATES);
    let mut prover = Prover { view, counter: Counter::new(view.grid.area()) };
    let proofs = squares.iter().filter_map(|&square| Some((prover.fewest_numbers(square)?, square)));
    let Some((numbers, square)) = proofs.min_by_key(|(numbers, _)| numbers.len()) else {
        let square = *squares.first()?;
        return Some(Proof {
            square,
            numbers: prover.numbers_around(square, 100),
            mines: Vec::new(),
            argument: Argument::MineCount,
        });
    };
    Some(explain(view, analysis, square, numbers))
}

fn explain(view: &View, analysis: &Analysis, square: Cell, numbers: Vec<Cell>) -> Proof {
    let shown = |cell: Cell| view.number(cell).unwrap_or(0);
    let mines_around = |cell: Cell| -> Vec<Cell> {
        view.grid.neighbours(cell).filter(|other| analysis.mines().binary_search(other).is_ok()).collect()
    };
    let beside = || numbers.iter().copied().filter(|number| number.distance(square) == 1);
    let satisfied = beside().find(|&number| mines_around(number).len() == usize::from(shown(number)));
    let argument = match (satisfied, &numbers[..]) {
        (Some(number), _) => Argument::Satisfied(shown(number)),
        (None, &[near, far]) if beside().count() == 1 => Argument::Overlap(shown(far), shown(near)),
        _ => Argument::Together,
    };
    Proof { square, mines: satisfied.map(mines_around).unwrap_or_default(), numbers, argument }
}

struct Prover<'a> {
    view: &'a View,
    counter: Counter,
}

impl Prover<'_> {
    fn hidden_around(&self, cell: Cell) -> impl Iterator<Item = Spot> {
        let grid = self.view.grid;
        grid.neighbours(cell)
            .filter(|&other| self.view.number(other).is_none())
            .map(move |other| grid.index(other) as Spot)
    }

    /// The numbers within `reach` that touch a hidden square, nearest first.
    fn numbers_around(&self, square: Cell, reach: usize) -> Vec<Cell> {
        let is_in_play =
            |&cell: &Cell| self.view.number(cell).is_some() && self.hidden_around(cell).next().is_some();
        let mut numbers: Vec<Cell> = self.view.grid.within(square, reach).filter(is_in_play).collect();
        numbers.sort_by_key(|number| number.distance(square));
        numbers
    }

    fn proves(&mut self, numbers: &[Cell], square: Cell) -> bool {
        let constraint = |&cell: &Cell| {
            Constraint::new(self.hidden_around(cell), self.view.number(cell).unwrap_or(0) as i8)
        };
        let mined = Constraint::new([self.view.grid.index(square) as Spot], 1);
        let constraints: Vec<Constraint> =
            [mined].into_iter().chain(numbers.iter().map(constraint)).collect();
        self.counter.work < MAX_WORK
            && matches!(self.counter.screen(&constraints), Err(Failure::Impossible(_)))
    }

    fn fewest_numbers(&mut self, square: Cell) -> Option<Vec<Cell>> {
        let mut numbers = REACHES.into_iter().find_map(|reach| {
            Some(self.numbers_around(square, reach)).filter(|numbers| self.proves(numbers, square))
        })?;
        for index in (0..numbers.len()).rev() {
            let number = numbers.remove(index);
            if !self.proves(&numbers, square) {
                numbers.insert(index, number);
            }
        }
        Some(numbers)
    }
}
