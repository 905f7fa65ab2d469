//! The mouse over a board.

use crate::grid::Cell;
use crate::minesweeper::mouse::Hand;
use crate::minesweeper::moves::Act;
use crate::tui::widgets::screen::Gesture;

#[derive(Default)]
pub(super) struct Pointer {
    hand: Hand,
    /// Where the last button went down.
    pressed: Option<Cell>,
    over: Option<Cell>,
}

impl Pointer {
    /// `cell` is `None` off the board.
    pub fn take(&mut self, gesture: Gesture, cell: Option<Cell>) -> Option<(Act, Cell)> {
        self.over = cell;
        let act = match gesture {
            Gesture::Down(button) => {
                self.pressed = cell;
                self.hand.press(button)
            }
            Gesture::Up(button) => self.hand.release(button),
            Gesture::Drag => None,
        };
        self.aimed(act?)
    }

    /// What a release would do, and where.
    pub fn pending(&self) -> Option<(Act, Cell)> {
        self.aimed(self.hand.pending()?)
    }

    /// Dragging off a square cancels its opening. A chord follows the pointer, as the 1.5 click needs.
    fn aimed(&self, act: Act) -> Option<(Act, Cell)> {
        let cell = self.over.filter(|&cell| act == Act::Chord || self.pressed == Some(cell))?;
        Some((act, cell))
    }
}
