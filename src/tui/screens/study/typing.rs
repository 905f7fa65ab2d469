//! What the player is typing.

use ratatui::layout::Rect;

use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::field::Field;
use crate::tui::widgets::layout::{inset, row};

#[derive(Default)]
pub(super) struct Typing {
    pub field: Field,
    pub note: Option<String>,
}

/// On the lower border of `panel`.
pub(super) fn draw_note(note: Option<String>, canvas: &mut Canvas, panel: Rect) {
    let Some(note) = note else { return };
    let border = inset(row(panel, panel.height.saturating_sub(1)));
    canvas.text(border, &format!(" {note} "), canvas.theme.alert().not_bold());
}
