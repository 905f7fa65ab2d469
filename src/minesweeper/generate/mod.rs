//! Lays mines: uniformly, or so that logic alone can finish the board.

mod graded;

use std::sync::atomic::{AtomicBool, Ordering};

use super::difficulty::{self, Difficulty};
use super::solver::{Kind, Solver, Spot};
use super::{Config, Error, Field, FirstClick};
use crate::grid::Cell;
use crate::seed::{Rng, Stream};

/// Layouts are drawn afresh, which keeps all no-guess boards equally likely, until this many squares
/// have been laid out: 250 tries on an expert board.
const RETRY_SQUARES: usize = 120_000;
/// The solver's work after which repairing gives up. A tiny board has shown all that it can sooner.
const REPAIR_WORK: usize = 150_000_000;
const REPAIR_WORK_PER_SQUARE: usize = 1_000_000;

impl Field {
    /// Lays mines at random. With a `start`, the first click there gets what `config` promises.
    /// A no-guess board with no `start` begins at the centre.
    ///
    /// # Errors
    /// If `start` is outside the board, or no board without a guess is found within the work limit.
    pub fn generate(config: Config, start: Option<Cell>, seed: u64) -> Result<Self, Error> {
        field(config, start, seed, &AtomicBool::new(false))
    }
}

/// [`Field::generate`], whose search fails as soon as `is_abandoned` is set.
pub(crate) fn field(
    config: Config,
    start: Option<Cell>,
    seed: u64,
    is_abandoned: &AtomicBool,
) -> Result<Field, Error> {
    if let Some(outside) = start.filter(|&start| !config.grid.contains(start)) {
        return Err(Error::Outside(outside));
    }
    let mut rng = Rng::new(seed, Stream::Mines);
    if !config.no_guess() {
        let clear = start.map_or_else(Vec::new, |start| kept_clear(config, start));
        return Ok(uniform(config, &clear, &mut rng));
    }
    let start = start.unwrap_or(config.grid.centre());
    let solver = Solver::blank(config.grid, config.mines());
    let mut maker = NoGuess { config, start, clear: kept_clear(config, start), rng, solver, is_abandoned };
    match config.difficulty {
        Some(difficulty) => maker.graded(difficulty).ok_or(Error::DifficultyFailed),
        None => maker.retry().or_else(|| maker.repair()).ok_or(Error::NoGuessFailed),
    }
}

/// The squares that the first click keeps free of mines, in reading order.
fn kept_clear(config: Config, start: Cell) -> Vec<Cell> {
    let opening: Vec<Cell> = config.grid.within(start, 1).collect();
    let has_room = config.mines() + opening.len() <= config.grid.area();
    if config.first_click() == FirstClick::Opening && has_room { opening } else { vec![start] }
}

/// Floyd's sampling: one draw a mine, however full the board.
fn uniform(config: Config, clear: &[Cell], rng: &mut Rng) -> Field {
    let grid = config.grid;
    let skip = |index: usize, &cell: &Cell| index + usize::from(grid.index(cell) <= index);
    let nth_allowed = |nth: usize| grid.cell(clear.iter().fold(nth, skip));
    let allowed = grid.area() - clear.len();
    let mut field = Field::empty(grid);
    for top in allowed - config.mines()..allowed {
        let drawn = nth_allowed(rng.below(top + 1));
        field.toggle(if field.is_mine(drawn) { nth_allowed(top) } else { drawn });
    }
    field
}

struct NoGuess<'a> {
    config: Config,
    start: Cell,
    clear: Vec<Cell>,
    rng: Rng,
    solver: Solver,
    is_abandoned: &'a AtomicBool,
}

