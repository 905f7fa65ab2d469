//! Draws a board, and the lines of text that go with it.

mod look;
pub(super) mod marks;
mod viewport;

pub(super) use viewport::Viewport;

use crossterm::event::KeyCode;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use crate::grid::{Cell, Grid};
use crate::minesweeper::Square;
use crate::minesweeper::advice::Advice;
use crate::tui::widgets::canvas::{Canvas, Target};
use crate::tui::widgets::layout::{after, below, inset, row};
use crate::tui::widgets::wrap::{width, wrap_within};
use marks::Marks;

pub(super) type Lines = Vec<(String, Style)>;

pub(super) struct Scene<'a> {
    pub grid: Grid,
    pub square: &'a dyn Fn(Cell) -> Square,
    pub cursor: Option<Cell>,
    pub chances: Option<&'a Advice>,
    pub marks: Marks,
}

/// The rows of the key bar. With one, an expert board fits whole in 23 rows.
pub(super) fn bar_rows(terminal: Rect) -> u16 {
    if terminal.height >= 24 && terminal.width < 150 { 2 } else { 1 }
}

pub(super) fn draw(scene: &Scene, viewport: &Viewport, canvas: &mut Canvas) {
    if viewport.has_frame {
        draw_frame(scene, viewport, canvas);
    }
    for (cell, place) in viewport.places() {
        let look = look::of(scene, cell, canvas.theme);
        let style = look.style(canvas.theme);
        canvas.fill(place, if place.height > 1 { style.not_underlined() } else { style });
        canvas.text(
            after(row(place, (place.height - 1) / 2), (place.width - width(&look.sign)) / 2),
            &look.sign,
            style,
        );
        canvas.target(place, Target::Cell(cell));
    }
}

/// A pause hides the squares.
pub(super) fn draw_paused(viewport: &Viewport, canvas: &mut Canvas) {
    let area = viewport.squares;
    if viewport.has_frame {
        canvas.frame(area.outer(Margin::new(1, 1)), "", canvas.theme.dim());
    }
    canvas.text_centred(row(area, area.height / 2), &canvas.lang.paused(), canvas.theme.accent());
    canvas.target(area, Target::Key(KeyCode::Enter));
}

/// On a board that scrolls: an arrow on each side that has more, and where the cursor is.
fn draw_frame(scene: &Scene, viewport: &Viewport, canvas: &mut Canvas) {
    let frame = viewport.squares.outer(Margin::new(1, 1));
    canvas.frame(frame, "", canvas.theme.dim());
    let (first, shown) = (viewport.first, viewport.shown);
    let style = canvas.theme.accent().not_dim();
    let [top, middle, bottom] = [0, frame.height / 2, frame.height - 1].map(|index| row(frame, index));
    let sign = |has_more: bool, sign: &'static str| if has_more { sign } else { "" };
    canvas.text_centred(top, sign(first.row > 0, "▴"), style);
    canvas.text_centred(bottom, sign(first.row + shown.height < scene.grid.height, "▾"), style);
    canvas.text(middle, sign(first.column > 0, "◂"), style);
    canvas.text_right(middle, sign(first.column + shown.width < scene.grid.width, "▸"), style);
    if shown != scene.grid
        && let Some(cursor) = scene.cursor
    {
        canvas.text_right(inset(bottom), &format!(" {},{} ", cursor.row, cursor.column), style);
    }
}

/// The first lines matter most: those that do not fit are left out.
pub(super) fn draw_text(lines: &Lines, viewport: &Viewport, canvas: &mut Canvas) {
    let mut room = viewport.text;
    room.width = room.width.min(if viewport.is_text_beside { 60 } else { u16::MAX });
    for (line, style) in lines {
        if viewport.is_text_beside {
            room = below(canvas.paragraph(room, line, *style), 1);
            continue;
        }
        for part in wrap_within(line, room.width, room.height) {
            canvas.text_centred(room, &part, *style);
            room = below(room, 1);
        }
    }
}
