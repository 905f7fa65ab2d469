//! A bar chart.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{self, BarChart};

use super::canvas::Canvas;

const BAR_WIDTH: u16 = 4;

pub(crate) struct Bar {
    pub value: u64,
    /// What stands in the bar, and what below it.
    pub figure: String,
    pub label: String,
}

pub(crate) fn capacity(width: u16) -> usize {
    usize::from(width / (BAR_WIDTH + 1))
}

/// Draws as many of the last `bars` as fit.
pub(crate) fn draw(canvas: &mut Canvas, area: Rect, bars: &[Bar]) {
    let fitting = capacity(area.width);
    let theme = canvas.theme;
    let bars = bars[bars.len().saturating_sub(fitting)..].iter().map(|bar| {
        let label = Line::styled(bar.label.as_str(), theme.dim());
        widgets::Bar::with_label(label, bar.value).text_value(bar.figure.clone())
    });
    let chart = BarChart::new(bars.collect::<Vec<_>>()).bar_width(BAR_WIDTH);
    canvas.widget(area, chart.bar_style(theme.accent()).value_style(theme.accent().reversed()));
}
