//! A bar chart.

use ratatui::layout::Rect;

use super::canvas::{Canvas, row, split_bottom, split_left};

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

pub(super) struct Bar {
    pub value: f64,
    /// What stands above the bar, and what below.
    pub figure: String,
    pub label: String,
}

/// Draws as many of the last `bars` as fit, `step` columns apart.
pub(super) fn draw(canvas: &mut Canvas, area: Rect, bars: &[Bar], step: u16) {
    let bars = &bars[bars.len().saturating_sub((area.width / step).into())..];
    let most = bars.iter().map(|bar| bar.value).fold(f64::MIN_POSITIVE, f64::max);
    for (bar, index) in bars.iter().zip(0..) {
        let (column, foot) = split_bottom(split_left(split_left(area, index * step).1, step - 1).0, 1);
        let eighths = (bar.value / most * f64::from(column.height.saturating_sub(1)) * 8.0).ceil() as u16;
        let from_below = |level: u16| row(column, column.height.saturating_sub(level + 1));
        for level in 0..eighths.div_ceil(8) {
            let block = EIGHTHS[usize::from((eighths - 8 * level).min(8))];
            canvas.text(from_below(level), &block.repeat(column.width.into()), canvas.theme.accent());
        }
        canvas.text_centred(from_below(eighths.div_ceil(8)), &bar.figure, canvas.theme.plain());
        canvas.text_centred(foot, &bar.label, canvas.theme.dim());
    }
}
