//! Draws the player's board, and beside it the score and the computer's.

use ratatui::layout::Rect;

use crate::bingo::{Mark, Side};
use crate::session::study::{Asked, Boards, Revealed, Stage, View};
use crate::tui::widgets::bingo_board;
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::layout::{Fill, Length, after, below, centred, columns, row};

const SCORE_WIDTH: u16 = 16;
/// Two scores of two rows with a gap, the caption of the computer's board, and its key.
const ROWS_BESIDE_GRID: u16 = 9;

/// Whether a board with that `side`, drawn in `area`, shows `clue` whole.
pub(super) fn holds(clue: &str, side: usize, area: Rect) -> bool {
    bingo_board::holds(clue, side, Rect { width: area.width.saturating_sub(SCORE_WIDTH), ..area })
}

pub(super) fn draw(view: &View, boards: &Boards, canvas: &mut Canvas, area: Rect) {
    let (lang, theme) = (canvas.lang, canvas.theme);
    let size = boards.player.grid.width as u16;
    if area.height < size + 2 {
        return;
    }
    let [board, side] = columns(area, [Fill(1), Length(SCORE_WIDTH)]);
    let cell = match &view.stage {
        Stage::Ask(Asked { cell, .. }) | Stage::Reveal(Revealed { cell, .. }) => *cell,
        _ => None,
    };
    bingo_board::draw(canvas, board, &boards.player, cell);
    let mut side = centred(side, SCORE_WIDTH, size + ROWS_BESIDE_GRID);
    let has_gap = side.height == size + ROWS_BESIDE_GRID;
    let news = view.feedback.as_ref().map(|feedback| feedback.new_lines).unwrap_or_default();
    for (who, name, lines) in [
        (Side::Player, lang.you(), boards.player.lines),
        (Side::Computer, lang.computer(), boards.computer.lines),
    ] {
        let style = if news[who] > 0 { theme.alert().bold() } else { theme.accent() };
        canvas.text_centred(side, &name, theme.plain());
        canvas.text_centred(row(side, 1), &format!(" {} ", lang.line_count(lines)), style);
        side = below(side, 2 + u16::from(has_gap && who == Side::Player));
    }
    draw_computers(boards, canvas, side);
}

fn draw_computers(boards: &Boards, canvas: &mut Canvas, mut area: Rect) {
    let (lang, theme) = (canvas.lang, canvas.theme);
    let grid = boards.computer.grid.rows(|cell| sign(boards.computer.mark(cell)));
    if usize::from(area.height) > grid.len() {
        canvas.text_centred(area, &lang.its_board(), theme.dim());
        area = below(area, 1);
    }
    for (signs, place) in grid.iter().zip(area.rows()) {
        canvas.text_centred(place, &signs.join(" "), theme.plain());
    }
    let key = [
        (Mark::Marked, lang.sign_marked()),
        (Mark::Lost, lang.sign_lost()),
        (Mark::InLine, lang.sign_in_line()),
    ];
    for ((mark, meaning), place) in key.into_iter().zip(below(area, grid.len() as u16).rows()) {
        canvas.text(after(place, 1), &format!("{} {meaning}", sign(mark)), theme.dim());
    }
}

fn sign(mark: Mark) -> &'static str {
    match mark {
        Mark::InLine => "★",
        Mark::Marked => "●",
        Mark::Lost => "×",
        Mark::Open => "·",
    }
}
