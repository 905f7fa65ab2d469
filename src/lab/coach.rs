//! The coach's work, for the benchmark to time. `docs/benchmarks.md` has the results.

use std::sync::atomic::AtomicBool;

use crate::grid::Cell;
use crate::minesweeper::difficulty::Difficulty;
use crate::minesweeper::drill::{Drill, Forms, Rung};
use crate::minesweeper::moves::{Act, Move};
use crate::minesweeper::odds::Odds;
use crate::minesweeper::replay::Replay;
use crate::minesweeper::review::{Finding, Moment, Review};
use crate::minesweeper::solver::proof::{self, Goal};
use crate::minesweeper::{Analysis, Config, Field, View};

/// The hardest rule of the simplest proof, from 0 for a single number.
pub fn prove(view: &View, analysis: &Analysis, near: Cell) -> Option<usize> {
    let goal = Goal { squares: analysis.safe(), are_mines: false, near, given: &[] };
    proof::prove(view, &goal).map(|proof| proof.hardest_rule() as usize)
}

/// Whether a board was found. `grade` counts from 0 for easy.
pub fn graded_board(config: Config, grade: usize, start: Cell, seed: u64) -> bool {
    Field::generate(config.with_difficulty(Some(Difficulty::ALL[grade])), Some(start), seed).is_ok()
}

/// The moments of a game in which these squares were opened.
pub fn review(field: &Field, opened: &[Cell]) -> usize {
    Review::whole(&replay(field, opened)).moments.len()
}

/// The same review, with a look into each moment. It gives the number that have a proof.
pub fn review_in_full(field: &Field, opened: &[Cell]) -> usize {
    let replay = replay(field, opened);
    let look = |moment: Moment| {
        Finding::of(&replay.game_after(moment.place()), replay.moves[moment.place()], Some(moment))
    };
    Review::whole(&replay).moments.into_iter().filter_map(|moment| look(moment).proof).count()
}

/// Whether the chance of winning was found over the course of such a game.
pub fn odds(field: &Field, opened: &[Cell]) -> bool {
    Odds::of(&replay(field, opened), &AtomicBool::new(false)).is_some()
}

/// Every tenth move is a hesitation.
fn replay(field: &Field, opened: &[Cell]) -> Replay {
    let millis = |place: usize| (200 * place + place / 10 * 1000) as u64;
    let moves =
        opened.iter().enumerate().map(|(place, &cell)| Move { act: Act::Open, cell, millis: millis(place) });
    Replay::new(field.clone(), moves.collect(), millis(opened.len()))
}

/// Whether a position was found. `rung` counts from 0.
pub fn drill(rung: usize, seed: u64) -> bool {
    Drill::generate(Rung::ALL[rung], Forms::Plain, seed, &AtomicBool::new(false)).is_some()
}
