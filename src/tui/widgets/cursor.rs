//! The selected row of a list that scrolls.

use std::cell::Cell;
use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::{Canvas, Target};

#[derive(Default)]
pub(crate) struct Cursor {
    pub place: usize,
    /// It follows the selection as the list is drawn, which is when its height is known.
    first_shown: Cell<usize>,
}

impl Cursor {
    pub fn step(&mut self, rows: isize, len: usize) {
        self.place = self.place.saturating_add_signed(rows).min(len.saturating_sub(1));
    }

    /// The entries in view, each with its row.
    pub fn rows(&self, area: Rect, len: usize) -> impl Iterator<Item = (usize, Rect)> + use<> {
        self.window(area.height.into(), len).zip(area.rows())
    }

    fn window(&self, height: usize, len: usize) -> Range<usize> {
        let first = self
            .first_shown
            .get()
            .min(len.saturating_sub(height))
            .min(self.place)
            .max((self.place + 1).saturating_sub(height.max(1)));
        self.first_shown.set(first);
        first..len
    }

    /// Draws the pointer and the bar of one row, and returns the room for its text with the text's style.
    pub fn mark(&self, canvas: &mut Canvas, place: Rect, index: usize, has_focus: bool) -> (Rect, Style) {
        let is_selected = index == self.place;
        let style = if is_selected && has_focus { canvas.theme.banner() } else { canvas.theme.plain() };
        canvas.fill(place, style);
        canvas.target(place, Target::Row(index));
        (canvas.text(place, if is_selected { "▸ " } else { "  " }, style), style)
    }
}
