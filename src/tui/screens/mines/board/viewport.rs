//! Which squares are on screen and where, and where that leaves the lines of text.

use ratatui::layout::Rect;

use crate::grid::{Cell, Grid};
use crate::tui::widgets::layout::{Fill, Length, after, below, centred, columns, inset, rows};

/// A square is twice as wide as it is high, in characters, which looks square.
const MAX_SCALE: u16 = 4;
/// The cursor stays this far from the edge of a board that scrolls.
const LEAD: usize = 2;
const SIDE_TEXT_WIDTH: u16 = 36;
const TALL_CHART: u16 = 5;

#[derive(Default)]
pub(crate) struct Viewport {
    pub(super) squares: Rect,
    /// The border gives way to larger squares.
    pub(super) has_frame: bool,
    pub(super) text: Rect,
    pub(super) is_text_beside: bool,
    pub(super) first: Cell,
    pub(super) shown: Grid,
    /// Where the part of the board begins that can be shown at all.
    corner: Cell,
    scale: u16,
    /// The scale that the player has chosen.
    zoom: Option<u16>,
    /// The square that was last brought into view.
    followed: Option<Cell>,
}

/// The largest scale at which `grid` fits whole, which may be 0, and whether its border fits too.
fn fit_of(area: Rect, grid: Grid) -> (u16, bool) {
    let (width, height) = (2 * grid.width as u16, grid.height as u16);
    let scale = (area.width / width).min(area.height / height).min(MAX_SCALE);
    (scale, scale * width + 2 <= area.width && scale * height + 2 <= area.height)
}

fn above_text(area: Rect) -> Rect {
    rows(area, [Fill(1), Length(if area.height >= 15 { 3 } else { 2 })])[0]
}

fn left_of_text(area: Rect) -> Rect {
    columns(area, [Fill(1), Length(SIDE_TEXT_WIDTH)])[0]
}

impl Viewport {
    /// For a part of a board. Its `fit` takes the size of that part.
    pub fn from_corner(corner: Cell) -> Self {
        Self { corner, ..Self::default() }
    }

    /// One size up, and from the largest back to the smallest.
    pub fn zoom(&mut self) {
        self.zoom = Some(self.scale % MAX_SCALE + 1);
        self.followed = None;
    }

    /// For a cursor that the mouse has moved: the board must not move under the pointer.
    pub fn hold(&mut self, cursor: Cell) {
        self.followed = Some(cursor);
    }

    /// `area` is all below the header.
    pub fn fit(&mut self, area: Rect, grid: Grid, cursor: Cell) {
        self.is_text_beside = self.is_larger_beside_text(area, grid);
        self.lay_out(area, grid, cursor);
    }

    /// The same, with room for a chart: below text that is beside the board, or else at the top. That room is empty on
    /// a small terminal.
    pub fn fit_with_chart(&mut self, area: Rect, grid: Grid, cursor: Cell) -> Rect {
        let height = match area.height {
            // An expert board still fits whole.
            ..21 => 0,
            21..42 => 2,
            _ => TALL_CHART,
        };
        let [top, rest] = rows(area, [Length(height), Fill(1)]);
        self.is_text_beside = self.is_larger_beside_text(rest, grid);
        if top.is_empty() || !self.is_text_beside {
            self.lay_out(rest, grid, cursor);
            return inset(top);
        }
        self.lay_out(area, grid, cursor);
        let [text, chart, _] = rows(self.text, [Fill(1), Length(TALL_CHART), Length(1)]);
        self.text = text;
        chart
    }

    fn is_larger_beside_text(&self, area: Rect, grid: Grid) -> bool {
        let beside = fit_of(left_of_text(area), grid);
        self.zoom.is_none() && beside > fit_of(above_text(area), grid) && beside.0 > 0
    }

    fn lay_out(&mut self, area: Rect, grid: Grid, cursor: Cell) {
        let room = if self.is_text_beside { left_of_text(area) } else { above_text(area) };
        let (fitting, has_frame) = fit_of(room, grid);
        let smallest_side = (room.height.saturating_sub(2)).max(1);
        self.scale = self.zoom.unwrap_or(fitting).clamp(1, smallest_side);
        self.has_frame = self.scale != fitting || has_frame;
        let border = 2 * u16::from(self.has_frame);
        let count = |length: u16, side: u16| usize::from(length.saturating_sub(border) / side);
        let shown = Grid {
            width: grid.width.min(count(room.width, 2 * self.scale)),
            height: grid.height.min(count(room.height, self.scale)),
        };
        self.squares = centred(
            room,
            shown.width as u16 * 2 * self.scale + border,
            shown.height as u16 * self.scale + border,
        )
        .inner(ratatui::layout::Margin::new(border / 2, border / 2));
        self.text = inset(match self.is_text_beside {
            true => below(after(area, self.squares.right() + 2 - area.x), self.squares.y - area.y),
            false => below(area, self.squares.bottom() + border / 2 - area.y),
        });
        if self.followed.replace(cursor) != Some(cursor) || self.shown != shown {
            self.first = Cell::new(
                follow(self.first.row, cursor.row.saturating_sub(self.corner.row), shown.height, grid.height),
                follow(
                    self.first.column,
                    cursor.column.saturating_sub(self.corner.column),
                    shown.width,
                    grid.width,
                ),
            );
        }
        self.shown = shown;
    }

    /// The squares on screen, with their places.
    pub(super) fn places(&self) -> impl Iterator<Item = (Cell, Rect)> {
        self.shown.cells().map(|shown| {
            let (x, y) = (shown.column as u16 * 2 * self.scale, shown.row as u16 * self.scale);
            let place = Rect::new(self.squares.x + x, self.squares.y + y, 2 * self.scale, self.scale);
            (
                Cell::new(
                    self.corner.row + self.first.row + shown.row,
                    self.corner.column + self.first.column + shown.column,
                ),
                place,
            )
        })
    }
}

/// The first square shown, moved as little as keeps the cursor in view.
fn follow(first: usize, cursor: usize, shown: usize, all: usize) -> usize {
    let lead = LEAD.min(shown.saturating_sub(1) / 2);
    first.max((cursor + lead + 1).saturating_sub(shown)).min(cursor.saturating_sub(lead)).min(all - shown)
}
