//! Proves a square safe, or a mine, in steps that a person can follow. `docs/coach.md` has the rules.

mod closure;
mod known;
mod pattern;
mod reader;
mod refute;
mod step;
#[cfg(test)]
mod tests;

pub(crate) use reader::Reader;
pub(crate) use step::{Insight, Line, Number, Pattern, Proof, Reason, Rule, Step, Sum};

use rustc_hash::FxHashMap;

use crate::grid::Cell;
use crate::minesweeper::View;
use closure::{Closure, Reached};
use known::Known;
use refute::Refuter;

/// The squares that compete for the shortest chain or count.
const CANDIDATES: usize = 8;
/// Pruning takes the square of the steps. Only a count on a large board has more.
const MAX_PRUNED_STEPS: usize = 400;

/// What is to be proved.
pub(crate) struct Goal<'a> {
    /// Any one of these will do. They are certainly safe, or certainly mines.
    pub squares: &'a [Cell],
    pub are_mines: bool,
    /// Of proofs that are as simple, the one nearest to this wins.
    pub near: Cell,
    /// Certain mines that need no proving.
    pub given: &'a [Cell],
}

/// A proof before its steps are worked out: the numbers of each step of one or two, and a harder last one.
#[derive(Clone)]
struct Outline {
    square: Cell,
    easy: Vec<Vec<Cell>>,
    hard: Option<Hard>,
}

#[derive(Clone)]
struct Hard {
    numbers: Vec<Cell>,
    uses_count: bool,
}

struct Prover<'a> {
    start: Known<'a>,
    refuter: Refuter,
    is_mine: bool,
}

/// The simplest proof of the goal: by the simplest rules that reach it, and then the shortest. No step and no
/// number of it can be left out. `None` if the goal has no squares.
pub(crate) fn prove(view: &View, goal: &Goal) -> Option<Proof> {
    let given: FxHashMap<Cell, bool> = goal.given.iter().map(|&mine| (mine, true)).collect();
    let start = Known::new(view, &given);
    let mut closure = Closure::new(start.clone());
    let mut prover = Prover { start, refuter: Refuter::new(view), is_mine: goal.are_mines };
    let mut squares = goal.squares.to_vec();
    squares.sort_by_key(|square| square.distance(goal.near));
    let nearest = *squares.first()?;
    let outline = match closure.reach(&squares) {
        Reached::Square(square) => Outline { square, easy: closure.steps_for(&[square]), hard: None },
        Reached::CountedOut => {
            let hard = Hard { numbers: Vec::new(), uses_count: true };
            Outline { square: nearest, easy: closure.all_steps(), hard: Some(hard) }
        }
        Reached::Stall => prover.past_the_stall(&closure, &squares[..squares.len().min(CANDIDATES)]),
    };
    let outline = prover.prune(outline);
    Some(prover.work_out(&outline))
}

impl Prover<'_> {
    fn past_the_stall(&mut self, closure: &Closure, squares: &[Cell]) -> Outline {
        let known = &closure.known;
        let chains = squares
            .iter()
            .filter_map(|&square| Some((square, self.refuter.chain(known, square, self.is_mine)?)));
        if let Some((square, numbers)) = chains.min_by_key(|(_, numbers)| numbers.len()) {
            let around: Vec<Cell> =
                numbers.iter().flat_map(|&number| known.view.grid.neighbours(number)).collect();
            return Outline {
                square,
                easy: closure.steps_for(&around),
                hard: Some(Hard { numbers, uses_count: false }),
            };
        }
        let counts = squares.iter().map(|&square| (square, self.refuter.count(known, square, self.is_mine)));
        let (square, numbers) = counts.min_by_key(|(_, numbers)| numbers.len()).unwrap_or_default();
        Outline { square, easy: closure.all_steps(), hard: Some(Hard { numbers, uses_count: true }) }
    }

    fn holds(&mut self, outline: &Outline) -> bool {
        let mut known = self.start.clone();
        for numbers in &outline.easy {
            known.deduce(numbers).iter().for_each(|line| known.learn(line));
        }
        match &outline.hard {
            None => known.is_settled(outline.square),
            Some(hard) => {
                self.refuter.refutes(&known, &hard.numbers, (outline.square, !self.is_mine), hard.uses_count)
            }
        }
    }

    /// What a pair settles depends on the steps before it, so one change can allow another.
    fn prune(&mut self, mut outline: Outline) -> Outline {
        let mut has_changed = outline.easy.len() <= MAX_PRUNED_STEPS;
        while std::mem::take(&mut has_changed) {
            for place in (0..outline.easy.len()).rev() {
                has_changed |= self.shorten(&mut outline, place);
            }
            outline.easy.retain(|numbers| !numbers.is_empty());
        }
        outline
    }

    /// Leaves a step out, or one number of it, and tells whether it could.
    fn shorten(&mut self, outline: &mut Outline, place: usize) -> bool {
        let whole = std::mem::take(&mut outline.easy[place]);
        let lone = if whole.len() > 1 { &whole[..] } else { &[] };
        for numbers in [Vec::new()].into_iter().chain(lone.iter().map(|&number| vec![number])) {
            outline.easy[place] = numbers;
            if self.holds(outline) {
                return true;
            }
        }
        outline.easy[place] = whole;
        false
    }

    fn work_out(&mut self, outline: &Outline) -> Proof {
        let mut known = self.start.clone();
        let mut steps = pattern::follow(&mut known, &outline.easy);
        let (square, is_mine) = (outline.square, self.is_mine);
        if let Some(hard) = &outline.hard {
            let by_count_alone = if is_mine { Reason::OnlyMinesLeft } else { Reason::NoMinesLeft };
            let (rule, lines) = match (hard.uses_count, hard.numbers.len()) {
                (false, _) => (Rule::Chain, known.suppose(&hard.numbers, square, is_mine)),
                (true, 0) => {
                    (Rule::Single, vec![Line::new(by_count_alone, &[]).settling(vec![square], is_mine)])
                }
                (true, _) => (Rule::Count, self.refuter.tell_count(&known, &hard.numbers, square, is_mine)),
            };
            let (safe, mines) = if is_mine { (Vec::new(), vec![square]) } else { (vec![square], Vec::new()) };
            let mut numbers = hard.numbers.clone();
            numbers.sort();
            steps.push(Step { rule, pattern: None, numbers, safe, mines, lines });
        }
        Proof { square, steps }
    }
}
