//! Short names for ratatui's layouts.

pub(crate) use ratatui::layout::Constraint::{Fill, Length, Percentage};
use ratatui::layout::{Constraint, Layout, Margin, Rect};

pub(crate) fn rows<const N: usize>(area: Rect, heights: [Constraint; N]) -> [Rect; N] {
    Layout::vertical(heights).areas(area)
}

pub(crate) fn columns<const N: usize>(area: Rect, widths: [Constraint; N]) -> [Rect; N] {
    Layout::horizontal(widths).areas(area)
}

pub(crate) fn centred(area: Rect, width: u16, height: u16) -> Rect {
    area.centered(Length(width), Length(height))
}

/// `area` less a column on each side.
pub(crate) fn inset(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}

// These three place text, thousands of times a frame, which is too often to solve a layout.

/// `area` less its first rows.
pub(crate) fn below(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}

/// `area` less its first columns.
pub(crate) fn after(area: Rect, columns: u16) -> Rect {
    let columns = columns.min(area.width);
    Rect { x: area.x + columns, width: area.width - columns, ..area }
}

/// Past the end it is empty.
pub(crate) fn row(area: Rect, index: u16) -> Rect {
    let rest = below(area, index);
    Rect { height: rest.height.min(1), ..rest }
}
