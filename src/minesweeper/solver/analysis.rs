use super::problem::Failure;
use super::{Effort, Kind, Solver, Spot, WinChance, estimate, guess};
use crate::grid::{Cell, Grid};
use crate::minesweeper::{Error, View};

/// The chance of a mine in every hidden square of a position.
#[derive(Clone, Debug)]
pub struct Analysis {
    grid: Grid,
    chances: Vec<Option<f64>>,
    safe: Vec<Cell>,
    mines: Vec<Cell>,
    best: Option<Cell>,
    is_exact: bool,
    win_chance: Option<WinChance>,
}

impl Analysis {
    /// The share of the layouts that have a mine in `cell`, or `None` if it is not a hidden square.
    pub fn probability(&self, cell: Cell) -> Option<f64> {
        self.chances[self.grid.checked_index(cell)?]
    }

    /// The hidden squares that are certainly safe, in reading order.
    pub fn safe(&self) -> &[Cell] {
        &self.safe
    }

    /// The squares that certainly hold a mine, in reading order.
    pub fn mines(&self) -> &[Cell] {
        &self.mines
    }

    pub(crate) fn is_safe(&self, cell: Cell) -> bool {
        self.safe.binary_search(&cell).is_ok()
    }

    pub(crate) fn is_mine(&self, cell: Cell) -> bool {
        self.mines.binary_search(&cell).is_ok()
    }

    /// The square that the solver would open, or `None` if only mines are left.
    pub fn best(&self) -> Option<Cell> {
        self.best
    }

    /// `false` if the position was past the work limit. The probabilities are then estimates, and
    /// [`safe`](Self::safe) and [`mines`](Self::mines) are right but may be incomplete.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// From [`analyze_with_win_chance`], for a position within the solver's reach.
    pub(crate) fn win_chance(&self) -> Option<WinChance> {
        self.win_chance
    }
}

/// Weighs equally every layout that fits the numbers and the count of mines.
///
/// # Errors
/// [`Error::Impossible`] if no layout fits.
pub fn analyze(view: &View) -> Result<Analysis, Error> {
    weigh(view, Wanted::Guess(Effort::Standard))
}

/// With the deep effort's guess.
pub(crate) fn analyze_deeply(view: &View) -> Result<Analysis, Error> {
    weigh(view, Wanted::Guess(Effort::Deep))
}

/// The same, and slower in an endgame that has a safe square, which is then searched too.
pub(crate) fn analyze_with_win_chance(view: &View) -> Result<Analysis, Error> {
    weigh(view, Wanted::WinChance)
}

/// Far quicker where no square is safe, as it then names no best one.
pub(crate) fn analyze_without_guess(view: &View) -> Result<Analysis, Error> {
    weigh(view, Wanted::Chances)
}

enum Wanted {
    Chances,
    Guess(Effort),
    WinChance,
}

fn weigh(view: &View, wanted: Wanted) -> Result<Analysis, Error> {
    let mut solver = Solver::new(view)?;
    solver.facts.apply_single_rule();
    while solver.facts.apply_pair_rule() {
        solver.facts.apply_single_rule();
    }
    solver.check()?;
    let (by_spot, is_exact) = solver.chances(view)?;
    let facts = &solver.facts;
    let chance = |spot: Spot| match facts.kind(spot) {
        Kind::Unknown => Some(by_spot[spot as usize]),
        Kind::Mine => Some(1.0),
        Kind::Safe => Some(0.0),
        Kind::Open | Kind::Margin => None,
    };
    let of_kind =
        |kind| facts.spots().filter(|&spot| facts.kind(spot) == kind).map(|spot| facts.cell(spot)).collect();
    let (safe, mines): (Vec<Cell>, Vec<Cell>) = (of_kind(Kind::Safe), of_kind(Kind::Mine));
    let chances = facts.spots().map(chance).collect();
    let safe_square = safe.first().copied();
    let (best, win_chance) = match wanted {
        Wanted::Chances => (safe_square, None),
        _ if !is_exact => {
            (safe_square.or_else(|| guess::safest(facts, &by_spot).map(|spot| facts.cell(spot))), None)
        }
        Wanted::Guess(effort) => (safe_square.or_else(|| solver.guess(effort)), None),
        Wanted::WinChance if safe.is_empty() && !facts.is_solved() => solver.best_guess(Effort::Deep),
        Wanted::WinChance => (safe_square, solver.win_chance_before_opening()),
    };
    Ok(Analysis { grid: view.grid, chances, safe, mines, best, is_exact, win_chance })
}

impl Solver {
    /// Settles what is certain, and gives the chances of the rest by spot and whether they are exact.
    fn chances(&mut self, view: &View) -> Result<(Vec<f64>, bool), Error> {
        let problem = self.facts.problem();
        let counted = self.counter.screen(&problem.constraints).and_then(|()| self.counter.weigh(&problem));
        if let Err(Failure::Impossible(spot)) = counted {
            let number_by = |cell| view.grid.neighbours(cell).find(|&other| view.number(other).is_some());
            return Err(Error::Impossible(spot.and_then(|spot| number_by(self.facts.cell(spot)))));
        }
        self.settle_certain();
        if counted.is_ok() {
            return Ok((self.counter.chances_by_spot(), true));
        }
        self.check()?;
        let problem = self.facts.problem();
        Ok((estimate::chances(&self.facts, &problem), false))
    }
}
