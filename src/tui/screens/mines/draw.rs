//! Draws a Minesweeper game.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::table::Table;
use super::viewport::Viewport;
use super::{look, status};
use crate::text;
use crate::tui::widgets::canvas::{Canvas, Target};
use crate::tui::widgets::layout::{Fill, Length, after, below, inset, row, rows};
use crate::tui::widgets::wrap::{width, wrap_within};

pub(super) fn board_area(area: Rect) -> Rect {
    let status_rows = if area.height >= 16 { 3 } else { 2 };
    let [_, board, _] = rows(area, [Length(1), Fill(1), Length(status_rows)]);
    board
}

pub(super) fn game(table: &Table, viewport: &Viewport, canvas: &mut Canvas, area: Rect) {
    let view = table.view();
    let theme = canvas.theme;
    let counters = text::mines_and_time(view.mines_left(), view.elapsed.as_secs());
    let seed = view.seed().map_or_else(|| "MBF".to_owned(), text::seed);
    canvas.header(
        area,
        &counters,
        &format!("{} · {} · {seed}", text::minesweeper(), text::board(view.config())),
    );
    let inner = canvas.frame(viewport.frame, "", theme.dim());
    if table.is_paused {
        canvas.text_centred(row(inner, inner.height / 2), &text::paused(), theme.accent());
        canvas.target(inner, Target::Key(KeyCode::Enter));
    } else {
        squares(table, viewport, canvas);
        scroll_marks(table, viewport, canvas);
    }
    let below = inset(below(area, viewport.frame.bottom() - area.y));
    let lines = status::lines(table, theme).into_iter();
    let wrapped = lines.flat_map(|(line, style)| {
        wrap_within(&line, below.width, 2).into_iter().map(move |part| (part, style))
    });
    for ((line, style), place) in wrapped.zip(below.rows()) {
        canvas.text_centred(place, &line, style);
    }
}

fn squares(table: &Table, viewport: &Viewport, canvas: &mut Canvas) {
    for (cell, place) in viewport.squares() {
        let look = look::of(table, cell, canvas.theme);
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

/// On a board that scrolls: an arrow on each side that has more, and where the cursor is.
fn scroll_marks(table: &Table, view: &Viewport, canvas: &mut Canvas) {
    let grid = table.view().config().grid;
    let style = canvas.theme.accent().not_dim();
    let [top, middle, bottom] =
        [0, view.frame.height / 2, view.frame.height - 1].map(|index| row(view.frame, index));
    let sign = |has_more: bool, sign: &'static str| if has_more { sign } else { "" };
    canvas.text_centred(top, sign(view.first.row > 0, "▴"), style);
    canvas.text_centred(bottom, sign(view.first.row + view.rows < grid.height, "▾"), style);
    canvas.text(middle, sign(view.first.column > 0, "◂"), style);
    canvas.text_right(middle, sign(view.first.column + view.columns < grid.width, "▸"), style);
    if view.rows * view.columns < grid.area() {
        canvas.text_right(inset(bottom), &format!(" {},{} ", table.cursor.row, table.cursor.column), style);
    }
}
