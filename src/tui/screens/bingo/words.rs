//! What the game, its end and the popup all show.

use ratatui::layout::Rect;

use crate::bingo::Level;
use crate::session::bingo::{Shown, View};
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
    let lang = canvas.lang;
    let score = lang.line_score(view.boards.player.lines, view.boards.computer.lines);
    let goal = match view.setup.rules.lines() {
        1 => String::new(),
        lines => lang.lines_needed(lines),
    };
    let opponent = match view.setup.level {
        Level::Peeker => lang.against_peeker(),
        level => lang.against(lang.level(level)),
    };
    let title = format!("{}  {score}{goal}", lang.bingo_short());
    canvas.header(area, &title, &format!("{opponent} · {}", lang.seed(view.seed)))
}
