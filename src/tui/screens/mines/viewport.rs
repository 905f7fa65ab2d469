//! Which squares are on screen, and where.

use ratatui::layout::Rect;

use crate::grid::{Cell, Grid};
use crate::tui::widgets::layout::centred;

/// A square is twice as wide as it is high, in characters, which looks square.
const MAX_SCALE: u16 = 3;
/// The cursor stays this far from the edge of a board that scrolls.
const LEAD: usize = 2;

#[derive(Default)]
pub(super) struct Viewport {
    /// The board with its border.
    pub frame: Rect,
    scale: u16,
    pub first: Cell,
    pub rows: usize,
    pub columns: usize,
}

impl Viewport {
    pub fn fit(&mut self, area: Rect, grid: Grid, cursor: Cell) {
        let (width, height) = (area.width.saturating_sub(2) / 2, area.height.saturating_sub(2));
        self.scale = (width / grid.width as u16).min(height / grid.height as u16).clamp(1, MAX_SCALE);
        self.columns = grid.width.min((width / self.scale).into());
        self.rows = grid.height.min((height / self.scale).into());
        self.frame =
            centred(area, self.columns as u16 * 2 * self.scale + 2, self.rows as u16 * self.scale + 2);
        self.first = Cell::new(
            follow(self.first.row, cursor.row, self.rows, grid.height),
            follow(self.first.column, cursor.column, self.columns, grid.width),
        );
    }

    /// The squares on screen, with their places.
    pub fn squares(&self) -> impl Iterator<Item = (Cell, Rect)> {
        Grid { width: self.columns, height: self.rows }.cells().map(|shown| {
            let (x, y) = (shown.column as u16 * 2 * self.scale, shown.row as u16 * self.scale);
            let place = Rect::new(self.frame.x + 1 + x, self.frame.y + 1 + y, 2 * self.scale, self.scale);
            (Cell::new(self.first.row + shown.row, self.first.column + shown.column), place)
        })
    }
}

/// The first square shown, moved as little as keeps the cursor in view.
fn follow(first: usize, cursor: usize, shown: usize, all: usize) -> usize {
    let lead = LEAD.min(shown.saturating_sub(1) / 2);
    first.max((cursor + lead + 1).saturating_sub(shown)).min(cursor.saturating_sub(lead)).min(all - shown)
}
