//! Judges a move by what could be known when it was made.

use crate::grid::Cell;
use crate::minesweeper::moves::{Act, Move};
use crate::minesweeper::solver::Solver;
use crate::minesweeper::{Game, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Verdict {
    First,
    Proved,
    Forced,
    Needless,
    Blunder,
}

/// A move that opened something.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Judged {
    /// Among the replay's moves.
    pub place: usize,
    pub verdict: Verdict,
    /// The riskiest of the squares that it opened, and its chance of a mine.
    pub square: Cell,
    pub chance: f64,
    /// For a guess or a blunder, the nearest square that was certainly safe.
    pub safe: Option<Cell>,
    /// The flag on a safe square that let a chord open a mine.
    pub wrong_flag: Option<Cell>,
    pub is_fatal: bool,
    /// `false` past the solver's work limit.
    pub is_exact: bool,
}

impl Verdict {
    pub fn is_risk(self) -> bool {
        matches!(self, Self::Forced | Self::Needless | Self::Blunder)
    }

    pub fn is_mistake(self) -> bool {
        matches!(self, Self::Needless | Self::Blunder)
    }
}

/// `solver` has followed `game`, and may work up to `allowed`. `None` if the move opens nothing.
pub(super) fn judge(
    game: &Game,
    place: usize,
    one: Move,
    solver: &mut Solver,
    allowed: usize,
) -> Option<Judged> {
    let targets = game.would_open(one);
    let is_mine = |cell: Cell| game.field().is_some_and(|field| field.is_mine(cell));
    let is_wrong_flag = |&cell: &Cell| one.act == Act::Chord && game.is_flagged(cell) && !is_mine(cell);
    let is_first = game.status() == Status::Ready;
    let plain = Judged {
        place,
        verdict: if is_first { Verdict::First } else { Verdict::Proved },
        square: *targets.last()?,
        chance: 0.0,
        safe: None,
        wrong_flag: game.config().grid.neighbours(one.cell).find(is_wrong_flag),
        is_fatal: targets.iter().any(|&cell| is_mine(cell)),
        is_exact: true,
    };
    if is_first || targets.iter().all(|&cell| solver.is_plainly_safe(cell)) {
        return Some(plain);
    }
    let risks = solver.weigh(&targets, allowed);
    let weighed = risks.chances.iter().copied().zip(targets.iter().copied());
    let (chance, square) =
        weighed.max_by(|a, b| a.0.total_cmp(&b.0).then(is_mine(a.1).cmp(&is_mine(b.1))))?;
    if chance == 0.0 {
        return Some(plain);
    }
    let safe = solver.nearest_safe(square, |_| true);
    let verdict = match chance {
        1.0 => Verdict::Blunder,
        _ if safe.is_none() || solver.is_sealed(square) => Verdict::Forced,
        _ => Verdict::Needless,
    };
    Some(Judged { verdict, square, chance, safe, is_exact: risks.is_exact, ..plain })
}
