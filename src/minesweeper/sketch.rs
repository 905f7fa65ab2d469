//! A position with no mines under it, which can be changed to ask "what if".

use rustc_hash::FxHashSet;

use super::position::{self, Position};
use super::{Square, View};
use crate::grid::Cell;

#[derive(Clone, Copy)]
pub(crate) enum Edit {
    Square(Cell, Square),
    Mines(usize),
}

pub(crate) struct Sketch {
    view: View,
    flags: FxHashSet<Cell>,
    /// Each takes one edit back.
    undos: Vec<Edit>,
}

impl Sketch {
    pub fn new(Position { view, flags, .. }: Position) -> Self {
        Self { view, flags: flags.into_iter().collect(), undos: Vec::new() }
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn square(&self, cell: Cell) -> Square {
        Square::of_position(self.view.number(cell), self.flags.contains(&cell))
    }

    /// In reading order.
    pub fn flags(&self) -> Vec<Cell> {
        self.view.grid.cells().filter(|cell| self.flags.contains(cell)).collect()
    }

    pub fn is_edited(&self) -> bool {
        !self.undos.is_empty()
    }

    pub fn text(&self) -> String {
        position::write(&self.view, |cell| self.flags.contains(&cell))
    }

    /// The edit that puts a flag on `cell`, or takes it off.
    pub fn flagging(&self, cell: Cell) -> Edit {
        Edit::Square(cell, if self.square(cell) == Square::Flag { Square::Hidden } else { Square::Flag })
    }

    pub fn edit(&mut self, edit: Edit) {
        let undo = self.apply(edit);
        self.undos.push(undo);
    }

    /// Gives the edit that it took, if there was one to take back.
    pub fn undo(&mut self) -> Option<Edit> {
        let undo = self.undos.pop()?;
        self.apply(undo);
        Some(undo)
    }

    /// Gives the edit that takes it back.
    fn apply(&mut self, edit: Edit) -> Edit {
        match edit {
            Edit::Mines(count) => Edit::Mines(self.view.replace_mines(count)),
            Edit::Square(cell, square) => {
                let before = self.square(cell);
                self.view.set(cell, if let Square::Number(number) = square { Some(number) } else { None });
                self.flags.remove(&cell);
                self.flags.extend((square == Square::Flag).then_some(cell));
                Edit::Square(cell, before)
            }
        }
    }
}
