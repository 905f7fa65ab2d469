//! Draws a Minesweeper game.

use ratatui::layout::Rect;

use super::{MinesScreen, look, status};
use crate::minesweeper::Status;
use crate::text;
use crate::tui::canvas::{Canvas, inset, row, split_bottom, split_left, split_top};
use crate::tui::keys::Action;
use crate::tui::wrap::{width, wrap_within};

const STATUS_ROWS: u16 = 3;

fn status_rows(area: Rect) -> u16 {
    if area.height >= 16 { STATUS_ROWS } else { 2 }
}

pub(super) fn board_area(area: Rect) -> Rect {
    split_bottom(split_top(area, 1).1, status_rows(area)).0
}

pub(super) fn game(screen: &MinesScreen, canvas: &mut Canvas, area: Rect) {
    let (game, theme) = (screen.game(), canvas.theme);
    let mines_left = if game.status() == Status::Won { 0 } else { game.mines_left() };
    let counters = text::mines_and_time(mines_left, screen.session.elapsed().as_secs());
    let is_given = game.field().is_some() && screen.session.id().is_none();
    let seed = if is_given { "MBF".into() } else { text::seed(screen.session.seed()) };
    canvas.header(
        area,
        &counters,
        &format!("{} · {} · {seed}", text::minesweeper(), text::board(game.config())),
    );
    let inner = canvas.frame(screen.viewport.frame, "", theme.dim());
    if screen.is_paused {
        canvas.text_centred(row(inner, inner.height / 2), &text::paused(), theme.accent());
        canvas.target(inner, Action::Pause);
    } else {
        squares(screen, canvas);
        scroll_marks(screen, canvas);
    }
    let below = inset(split_top(area, screen.viewport.frame.bottom() - area.y).1);
    let lines = status::lines(screen, theme).into_iter();
    let wrapped = lines.flat_map(|(line, style)| {
        wrap_within(&line, below.width, 2).into_iter().map(move |part| (part, style))
    });
    for ((line, style), place) in wrapped.zip(below.rows()) {
        canvas.text_centred(place, &line, style);
    }
}

fn squares(screen: &MinesScreen, canvas: &mut Canvas) {
    for (cell, place) in screen.viewport.squares() {
        let look = look::of(screen, cell, canvas.theme);
        let style = look.style(canvas.theme);
        canvas.fill(place, if place.height > 1 { style.not_underlined() } else { style });
        canvas.text(
            split_left(row(place, (place.height - 1) / 2), (place.width - width(&look.sign)) / 2).1,
            &look.sign,
            style,
        );
        canvas.target(place, Action::Click(cell));
    }
}

/// On a board that scrolls: an arrow on each side that has more, and where the cursor is.
fn scroll_marks(screen: &MinesScreen, canvas: &mut Canvas) {
    let (view, grid, style) =
        (&screen.viewport, screen.game().config().grid, canvas.theme.accent().not_dim());
    let (top, middle, bottom) =
        (row(view.frame, 0), row(view.frame, view.frame.height / 2), row(view.frame, view.frame.height - 1));
    let sign = |has_more: bool, sign: &'static str| if has_more { sign } else { "" };
    canvas.text_centred(top, sign(view.first.row > 0, "▴"), style);
    canvas.text_centred(bottom, sign(view.first.row + view.rows < grid.height, "▾"), style);
    canvas.text(middle, sign(view.first.column > 0, "◂"), style);
    canvas.text_right(middle, sign(view.first.column + view.columns < grid.width, "▸"), style);
    if view.rows * view.columns < grid.area() {
        canvas.text_right(inset(bottom), &format!(" {},{} ", screen.cursor.row, screen.cursor.column), style);
    }
}
