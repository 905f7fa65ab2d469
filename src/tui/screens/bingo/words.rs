//! What the game, its end and the popup all show.

use ratatui::layout::Rect;

use crate::bingo::Level;
use crate::session::bingo::{Shown, View};
use crate::text;
use crate::tui::widgets::canvas::Canvas;

/// What a cell shows.
pub(super) fn label(word: &Shown) -> String {
    word.term.as_ref().unwrap_or(&word.meaning).clone()
}

/// A word in full, as far as it may be shown.
pub(super) fn detail(word: &Shown) -> String {
    let term = word.term.as_deref().or(word.hint.as_deref());
    format!("{} = {}", term.unwrap_or("?"), word.meaning)
}

pub(super) fn header(view: &View, canvas: &mut Canvas, area: Rect) -> Rect {
    let score = text::line_score(view.boards.player.lines, view.boards.computer.lines);
    let goal = match view.setup.rules.lines() {
        1 => String::new(),
        lines => text::lines_needed(lines),
    };
    let opponent = match view.setup.level {
        Level::Peeker => text::against_peeker(),
        level => text::against(text::level(level)),
    };
    let title = format!("{}  {score}{goal}", text::bingo_short());
    canvas.header(area, &title, &format!("{opponent} · {}", text::seed(view.seed)))
}