impl NoGuess<'_> {
    fn is_wanted(&self) -> bool {
        !self.is_abandoned.load(Ordering::Relaxed)
    }

    fn work_limit(&self) -> usize {
        self.solver.work() + REPAIR_WORK.min(self.config.grid.area().saturating_mul(REPAIR_WORK_PER_SQUARE))
    }

    fn may_work(&self, limit: usize) -> bool {
        self.solver.work() < limit && self.is_wanted()
    }

    fn retry(&mut self) -> Option<Field> {
        (0..RETRY_SQUARES / self.config.grid.area()).find_map(|_| {
            let field = uniform(self.config, &self.clear, &mut self.rng);
            self.begin();
            self.solve(&field).then_some(field)
        })
    }

    /// Moves mines wherever the solver is stuck. That changes numbers which it has already used, so
    /// a layout counts only when a whole pass from the start needs no move.
    fn repair(&mut self) -> Option<Field> {
        // The first click must be a 0 to lead anywhere.
        self.clear = kept_clear(self.config.with_first_click(FirstClick::Opening), self.start);
        let mut field = uniform(self.config, &self.clear, &mut self.rng);
        let limit = self.work_limit();
        while self.may_work(limit) {
            self.begin();
            if self.solve(&field) {
                return Some(field);
            }
            while self.may_work(limit) && self.loosen(&mut field) && !self.solve(&field) {}
        }
        None
    }

    fn begin(&mut self) {
        self.solver.restart(self.config.mines());
        let start = self.solver.facts.spot(self.start);
        self.solver.facts.settle(start, Kind::Safe);
    }

    /// Opens what logic proves safe, and tells whether that finishes the board.
    fn solve(&mut self, field: &Field) -> bool {
        if let Some(most) = self.config.difficulty.filter(|&most| most < Difficulty::Evil) {
            // A hard board is a medium one that is made harder, as a repair cannot count stalls.
            return difficulty::go_on(&mut self.solver, field, most.min(Difficulty::Medium)).is_some();
        }
        while self.is_wanted()
            && let Some(spot) = self.solver.next_safe()
        {
            let number = field.number(self.solver.facts.cell(spot));
            self.solver.facts.open(spot, number);
        }
        self.solver.facts.is_solved()
    }

    /// Changes the layout so that the solver can go on. `false` means that it must start again.
    fn loosen(&mut self, field: &mut Field) -> bool {
        let numbers = self.solver.facts.numbers_in_play().to_vec();
        self.solver.spend(numbers.len());
        let Some(number) = self.rng.pick(&numbers) else { return self.breach(field) };
        // A large board is stuck in many places at once; each pass over its numbers mends several.
        let more: Vec<Spot> = (0..numbers.len() / 60).filter_map(|_| self.rng.pick(&numbers)).collect();
        more.into_iter().chain([number]).all(|number| self.make_plain(field, number))
    }

    /// Makes the unknown neighbours of a number all mines or all safe, whichever moves fewer mines.
    fn make_plain(&mut self, field: &mut Field, number: Spot) -> bool {
        let facts = &self.solver.facts;
        let around: Vec<Spot> = facts.unknown_around(number).collect();
        let (mines, free): (Vec<Spot>, Vec<Spot>) =
            around.iter().partition(|&&spot| field.is_mine(facts.cell(spot)));
        let fill = free.len() < mines.len() || (free.len() == mines.len() && self.rng.below(2) == 0);
        let moved = if fill { free } else { mines };
        moved.into_iter().all(|spot| self.exchange(field, spot, &around))
    }

    /// Takes a mine out of the wall that shuts the last unknown squares in.
    fn breach(&mut self, field: &mut Field) -> bool {
        let facts = &self.solver.facts;
        let is_wall = |&spot: &Spot| facts.kind(spot) == Kind::Mine && facts.unknown_count(spot) > 0;
        let walls: Vec<Spot> = facts.spots().filter(is_wall).collect();
        self.solver.spend(self.config.grid.area() / 8);
        let Some(wall) = self.rng.pick(&walls) else { return false };
        self.exchange(field, wall, &[])
    }

    /// Flips `spot` and another square outside `spared`, so that the count of mines stays.
    fn exchange(&mut self, field: &mut Field, spot: Spot, spared: &[Spot]) -> bool {
        let Some(partner) = self.partner(field, spot, spared) else {
            *field = uniform(self.config, &self.clear, &mut self.rng);
            return false;
        };
        for spot in [spot, partner] {
            let cell = self.solver.facts.cell(spot);
            field.toggle(cell);
            self.solver.facts.amend(spot, field.is_mine(cell));
        }
        true
    }

    /// A square to trade with: if possible one that no number has seen, as that undoes no deduction.
    fn partner(&mut self, field: &Field, spot: Spot, spared: &[Spot]) -> Option<Spot> {
        let (facts, grid) = (&self.solver.facts, self.config.grid);
        let wants_mine = !field.is_mine(facts.cell(spot));
        let mut best = None;
        let mut tries = 0;
        while tries < 200 && best.is_none_or(|(rank, _)| rank < 2) {
            tries += 1;
            let cell = grid.cell(self.rng.below(grid.area()));
            let other = facts.spot(cell);
            if field.is_mine(cell) != wants_mine || self.clear.contains(&cell) || spared.contains(&other) {
                continue;
            }
            let unknown = facts.kind(other) == Kind::Unknown;
            let rank = u8::from(unknown) + u8::from(unknown && !facts.touches_number(other));
            best = best.filter(|&(held, _)| held >= rank).or(Some((rank, other)));
        }
        self.solver.spend(tries);
        best.map(|(_, other)| other)
    }
}
