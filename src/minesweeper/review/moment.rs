//! The points of a game that are worth a second look, and what there was to see at each.

use super::clicks::{Click, Effect};
use super::time::Timing;
use super::verdict::{Judged, Verdict, judge};
use crate::grid::Cell;
use crate::minesweeper::Game;
use crate::minesweeper::advice::prove_for_player;
use crate::minesweeper::drill::Rung;
use crate::minesweeper::moves::Move;
use crate::minesweeper::replay::Replay;
use crate::minesweeper::solver::proof::Proof;
use crate::minesweeper::solver::{Kind, Solver, analyze_deeply, analyze_without_guess};

/// A hesitation is thinking for at least so many of this player's usual clicks.
const HESITATION: u64 = 2;
const MOST_HESITATIONS: usize = 5;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Moment {
    /// A guess or a blunder.
    Risk(Judged),
    WrongFlag {
        place: usize,
    },
    Hesitation(Hesitation),
}

/// A long wait before a move that was certain.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hesitation {
    pub place: usize,
    pub square: Cell,
    pub rung: Rung,
    pub is_reduced: bool,
    pub millis: u64,
    /// What a click takes this player.
    pub usual: u64,
}

/// What opening every safe square first would have shown of a guessed one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hindsight {
    Safe,
    Mine,
    Unsettled,
}

/// It takes the whole board to work out, and so is found only when it is asked for.
#[derive(Default)]
pub(crate) struct Finding {
    /// Why the move's square was a mine or safe, or else why the nearest safe square was.
    pub proof: Option<Proof>,
    /// Where no square was safe, the solver's own guess, with its chance of a mine.
    pub best: Option<(Cell, f64)>,
    /// For a needless guess.
    pub hindsight: Option<Hindsight>,
}

impl Moment {
    pub fn place(self) -> usize {
        match self {
            Self::Risk(Judged { place, .. })
            | Self::WrongFlag { place }
            | Self::Hesitation(Hesitation { place, .. }) => place,
        }
    }

    /// The square that it is about. For a chord that is one of those opened, and not the number.
    pub fn square(self, replay: &Replay) -> Cell {
        match self {
            Self::Risk(Judged { square, .. }) | Self::Hesitation(Hesitation { square, .. }) => square,
            Self::WrongFlag { place } => replay.moves[place].cell,
        }
    }
}

/// In the order of the game.
pub(super) fn find(replay: &Replay, moves: &[Judged], clicks: &[Click], timing: &Timing) -> Vec<Moment> {
    let risks = moves.iter().filter(|judged| judged.verdict.is_risk()).map(|&judged| Moment::Risk(judged));
    let is_wrong_flag = |&place: &usize| {
        matches!(clicks[place].effect, Effect::Flagged { .. }) && !replay.field.is_mine(clicks[place].square)
    };
    let wrong_flags = (0..clicks.len()).filter(is_wrong_flag).map(|place| Moment::WrongFlag { place });
    let hesitations = longest_hesitations(clicks, timing).into_iter().map(Moment::Hesitation);
    let mut moments: Vec<Moment> = risks.chain(wrong_flags).chain(hesitations).collect();
    moments.sort_by_key(|moment| moment.place());
    moments
}

fn longest_hesitations(clicks: &[Click], timing: &Timing) -> Vec<Hesitation> {
    let hesitation = |place: usize| {
        let (Click { square, rung, is_reduced, .. }, split, usual) =
            (clicks[place], timing.moves[place], timing.usual);
        let found = Hesitation { place, square, rung: rung?, is_reduced, millis: split.millis(), usual };
        (split.thinking > HESITATION * usual).then_some(found)
    };
    let mut found: Vec<Hesitation> = (0..clicks.len()).filter_map(hesitation).collect();
    found.sort_by_key(|hesitation| std::cmp::Reverse(hesitation.millis));
    found.truncate(MOST_HESITATIONS);
    found
}

impl Finding {
    /// `game` stands as it did before the move that was `made`.
    pub fn of(game: &Game, made: Move, moment: Option<Moment>) -> Self {
        let square = match moment {
            Some(Moment::Risk(judged)) => return Self::of_risk(game, &judged),
            Some(Moment::Hesitation(hesitation)) => hesitation.square,
            _ => game.would_open(made).first().copied().unwrap_or(made.cell),
        };
        Self { proof: prove_first(game, &[square]), ..Self::default() }
    }

    fn of_risk(game: &Game, judged: &Judged) -> Self {
        let squares: Vec<Cell> =
            judged.wrong_flag.into_iter().chain([judged.square]).chain(judged.safe).collect();
        match judged.verdict {
            Verdict::Forced if judged.safe.is_some() => Self::default(),
            Verdict::Forced => Self { best: solvers_guess(game), ..Self::default() },
            Verdict::Needless => Self {
                proof: prove_first(game, &squares),
                best: None,
                hindsight: hindsight(game, judged.square),
            },
            _ => Self { proof: prove_first(game, &squares), ..Self::default() },
        }
    }

    /// The solver's guess, unless it is the one that was made.
    pub fn other_guess(&self, judged: &Judged) -> Option<(Cell, f64)> {
        self.best.filter(|&(best, _)| best != judged.square)
    }
}

/// Proves the first of `squares` that is certain.
fn prove_first(game: &Game, squares: &[Cell]) -> Option<Proof> {
    let analysis = analyze_without_guess(game.view()).ok()?;
    let &square = squares.iter().find(|&&square| analysis.is_safe(square) || analysis.is_mine(square))?;
    prove_for_player(game.view(), &analysis, &game.flags(), &[square], square)
}

fn solvers_guess(game: &Game) -> Option<(Cell, f64)> {
    let analysis = analyze_deeply(game.view()).ok()?;
    let best = analysis.best()?;
    Some((best, analysis.probability(best)?))
}

fn hindsight(game: &Game, square: Cell) -> Option<Hindsight> {
    let (field, mut view) = (game.field()?, game.view().clone());
    let mut solver = Solver::new(&view).ok()?;
    let spot = solver.facts.spot(square);
    while solver.facts.kind(spot) == Kind::Unknown
        && let Some(safe) = solver.next_safe()
    {
        let safe = solver.facts.cell(safe);
        view.set(safe, Some(field.number(safe)));
        solver.observe(&view, &[safe]);
    }
    Some(match solver.facts.kind(spot) {
        Kind::Unknown if !solver.facts.is_solved() => Hindsight::Unsettled,
        Kind::Unknown | Kind::Mine => Hindsight::Mine,
        _ => Hindsight::Safe,
    })
}

pub(crate) struct Loss {
    pub judged: Judged,
    pub finding: Finding,
    /// After a mistake, the nearest safe square that has no flag: a lost board crosses those out.
    pub safe: Option<Cell>,
}

/// Judges the last move of a lost game.
pub(crate) fn judge_loss(replay: &Replay) -> Option<Loss> {
    let (&last, before) = replay.moves.split_last()?;
    let game = replay.game_after(before.len());
    let mut solver = Solver::new(game.view()).ok()?;
    let judged = judge(&game, before.len(), last, &mut solver, usize::MAX)?;
    let unflagged = solver.nearest_safe(judged.square, |cell| !game.is_flagged(cell));
    let safe = if judged.verdict.is_mistake() { unflagged } else { None };
    Some(Loss { judged, finding: Finding::of(&game, last, Some(Moment::Risk(judged))), safe })
}
