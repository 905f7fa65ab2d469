//! What the solver makes of a position: the chances, and a hint in rungs.

use super::solver::analyze_deeply;
use super::solver::proof::{self, Goal, Line, Pattern, Proof};
use super::{Analysis, Error, View};
use crate::grid::Cell;

pub(crate) struct Advice {
    pub analysis: Analysis,
    /// Why a square is safe. A square with a flag on it goes first.
    pub proof: Option<Proof>,
    /// The chance in the squares that no number touches, if there are any.
    pub chance_elsewhere: Option<f64>,
    flags: Vec<Cell>,
}

/// One rung of a hint.
pub(crate) enum Hint<'a> {
    SafeSquareExists,
    WrongFlagExists,
    Look(&'a Proof),
    /// Line number `place` of the proof, from 0.
    Proof(&'a Proof, usize),
    /// `is_exact` is false past the solver's work limit.
    NothingCertain {
        is_exact: bool,
    },
    Guess {
        square: Cell,
        risk: f64,
        doubtful_flag: Option<(Cell, f64)>,
    },
}

impl Advice {
    /// With `prove_near`, it also proves a safe square close to that cell.
    pub fn new(view: &View, flags: Vec<Cell>, prove_near: Option<Cell>) -> Result<Self, Error> {
        let analysis = analyze_deeply(view)?;
        let wrong_flags: Vec<Cell> = flags.iter().copied().filter(|&flag| analysis.is_safe(flag)).collect();
        let squares = if wrong_flags.is_empty() { analysis.safe() } else { &wrong_flags };
        let proof = prove_near.and_then(|near| prove_for_player(view, &analysis, &flags, squares, near));
        let is_far = |&cell: &Cell| view.number(cell).is_none() && !view.touches_number(cell);
        let chance_elsewhere = view.grid.cells().find(is_far).and_then(|cell| analysis.probability(cell));
        Ok(Self { analysis, proof, chance_elsewhere, flags })
    }

    pub fn risk(&self, cell: Cell) -> f64 {
        self.analysis.probability(cell).unwrap_or(0.0)
    }

    pub fn best_risk(&self) -> f64 {
        self.analysis.best().map_or(0.0, |best| self.risk(best))
    }

    pub fn rungs(&self) -> usize {
        match &self.proof {
            Some(proof) => 2 + proof.lines().count(),
            None => 1 + usize::from(self.analysis.best().is_some()),
        }
    }

    /// The square that the last rung points to.
    pub fn square(&self) -> Option<Cell> {
        self.proof.as_ref().map(|proof| proof.square).or(self.analysis.best())
    }

    /// `rung` counts from 0. Past the last, it is the last.
    pub fn hint(&self, rung: usize) -> Hint<'_> {
        match (&self.proof, rung.min(self.rungs() - 1), self.analysis.best()) {
            (Some(proof), 0, _) if self.flags.contains(&proof.square) => Hint::WrongFlagExists,
            (Some(_), 0, _) => Hint::SafeSquareExists,
            (Some(proof), 1, _) => Hint::Look(proof),
            (Some(proof), rung, _) => Hint::Proof(proof, rung - 2),
            (None, 1, Some(square)) => {
                let mut flags = self.flags.iter().map(|&flag| (flag, self.risk(flag)));
                Hint::Guess {
                    square,
                    risk: self.risk(square),
                    doubtful_flag: flags.find(|&(_, risk)| risk < 1.0),
                }
            }
            (None, ..) => Hint::NothingCertain { is_exact: self.analysis.is_exact() },
        }
    }
}

/// Proves one of `squares`, which are all certainly safe or all certainly mines. A flag on a certain mine is taken
/// as proved.
pub(crate) fn prove_for_player(
    view: &View,
    analysis: &Analysis,
    flags: &[Cell],
    squares: &[Cell],
    near: Cell,
) -> Option<Proof> {
    let are_mines = !analysis.is_safe(*squares.first()?);
    let is_given = |flag: &Cell| analysis.is_mine(*flag) && !(are_mines && squares.contains(flag));
    let given: Vec<Cell> = flags.iter().copied().filter(is_given).collect();
    proof::prove(view, &Goal { squares, are_mines, near, given: &given }).map(Proof::condensed)
}

impl Proof {
    /// Past the last, it is the last.
    pub fn line(&self, place: usize) -> (&Line, Option<Pattern>) {
        self.lines().take(place + 1).last().expect("a proof has a step")
    }
}
