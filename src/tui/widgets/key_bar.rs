//! The keys at the foot of a screen.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::{Canvas, Target};
use super::layout::{Fill, Length, after, columns};
use super::wrap::width;
use crate::tui::shell::keys::Legend;

/// As many keys as fit. The last, which is the help, always has its place.
pub(crate) fn draw(canvas: &mut Canvas, area: Rect, legends: &[Legend]) {
    let shown: Vec<&Legend> = legends.iter().filter(|legend| legend.is_in_bar).collect();
    let Some((last, others)) = shown.split_last() else { return };
    let mut rows: Vec<Rect> = after(area, 1).rows().collect();
    let Some(bottom) = rows.pop() else { return };
    if shown.iter().copied().map(span).sum::<u16>() <= bottom.width {
        rows.clear();
    }
    let [bottom, corner] = columns(bottom, [Fill(1), Length(span(last) - 1)]);
    rows.push(bottom);
    draw_key(canvas, corner, last);
    for legend in others {
        if let Some(room) = rows.iter_mut().find(|room| room.width + 1 >= span(legend)) {
            *room = draw_key(canvas, *room, legend);
        }
    }
}

fn span(legend: &Legend) -> u16 {
    width(&legend.short) + width(&legend.label) + 3
}

fn draw_key(canvas: &mut Canvas, area: Rect, legend: &Legend) -> Rect {
    let rest = canvas.text(area, &legend.short, canvas.theme.accent());
    let rest = canvas.text(after(rest, 1), &legend.label, Style::new());
    if let Some(key) = legend.clicked {
        canvas.target(Rect { width: area.width - rest.width, ..area }, Target::Key(key));
    }
    after(rest, 2)
}
