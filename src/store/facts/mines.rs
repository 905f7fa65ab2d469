//! The stored forms of a replay and of a drill's answer.

use serde::{Deserialize, Serialize};

use crate::calendar::Day;
use crate::minesweeper::drill::Topic;
use crate::minesweeper::moves::{Act, Move};
use crate::minesweeper::replay::Replay;
use crate::minesweeper::{Config, Field};

/// A game's mines and its timed moves. Squares go by their place in reading order.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct StoredReplay {
    width: usize,
    height: usize,
    mines: Vec<usize>,
    moves: Vec<(Act, usize, u64)>,
    millis: u64,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct DrillAnswer {
    pub topic: Topic,
    pub is_right: bool,
    pub millis: u32,
    pub day: Day,
}

impl StoredReplay {
    pub fn of(replay: &Replay) -> Self {
        let grid = replay.field.grid;
        Self {
            width: grid.width,
            height: grid.height,
            mines: replay.field.mines().map(|mine| grid.index(mine)).collect(),
            moves: replay.moves.iter().map(|one| (one.act, grid.index(one.cell), one.millis)).collect(),
            millis: replay.millis,
        }
    }

    /// `None` if it has a square outside its board.
    pub fn unpack(&self) -> Option<Replay> {
        let grid = Config::new(self.width, self.height, 0).ok()?.grid;
        let mines: Vec<_> = self.mines.iter().map(|&index| grid.cell(index)).collect();
        let moves: Vec<Move> = self
            .moves
            .iter()
            .map(|&(act, index, millis)| Move { act, cell: grid.cell(index), millis })
            .collect();
        if !moves.iter().all(|one| grid.contains(one.cell)) {
            return None;
        }
        let field = Field::with_mines(grid.width, grid.height, &mines).ok()?;
        Some(Replay::new(field, moves, self.millis))
    }
}
