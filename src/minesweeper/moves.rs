//! A click on a board, whether it comes from a mouse, a key or a replay.

use serde::{Deserialize, Serialize};

use super::Game;
use crate::grid::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Act {
    Open,
    Chord,
    Flag,
}

/// A click. It may have changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub act: Act,
    pub cell: Cell,
    /// Since the first square was opened.
    pub millis: u64,
}

impl Game {
    /// Whether `one` is only the right button going down for the chord that is `next`. The two count as one click.
    pub(crate) fn is_half_of_chord(&self, one: Move, next: Move) -> bool {
        let is_on_a_number = self.view().number(one.cell).is_some();
        (one.act, next.act) == (Act::Flag, Act::Chord) && is_on_a_number && one.cell.distance(next.cell) <= 1
    }

    /// Whether the move changed anything. A game with no mines yet takes only flags.
    pub(crate) fn make(&mut self, Move { act, cell, .. }: Move) -> bool {
        match act {
            Act::Open => self.field().is_some() && self.open(cell) == Ok(true),
            Act::Chord => self.chord(cell),
            Act::Flag => self.toggle_flag(cell),
        }
    }
}
