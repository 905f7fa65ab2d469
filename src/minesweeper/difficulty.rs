//! How hard a board is to finish by logic.

use serde::{Deserialize, Serialize};

use super::solver::{Kind, Solver};
use super::{Config, Field};
use crate::grid::Cell;

const EVIL_STALLS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Difficulty {
    Easy,
    Medium,
    Hard,
    Evil,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Evil];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Evil => "evil",
        }
    }
}

/// What it took to play a board, always by the simplest rule that settles anything.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Effort {
    /// The times that no single number settled anything, and a pair did.
    pub pairs: usize,
    /// The times that neither did.
    pub stalls: usize,
}

impl Effort {
    pub fn difficulty(self) -> Difficulty {
        match (self.stalls, self.pairs) {
            (0, 0) => Difficulty::Easy,
            (0, _) => Difficulty::Medium,
            (EVIL_STALLS.., _) => Difficulty::Evil,
            _ => Difficulty::Hard,
        }
    }
}

/// `None` if the board needs a guess, or is harder than `most`.
pub(super) fn effort(
    solver: &mut Solver,
    config: Config,
    field: &Field,
    start: Cell,
    most: Difficulty,
) -> Option<Effort> {
    solver.restart(config.mines());
    solver.facts.settle(solver.facts.spot(start), Kind::Safe);
    go_on(solver, field, most)
}

/// Like [`effort`], from wherever the solver stands.
pub(super) fn go_on(solver: &mut Solver, field: &Field, most: Difficulty) -> Option<Effort> {
    let mut effort = Effort::default();
    loop {
        while let Some(spot) = solver.facts.take_safe() {
            solver.facts.open(spot, field.number(solver.facts.cell(spot)));
        }
        if solver.facts.is_solved() || solver.facts.mines_left == 0 {
            return Some(effort);
        }
        let numbers = solver.facts.numbers_in_play().len();
        solver.spend(4 * numbers);
        if most > Difficulty::Easy && solver.facts.apply_pair_rule() {
            effort.pairs += 1;
            continue;
        }
        effort.stalls += 1;
        if effort.difficulty() > most || !solver.settle_all_certain() {
            return None;
        }
    }
}
