//! Small positions in which the safe squares are to be found.

use std::sync::atomic::{AtomicBool, Ordering};

use super::advice::prove_for_player;
use super::solver::proof::{Insight, Proof, Reason, Rule};
use super::solver::{Kind, Solver};
use super::{Analysis, Config, Game, Status, View};
use crate::grid::{Cell, Grid};
use crate::seed::{self, Rng, Stream};

const MOST_TO_FIND: usize = 3;
const MOST_LINES: usize = 7;
/// The rarest rung turns up on about one board in a few hundred.
const TRIES: u64 = 50_000;
/// The most of a board that a drill shows, which fits 80×24.
const WINDOW: Grid = Grid { width: 16, height: 14 };

/// From the easiest up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Rung {
    Single,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    Reduced,
    /// Two numbers in a shape that has no name.
    Pair,
    Chain,
    Count,
}

/// What an answer is filed under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Topic {
    Rung(Rung),
    /// A move of a stored game.
    Mistake {
        game: i64,
        place: usize,
    },
}

impl Rung {
    pub const ALL: [Self; 9] = [
        Self::Single,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Reduced,
        Self::Pair,
        Self::Chain,
        Self::Count,
    ];

    /// On the command line, and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Single => "single",
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
            Self::Reduced => "reduced",
            Self::Pair => "pair",
            Self::Chain => "chain",
            Self::Count => "count",
        }
    }

    /// A pattern keeps its name when it shows only less known mines.
    pub fn of(insight: Insight) -> Self {
        match (insight.rule, insight.pattern.map(|pattern| pattern.name)) {
            (Rule::Single, _) => Self::Single,
            (Rule::Chain, _) => Self::Chain,
            (Rule::Count, _) => Self::Count,
            (Rule::Pair, None) => Self::Pair,
            (Rule::Pair, Some("1-1")) => Self::OneOne,
            (Rule::Pair, Some("1-2")) => Self::OneTwo,
            (Rule::Pair, Some("1-2-1")) => Self::OneTwoOne,
            (Rule::Pair, Some(_)) => Self::OneTwoTwoOne,
        }
    }
}

/// Which positions stand for a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Forms {
    /// Those whose numbers read as its name does.
    Plain,
    /// Those less known mines too, as they come in a game.
    Any,
}

pub(crate) struct Drill {
    pub view: View,
    /// All of them are right.
    pub flags: Vec<Cell>,
    /// The part of the board that is shown: its first square, and its size.
    pub corner: Cell,
    pub window: Grid,
    /// Any safe squares will do.
    pub to_find: usize,
    pub proof: Proof,
    pub analysis: Analysis,
}

impl Drill {
    /// Plays small boards until one comes to a position whose simplest proof is of that rung.
    pub fn generate(rung: Rung, forms: Forms, seed: u64, is_abandoned: &AtomicBool) -> Option<Self> {
        let mut tries = (0..TRIES).take_while(|_| !is_abandoned.load(Ordering::Relaxed));
        tries.find_map(|attempt| Self::from_game(rung, forms, seed::nth(seed, attempt)))
    }

    fn from_game(rung: Rung, forms: Forms, seed: u64) -> Option<Self> {
        let mut rng = Rng::new(seed, Stream::Order);
        let config = Config::new(8, 7, if rung == Rung::Single { 9 } else { 11 }).ok()?;
        let mut game = Game::new(config, seed);
        game.open(config.grid.cell(rng.below(config.grid.area()))).ok()?;
        let mut solver = Solver::new(game.view()).ok()?;
        while game.status() == Status::Playing {
            let single = if rung == Rung::Single { None } else { solver.facts.take_safe() };
            let is_flagged = |&cell: &Cell| solver.facts.kind(solver.facts.spot(cell)) == Kind::Mine;
            let found = single.is_none().then(|| {
                Self::of(game.view().clone(), config.grid.cells().filter(is_flagged).collect(), None)
            });
            if let Some(drill) = found.flatten().and_then(|drill| drill.teaching(rung, forms)) {
                return Some(drill);
            }
            if rung == Rung::Single {
                return None;
            }
            let next = single.or_else(|| solver.next_safe())?;
            let opened = game.opened().len();
            game.open(solver.facts.cell(next)).ok()?;
            solver.observe(game.view(), &game.opened()[opened..]);
        }
        None
    }

    /// With a proof of the square that the rung's lesson names. `None` if it is no short case of that rung.
    fn teaching(mut self, rung: Rung, forms: Forms) -> Option<Self> {
        if matches!(rung, Rung::OneTwoOne | Rung::OneTwoTwoOne) && self.is_case_of(rung, forms) {
            let square = self.lesson_square(rung)?;
            self.proof = prove_for_player(&self.view, &self.analysis, &self.flags, &[square], square)?;
            self.to_find = self.proof.steps.last()?.safe.len().min(MOST_TO_FIND);
        }
        self.is_case_of(rung, forms).then_some(self)
    }

    fn is_case_of(&self, rung: Rung, forms: Forms) -> bool {
        let insight = Insight::of(&self.proof.steps);
        let is_reduced = insight.pattern.is_some_and(|pattern| pattern.is_reduced);
        let fits = match rung {
            Rung::Reduced => is_reduced,
            _ => Rung::of(insight) == rung && (forms == Forms::Any || !is_reduced),
        };
        fits && self.proof.lines().count() <= MOST_LINES
    }

