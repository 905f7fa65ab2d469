//! Judges each move of a game by what could be known when it was made.

mod clicks;
mod practice;
mod time;
mod verdict;

use std::sync::atomic::{AtomicBool, Ordering};

use super::advice::prove_for_player;
use super::moves::{Act, Move};
use super::replay::Replay;
use super::solver::proof::Proof;
use super::solver::{Solver, analyze_deeply, analyze_without_guess};
use super::{Analysis, Game, Status};
use crate::grid::Cell;

/// The squares of all the positions that are analysed in full. It allows a hundred guesses on the largest board.
const MAX_SQUARES: usize = 100_000_000;
const LONGEST_PAUSES: usize = 3;
const SHORTEST_PAUSE_MILLIS: u64 = 2000;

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
    /// For a forced guess, the solver's own, with its chance.
    pub best: Option<(Cell, f64)>,
    /// The flag on a safe square that let a chord open a mine.
    pub wrong_flag: Option<Cell>,
    pub is_fatal: bool,
    /// `false` past the solver's work limit.
    pub is_exact: bool,
}

impl Judged {
    /// The solver's guess, unless it is the one that was made.
    pub fn other_guess(&self) -> Option<Cell> {
        self.best.map(|(best, _)| best).filter(|&best| best != self.square)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Moment {
    /// A guess or a blunder.
    Risk(Judged),
    WrongFlag {
        place: usize,
    },
    Pause {
        place: usize,
        millis: u64,
    },
}

pub(crate) struct Review {
    pub moves: Vec<Judged>,
    /// In the order of the game.
    pub moments: Vec<Moment>,
    pub status: Status,
}

impl Moment {
    pub fn place(self) -> usize {
        match self {
            Self::Risk(Judged { place, .. }) | Self::WrongFlag { place } | Self::Pause { place, .. } => place,
        }
    }

    /// What there was to see in `game`, as it stood before the moment's move: why its square was a mine or safe, or
    /// else why another was safe.
    pub fn proof(self, game: &Game, made: Move) -> Option<Proof> {
        let analysis = analyze_without_guess(game.view()).ok()?;
        let square = match self {
            Self::Risk(Judged { wrong_flag: Some(flag), .. }) if analysis.is_safe(flag) => flag,
            Self::Risk(judged) => judged.square,
            _ => game.would_open(made).first().copied().unwrap_or(made.cell),
        };
        let is_the_point =
            analysis.is_safe(square) || matches!(self, Self::Risk(_)) && analysis.is_mine(square);
        let squares = match self {
            _ if is_the_point => &[square],
            Self::WrongFlag { .. } => return None,
            _ => analysis.safe(),
        };
        prove_for_player(game.view(), &analysis, &game.flags(), squares, square)
    }
}

impl Review {
    /// `None` if `is_abandoned` is set, or the game has too many guesses for its size.
    pub fn of(replay: &Replay, is_abandoned: &AtomicBool) -> Option<Self> {
        let mut game = Game::with_field(replay.field.clone());
        let mut solver = Solver::new(game.view()).ok()?;
        let mut review = Self { moves: Vec::new(), moments: Vec::new(), status: Status::Ready };
        let mut squares = 0;
        for (place, &one) in replay.moves.iter().enumerate() {
            let targets = game.would_open(one);
            let is_plain =
                game.status() == Status::Ready || targets.iter().all(|&cell| solver.is_plainly_safe(cell));
            squares += if is_plain { 0 } else { replay.field.grid.area().max(2000) };
            if squares > MAX_SQUARES || is_abandoned.load(Ordering::Relaxed) {
                return None;
            }
            let analysis = if is_plain { None } else { Some(analyze_deeply(game.view()).ok()?) };
            review.moves.extend(judge(&game, place, one, &targets, analysis.as_ref()));
            let opened = game.opened().len();
            if game.make(one)
                && one.act == Act::Flag
                && game.is_flagged(one.cell)
                && !replay.field.is_mine(one.cell)
            {
                review.moments.push(Moment::WrongFlag { place });
            }
            solver.observe(game.view(), &game.opened()[opened..]);
        }
        review.status = game.status();
        review.gather_moments(replay);
        Some(review)
    }

    fn gather_moments(&mut self, replay: &Replay) {
        self.moments
            .extend(self.moves.iter().filter(|judged| judged.verdict.is_risk()).copied().map(Moment::Risk));
        let gaps = replay
            .moves
            .windows(2)
            .zip(1..)
            .map(|(pair, place)| (pair[1].millis.saturating_sub(pair[0].millis), place));
        let mut gaps: Vec<(u64, usize)> = gaps.collect();
        gaps.sort_unstable();
        let least = gaps.get(gaps.len() / 2).map_or(0, |median| 3 * median.0).max(SHORTEST_PAUSE_MILLIS);
        let longest = gaps.into_iter().rev().take(LONGEST_PAUSES).filter(|&(millis, _)| millis >= least);
        self.moments.extend(longest.map(|(millis, place)| Moment::Pause { place, millis }));
        self.moments.sort_by_key(|moment| moment.place());
        self.moments.dedup_by_key(|moment| moment.place());
    }

    pub fn count(&self, verdict: Verdict) -> usize {
        self.moves.iter().filter(|judged| judged.verdict == verdict).count()
    }

    /// The chance of surviving the guesses that were made, blunders apart.
    pub fn luck(&self) -> f64 {
        self.moves
            .iter()
            .filter(|judged| judged.verdict != Verdict::Blunder)
            .map(|judged| 1.0 - judged.chance)
            .product()
    }
}

impl Verdict {
    pub fn is_risk(self) -> bool {
        matches!(self, Self::Forced | Self::Needless | Self::Blunder)
    }
}

pub(crate) struct Loss {
    pub judged: Judged,
    /// The nearest square that was certainly safe, other than one with a flag.
    pub safe: Option<Cell>,
}

/// Judges the last move of a lost game.
pub(crate) fn judge_loss(replay: &Replay) -> Option<Loss> {
    let (&last, before) = replay.moves.split_last()?;
    let game = replay.game_after(before.len());
    let analysis = analyze_deeply(game.view()).ok()?;
    let judged = judge(&game, before.len(), last, &game.would_open(last), Some(&analysis))?;
    let unflagged = analysis.safe().iter().copied().filter(|&cell| !game.is_flagged(cell));
    Some(Loss { judged, safe: unflagged.min_by_key(|cell| cell.distance(judged.square)) })
}

/// With no `analysis`, the targets are known to be safe.
fn judge(
    game: &Game,
    place: usize,
    one: Move,
    targets: &[Cell],
    analysis: Option<&Analysis>,
) -> Option<Judged> {
    let is_mine = |cell: Cell| game.field().is_some_and(|field| field.is_mine(cell));
    let risk = |cell: Cell| analysis.and_then(|analysis| analysis.probability(cell)).unwrap_or(0.0);
    let square = targets
        .iter()
        .copied()
        .max_by(|&a, &b| risk(a).total_cmp(&risk(b)).then(is_mine(a).cmp(&is_mine(b))))?;
    let verdict = match analysis {
        _ if game.status() == Status::Ready => Verdict::First,
        None => Verdict::Proved,
        Some(analysis) if targets.iter().all(|&cell| analysis.is_safe(cell)) => Verdict::Proved,
        Some(analysis) if analysis.is_mine(square) => Verdict::Blunder,
        Some(analysis) if analysis.safe().is_empty() => Verdict::Forced,
        Some(_) => Verdict::Needless,
    };
    let best = if verdict == Verdict::Forced { analysis.and_then(Analysis::best) } else { None };
    let is_wrong_flag = |&cell: &Cell| game.is_flagged(cell) && !is_mine(cell);
    let mut around = game.config().grid.neighbours(one.cell);
    Some(Judged {
        place,
        verdict,
        square,
        chance: if verdict.is_risk() { risk(square) } else { 0.0 },
        best: best.map(|best| (best, risk(best))),
        wrong_flag: if one.act == Act::Chord { around.find(is_wrong_flag) } else { None },
        is_fatal: targets.iter().any(|&cell| is_mine(cell)),
        is_exact: analysis.is_none_or(Analysis::is_exact),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::minesweeper::{Field, Preset};

    fn played(preset: Preset, seed: u64, moves: &[(Act, usize, usize)]) -> Replay {
        let moves: Vec<Move> = moves
            .iter()
            .map(|&(act, row, column)| Move { act, cell: Cell::new(row, column), millis: 0 })
            .collect();
        Replay::new(Field::generate(preset.into(), Some(moves[0].cell), seed).unwrap(), moves, 0)
    }

    #[test]
    fn a_certain_mine_is_a_blunder_and_no_guess() {
        let replay = played(Preset::Beginner, 65, &[(Act::Open, 0, 0), (Act::Open, 2, 0)]);
        let review = Review::of(&replay, &AtomicBool::new(false)).unwrap();
        assert_eq!(
            review.moves.iter().map(|judged| judged.verdict).collect::<Vec<_>>(),
            [Verdict::First, Verdict::Blunder]
        );
        let proof = review.moments[0].proof(&replay.game_after(1), replay.moves[1]).unwrap();
        assert!(proof.steps.last().unwrap().mines.contains(&Cell::new(2, 0)));
    }

    #[test]
    fn a_chord_on_a_wrong_flag_blames_the_flag() {
        let replay =
            played(Preset::Expert, 5, &[(Act::Open, 8, 15), (Act::Flag, 7, 13), (Act::Chord, 8, 14)]);
        assert_eq!(judge_loss(&replay).unwrap().judged.wrong_flag, Some(Cell::new(7, 13)));
        let review = Review::of(&replay, &AtomicBool::new(false)).unwrap();
        assert!(matches!(
            review.moments[..],
            [Moment::WrongFlag { place: 1 }, Moment::Risk(Judged { is_fatal: true, .. })]
        ));
    }

    #[test]
    fn a_guess_that_is_survived_is_needless_if_a_square_was_safe_and_counts_as_luck() {
        let field = Field::with_mines(7, 1, &[Cell::new(0, 1), Cell::new(0, 6)]).unwrap();
        let moves = [(0, 0), (2, 100), (5, 9000), (3, 9100), (4, 9200)];
        let moves =
            moves.map(|(column, millis)| Move { act: Act::Open, cell: Cell::new(0, column), millis }).into();
        let review = Review::of(&Replay::new(field, moves, 9200), &AtomicBool::new(false)).unwrap();
        let verdicts: Vec<Verdict> = review.moves.iter().map(|judged| judged.verdict).collect();
        assert_eq!(verdicts, [Verdict::First, Verdict::Forced, Verdict::Needless, Verdict::Proved]);
        assert!((review.luck() - 4.0 / 5.0 * 2.0 / 3.0).abs() < 1e-9 && review.status == Status::Won);
    }
}
