//! Draws the chance of winning over the course of a game.

use ratatui::layout::Rect;
use ratatui::widgets::Sparkline;

use crate::minesweeper::odds::Odds;
use crate::minesweeper::solver::WinChance;
use crate::tui::widgets::canvas::{Canvas, Target};
use crate::tui::widgets::layout::{after, below, row};

const LABEL_WIDTH: u16 = 13;

/// `made` of the game's `moves` are on the board. A click on a column gives a `Row` with its number of moves.
pub(super) fn draw(canvas: &mut Canvas, area: Rect, odds: &Odds, made: usize, moves: usize) {
    let lang = canvas.lang;
    if area.is_empty() {
        return;
    }
    let theme = canvas.theme;
    let beside_title = canvas.text(area, &lang.odds_title(), theme.dim());
    let (figure, chart) = match area.height {
        ..=2 => (row(area, 1), after(area, LABEL_WIDTH)),
        _ => (after(beside_title, 1), below(area, 1)),
    };
    canvas.text(
        figure,
        &odds.after(made).map_or_else(|| lang.odds_unknown(), |win| lang.win_chance(win)),
        theme.plain().bold(),
    );
    // A column shows the last of its positions, so that the game's end is always there.
    let width = usize::from(chart.width);
    let places: Vec<usize> = (1..=width).map(|column| (column * moves).div_ceil(width)).collect();
    let bars = places.iter().map(|&place| eighths(odds.after(place), chart.height));
    canvas.widget(chart, Sparkline::default().data(bars).max(u64::from(chart.height) * 8).style(theme.dim()));
    let column = |index: usize| Rect { x: chart.x + index as u16, width: 1, ..chart };
    for (index, &place) in places.iter().enumerate() {
        canvas.target(column(index), Target::Row(place));
    }
    if made < moves
        && let Some(now) = places.iter().position(|&place| place >= made)
    {
        for spot in column(now).rows() {
            canvas.text(spot, "┃", theme.accent().not_dim());
        }
    }
}

/// A bar's height. Only a certain win fills its column, and only a loss leaves it empty.
fn eighths(win: Option<WinChance>, rows: u16) -> u64 {
    let full = u64::from(rows) * 8;
    match win.map_or(0.0, |win| win.chance) {
        0.0 => 0,
        1.0 => full,
        chance => ((chance * full as f64).round() as u64).clamp(1, full - 1),
    }
}