    /// The square beside the 2 of a 1-2-1, or beside a 1 of a 1-2-2-1.
    fn lesson_square(&self, rung: Rung) -> Option<Cell> {
        let (line, _) = self.proof.lines().filter(|(_, pattern)| pattern.is_some()).last()?;
        let Reason::Pair(two, one) = line.reason else { return None };
        let number = if rung == Rung::OneTwoOne { two.cell } else { one.cell };
        let is_beside = |square: &Cell| square.row == number.row || square.column == number.column;
        line.shaded.iter().copied().filter(is_beside).find(|&square| self.analysis.is_safe(square))
    }

    /// `None` if no square is safe.
    fn of(view: View, flags: Vec<Cell>, near: Option<Cell>) -> Option<Self> {
        let analysis = super::solver::analyze_without_guess(&view).ok()?;
        let proof =
            prove_for_player(&view, &analysis, &flags, analysis.safe(), near.unwrap_or(view.grid.centre()))?;
        let flags = flags.into_iter().filter(|&flag| analysis.is_mine(flag)).collect();
        let to_find = proof.steps.last()?.safe.len().min(MOST_TO_FIND);
        Some(Self { corner: Cell::new(0, 0), window: view.grid, view, flags, to_find, proof, analysis })
    }

    /// The surroundings of a mistake at `cell`, in one of the eight ways to turn and mirror a board. `None` if what
    /// was missed does not fit a window.
    pub fn of_mistake(game: &Game, cell: Cell, way: usize) -> Option<Self> {
        let grid = game.config().grid;
        let turn = |Cell { row, column }: Cell| {
            let row = if way & 1 == 0 { row } else { grid.height - 1 - row };
            let column = if way & 2 == 0 { column } else { grid.width - 1 - column };
            if way & 4 == 0 { Cell::new(row, column) } else { Cell::new(column, row) }
        };
        let (width, height) =
            if way & 4 == 0 { (grid.width, grid.height) } else { (grid.height, grid.width) };
        let mut view = View::new(Config::new(width, height, game.config().mines()).ok()?);
        grid.cells().for_each(|cell| view.set(turn(cell), game.view().number(cell)));
        let mut drill = Self::of(view, game.flags().into_iter().map(turn).collect(), Some(turn(cell)))?;
        if !drill.proof.uses_count() {
            drill.narrow();
        }
        (drill.window.width <= WINDOW.width && drill.window.height <= WINDOW.height).then_some(drill)
    }

    fn narrow(&mut self) {
        let numbers = self.proof.steps.iter().flat_map(|step| &step.numbers);
        let around: Vec<Cell> = numbers.flat_map(|&number| self.view.grid.within(number, 2)).collect();
        let span = |side: fn(&Cell) -> usize| {
            (around.iter().map(side).min().unwrap_or(0), around.iter().map(side).max().unwrap_or(0))
        };
        let ((top, bottom), (left, right)) = (span(|cell| cell.row), span(|cell| cell.column));
        self.corner = Cell::new(top, left);
        self.window = Grid { width: right - left + 1, height: bottom - top + 1 };
    }

    pub fn on_board(&self, in_window: Cell) -> Cell {
        Cell::new(self.corner.row + in_window.row, self.corner.column + in_window.column)
    }

    pub fn in_window(&self, cell: Cell) -> Option<Cell> {
        let shifted =
            Cell::new(cell.row.checked_sub(self.corner.row)?, cell.column.checked_sub(self.corner.column)?);
        self.window.contains(shifted).then_some(shifted)
    }

    /// Why `cell` was a wrong answer, if it is a certain mine. Otherwise it is why another square is safe.
    pub fn proof_against(&self, cell: Cell) -> Proof {
        let of_mine = self
            .analysis
            .is_mine(cell)
            .then(|| prove_for_player(&self.view, &self.analysis, &self.flags, &[cell], cell));
        let is_in_view = |proof: &Proof| {
            proof.steps.iter().flat_map(|step| &step.numbers).all(|&number| self.in_window(number).is_some())
        };
        of_mine.flatten().filter(is_in_view).unwrap_or_else(|| self.proof.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_rung_has_fresh_positions_with_enough_safe_squares() {
        for rung in Rung::ALL {
            let [first, second] = [1, 2]
                .map(|seed| Drill::generate(rung, Forms::Plain, seed, &AtomicBool::new(false)).unwrap());
            assert_ne!(first.view, second.view);
            assert!((1..=first.analysis.safe().len()).contains(&first.to_find), "{rung:?}");
        }
    }

    #[test]
    fn the_long_patterns_prove_the_square_that_their_lesson_names() {
        for (rung, shown) in [(Rung::OneTwoOne, 2), (Rung::OneTwoTwoOne, 1)] {
            for seed in 0..20 {
                let drill = Drill::generate(rung, Forms::Plain, seed, &AtomicBool::new(false)).unwrap();
                let Cell { row, column } = drill.proof.square;
                let facing = |cell: &Cell| cell.row == row || cell.column == column;
                let mut beside = drill.view.grid.neighbours(drill.proof.square).filter(facing);
                assert!(beside.any(|cell| drill.view.number(cell) == Some(shown)), "{rung:?} {seed}");
            }
        }
    }

    #[test]
    fn a_mistake_is_turned_and_mirrored_and_stays_solvable() {
        let mut game = Game::new(crate::minesweeper::Preset::Expert.into(), 5);
        game.open(Cell::new(8, 15)).unwrap();
        let drills: Vec<Drill> =
            (0..8).map(|way| Drill::of_mistake(&game, Cell::new(7, 13), way).unwrap()).collect();
        for (way, drill) in drills.iter().enumerate() {
            assert!(
                drill.analysis.is_safe(drill.proof.square)
                    && drills[..way].iter().all(|other| other.view != drill.view)
            );
        }
    }
}
