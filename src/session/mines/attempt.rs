//! One position of a drill, from its first look to its proof. It shows no safe square before its end.

use std::time::Duration;

use crate::grid::{Cell, Grid, Offset};
use crate::minesweeper::Square;
use crate::minesweeper::drill::{Drill, Topic};
use crate::minesweeper::proof_cursor::ProofCursor;
use crate::minesweeper::solver::proof::Proof;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Solved,
    /// The player picked a certain mine.
    Mine(Cell),
    /// The player picked a square that cannot be known.
    Unsure(Cell),
    GivenUp,
}

pub(crate) struct Attempt {
    pub topic: Topic,
    drill: Drill,
    /// In the clock's ticks.
    began: Duration,
    found: Vec<Cell>,
    /// The player's own, as notes.
    flags: Vec<Cell>,
    ending: Option<(Ending, Duration)>,
    /// Why a square is safe, or why the one that was picked is a mine.
    proof: Proof,
    cursor: ProofCursor,
}

impl Attempt {
    pub(super) fn new(topic: Topic, drill: Drill, now: Duration) -> Self {
        Self {
            topic,
            proof: drill.proof.clone(),
            drill,
            began: now,
            found: Vec::new(),
            flags: Vec::new(),
            ending: None,
            cursor: ProofCursor::default(),
        }
    }

    /// How it ended, and how long it took.
    pub fn ending(&self) -> Option<(Ending, Duration)> {
        self.ending
    }

    /// Zero once it has ended.
    pub(super) fn running_for(&self, now: Duration) -> Duration {
        if self.ending.is_some() { Duration::ZERO } else { now - self.began }
    }

    /// The part of the board that is shown: its first square, and its size.
    pub fn window(&self) -> (Cell, Grid) {
        (self.drill.corner, self.drill.window)
    }

    pub fn centre(&self) -> Cell {
        self.drill.on_board(self.drill.window.centre())
    }

    /// The square at `offset` from another, within the window.
    pub fn beside(&self, from: Cell, offset: Offset) -> Cell {
        let in_window = self.drill.in_window(from).unwrap_or_default();
        self.drill.on_board(self.drill.window.step(in_window, offset))
    }

    pub fn square(&self, cell: Cell) -> Square {
        let is_noted = self.ending.is_none() && self.flags.contains(&cell);
        Square::of_position(self.drill.view.number(cell), is_noted || self.drill.flags.contains(&cell))
    }

    pub fn found(&self) -> &[Cell] {
        &self.found
    }

    pub fn left_to_find(&self) -> usize {
        self.drill.to_find - self.found.len()
    }

    /// `None` for a part of a board, about which the count says nothing.
    pub fn mines_left(&self) -> Option<usize> {
        let drill = &self.drill;
        (drill.window == drill.view.grid).then(|| drill.view.mines() - drill.flags.len())
    }

    /// The proof with its line in view, once it is shown.
    pub fn proof(&self) -> Option<(&Proof, usize)> {
        Some((&self.proof, self.cursor.line()?))
    }

    pub fn has_more_to_tell(&self) -> bool {
        self.proof().is_some_and(|(proof, line)| line + 1 < proof.lines().count())
    }

    pub(super) fn flag(&mut self, cell: Cell) {
        match self.flags.iter().position(|&flag| flag == cell) {
            Some(place) => _ = self.flags.remove(place),
            None => self.flags.push(cell),
        }
    }

    /// A square that is not certainly safe ends the attempt, and opens the proof.
    pub(super) fn pick(&mut self, cell: Cell, now: Duration) {
        if self.ending.is_some() || self.square(cell) != Square::Hidden || self.found.contains(&cell) {
            return;
        }
        if !self.drill.analysis.is_safe(cell) {
            self.end(
                if self.drill.analysis.is_mine(cell) { Ending::Mine(cell) } else { Ending::Unsure(cell) },
                now,
            );
            self.proof = self.drill.proof_against(cell);
            return self.explain(0, now);
        }
        self.found.push(cell);
        if self.left_to_find() == 0 {
            self.end(Ending::Solved, now);
        }
    }

    /// Steps through the proof. Before the end, that gives the attempt up.
    pub(super) fn explain(&mut self, by: isize, now: Duration) {
        self.end(Ending::GivenUp, now);
        self.cursor.step(by, self.proof.lines().count());
    }

    /// The first ending stands.
    fn end(&mut self, ending: Ending, now: Duration) {
        self.ending.get_or_insert((ending, now - self.began));
    }
}
