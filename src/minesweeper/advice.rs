//! What the solver makes of a position: a hint, and whether a loss was bad luck.

use super::solver::proof::{self, Proof};
use super::{Analysis, View, analyze};
use crate::grid::Cell;

pub(crate) struct Advice {
    pub analysis: Analysis,
    /// Why a square is safe. A square with a flag on it goes first.
    pub proof: Option<Proof>,
    flags: Vec<Cell>,
}

pub(crate) enum Hint<'a> {
    Safe(&'a Proof),
    WrongFlag(&'a Proof),
    Guess { risk: f64, doubtful_flag: Option<(Cell, f64)> },
}

pub(crate) enum Loss<'a> {
    Avoidable(&'a Proof),
    /// The position is past the solver's work limit.
    Unknown {
        risk: f64,
    },
    BestGuess {
        risk: f64,
    },
    OtherGuess {
        risk: f64,
        best_risk: f64,
    },
}

impl Advice {
    /// With `prove_near`, it also proves a safe square close to that cell.
    pub fn new(view: &View, flags: Vec<Cell>, prove_near: Option<Cell>) -> Option<Self> {
        let analysis = analyze(view).ok()?;
        let is_safe = |flag: &Cell| analysis.safe().binary_search(flag).is_ok();
        let wrong_flags: Vec<Cell> = flags.iter().copied().filter(is_safe).collect();
        let squares = if wrong_flags.is_empty() { analysis.safe() } else { &wrong_flags };
        let proof = prove_near.and_then(|near| proof::simplest(view, &analysis, squares, near));
        Some(Self { analysis, proof, flags })
    }

    /// The square that a hint points to.
    pub fn square(&self) -> Option<Cell> {
        self.proof.as_ref().map(|proof| proof.square).or(self.analysis.best())
    }

    pub fn risk(&self, cell: Cell) -> f64 {
        self.analysis.probability(cell).unwrap_or(0.0)
    }

    pub fn best_risk(&self) -> f64 {
        self.analysis.best().map_or(0.0, |best| self.risk(best))
    }

    pub fn hint(&self) -> Hint<'_> {
        match &self.proof {
            Some(proof) if self.flags.contains(&proof.square) => Hint::WrongFlag(proof),
            Some(proof) => Hint::Safe(proof),
            None => {
                let mut flags = self.flags.iter().map(|&flag| (flag, self.risk(flag)));
                Hint::Guess { risk: self.best_risk(), doubtful_flag: flags.find(|&(_, risk)| risk < 1.0) }
            }
        }
    }

    /// Judges the opening of a mine in this position.
    pub fn loss(&self, exploded: Cell) -> Loss<'_> {
        let risk = self.risk(exploded);
        match &self.proof {
            Some(proof) => Loss::Avoidable(proof),
            None if !self.analysis.is_exact() => Loss::Unknown { risk },
            None if self.analysis.best().is_none_or(|best| best == exploded) => Loss::BestGuess { risk },
            None => Loss::OtherGuess { risk, best_risk: self.best_risk() },
        }
    }
}
