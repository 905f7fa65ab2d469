//! Draws a Bingo board at whatever size fits.

use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};

use super::canvas::{Canvas, Target};
use super::layout::{centred, row};
use super::wrap::{width, wrap, wrap_with_hyphen, wrap_within};
use crate::bingo::{Face, Mark};
use crate::grid::{Cell, Grid};
use crate::tui::shell::theme::{BLACK, BLUE, GOLD, Ink, Theme, WHITE};

const MAX_CELL_WIDTH: u16 = 26;
const CURSOR: Ink = Ink(153, Color::LightCyan);

#[derive(Clone, Copy)]
struct Geometry {
    outer: Rect,
    size: u16,
    width: u16,
    height: u16,
    /// Whether there is room for a line between rows. If not, each row is underlined.
    is_ruled: bool,
}

impl Geometry {
    fn new(area: Rect, size: u16) -> Self {
        let width = (area.width.saturating_sub(1) / size).saturating_sub(1).clamp(1, MAX_CELL_WIDTH);
        let ruled = (area.height.saturating_sub(1) / size).saturating_sub(1);
        let bare = area.height.saturating_sub(2) / size;
        let is_ruled = ruled >= 2 || (ruled == 1 && bare == 1);
        let height = if is_ruled { ruled.min((width / 3).max(2) | 1) } else { bare.max(1) };
        let rules = if is_ruled { size + 1 } else { 2 };
        Self {
            outer: centred(area, size * (width + 1) + 1, size * height + rules),
            size,
            width,
            height,
            is_ruled,
        }
    }

    fn cell(self, cell: Cell) -> Rect {
        let x = cell.column as u16 * (self.width + 1);
        let y = cell.row as u16 * (self.height + u16::from(self.is_ruled));
        Rect::new(self.outer.x + 1 + x, self.outer.y + 1 + y, self.width, self.height)
            .intersection(self.outer)
    }

    fn grid_line(self, index: u16) -> String {
        let [left, middle, right, fill] = match index {
            0 => ["╭", "┬", "╮", "─"],
            _ if index + 1 == self.outer.height => ["╰", "┴", "╯", "─"],
            _ if self.is_ruled && index.is_multiple_of(self.height + 1) => ["├", "┼", "┤", "─"],
            _ => ["│", "│", "│", " "],
        };
        format!("{left}{}{right}", vec![fill.repeat(self.width.into()); self.size.into()].join(middle))
    }
}

/// The room that a board takes of `area`.
pub(crate) fn extent(grid: Grid, area: Rect) -> Rect {
    Geometry::new(area, grid.width as u16).outer
}

/// Whether a board with that `side`, drawn in `area`, shows `label` whole.
pub(crate) fn holds(label: &str, side: usize, area: Rect) -> bool {
    let geometry = Geometry::new(area, side as u16);
    wrap(label, geometry.width).len() <= geometry.height.into()
}

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, face: &Face<String>, cursor: Option<Cell>) {
    let geometry = Geometry::new(area, face.grid.width as u16);
    for index in 0..geometry.outer.height {
        canvas.text(row(geometry.outer, index), &geometry.grid_line(index), canvas.theme.dim());
    }
    for cell in face.grid.cells() {
        let place = geometry.cell(cell);
        let (style, sign) = look(canvas.theme, face.mark(cell), cursor == Some(cell));
        canvas.fill(place, style.not_dim());
        canvas.target(place, Target::Cell(cell));
        if !geometry.is_ruled && cell.row + 1 < face.grid.height {
            canvas.fill(row(place, place.height.saturating_sub(1)), Style::new().underlined());
        }
        draw_label(canvas, place, face.content(cell), sign, style);
    }
    let Some(place) = cursor.map(|cursor| geometry.cell(cursor)).filter(|place| !place.is_empty()) else {
        return;
    };
    for line in place.rows() {
        canvas.text(Rect { x: line.x - 1, width: 1, ..line }, "▸", canvas.theme.accent().not_dim());
        canvas.text(Rect { x: line.right(), width: 1, ..line }, "◂", canvas.theme.accent().not_dim());
    }
}

/// A cell's style, and the sign that tells the same without colour.
fn look(theme: Theme, mark: Mark, has_cursor: bool) -> (Style, &'static str) {
    match mark {
        Mark::InLine => (theme.paint(BLACK, GOLD, Modifier::REVERSED | Modifier::BOLD), "★"),
        Mark::Marked => (theme.paint(WHITE, BLUE, Modifier::REVERSED), "✓"),
        Mark::Lost => (theme.dim().crossed_out(), "×"),
        Mark::Open if has_cursor => (theme.paint(BLACK, CURSOR, Modifier::BOLD), ""),
        Mark::Open => (theme.plain(), ""),
    }
}

/// The sign takes the last corner. If text is there, it goes in front, as a marked cell's text matters less.
fn draw_label(canvas: &mut Canvas, place: Rect, label: &str, sign: &str, style: Style) {
    let mut lines = wrap_with_hyphen(label, place.width, place.height);
    let is_corner_free =
        lines.len() < place.height.into() || lines.last().is_none_or(|line| width(line) < place.width);
    if !is_corner_free && !sign.is_empty() {
        lines = wrap_within(&format!("{sign}{label}"), place.width, place.height);
    }
    let top = (place.height - lines.len() as u16) / 2;
    for (line, index) in lines.iter().zip(top..) {
        canvas.text_centred(row(place, index), line, style);
    }
    if is_corner_free {
        canvas.text_right(row(place, place.height.saturating_sub(1)), sign, style);
    }
}
