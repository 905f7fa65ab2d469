//! Draws the shelf: the lists on the left, and the units of one on the right.

use ratatui::layout::Rect;

use super::racks::{Opened, Racks, Row};
use crate::session::progress::UnitProgress;
use crate::tui::widgets::canvas::{Canvas, Target};
use crate::tui::widgets::layout::{Fill, Length, Percentage, after, columns, inset, rows};

pub(super) fn shelf(racks: &Racks, canvas: &mut Canvas, area: Rect) {
    let lang = canvas.lang;
    let theme = canvas.theme;
    let area = canvas.header(area, &lang.shelf(), &lang.shelf_tagline());
    let [panes, foot] = rows(area, [Fill(1), Length(3)]);
    let [left, right] = columns(panes, [Percentage(38), Fill(1)]);
    let border = |has_focus: bool| if has_focus { theme.accent() } else { theme.dim() };
    let inner = canvas.frame(left, &lang.lists(), border(!racks.is_in_units));
    for (index, place) in racks.row.rows(inner, racks.rows.len()) {
        let (room, style) = racks.row.mark(canvas, place, index, !racks.is_in_units);
        let label = match &racks.rows[index] {
            Row::AddFile => format!("+ {}", lang.add_file()),
            Row::Paste => format!("+ {}", lang.paste_text()),
            Row::List(source) => {
                format!("{} {}", if racks.studied.contains(source) { "✓" } else { " " }, lang.source(source))
            }
        };
        canvas.text(room, &label, style);
    }
    let inner = canvas.frame(right, &lang.units(), border(racks.is_in_units));
    let advice = if racks.rows[racks.row.place] == Row::Paste {
        lang.explain_paste()
    } else {
        lang.explain_add_file()
    };
    match &racks.opened {
        Some(Ok(opened)) => draw_units(racks, opened, canvas, inner),
        Some(Err(error)) => {
            canvas.paragraph(inset(inner), &lang.list_error(error), theme.alert());
        }
        None => {
            canvas.paragraph(inset(inner), &advice, theme.plain());
        }
    }
    let Some(Opened { volume, .. }) = racks.list() else { return };
    match lang.volume_warning(volume) {
        Some(warning) => canvas.paragraph(inset(foot), &warning, theme.alert()),
        None => canvas.paragraph(inset(foot), &lang.volume_summary(volume), theme.plain()),
    };
}

fn draw_units(racks: &Racks, opened: &Opened, canvas: &mut Canvas, area: Rect) {
    let lang = canvas.lang;
    for (index, place) in racks.unit.rows(area, opened.units.len()) {
        let UnitProgress { unit, words, seen, known, due } = &opened.units[index];
        let (room, style) = racks.unit.mark(canvas, place, index, racks.is_in_units);
        canvas.target(place, Target::Step { row: index, by: 0 });
        let tick = if opened.volume.is_ticked(unit) { "[x]" } else { "[ ]" };
        let [name, bar, count, due_room] = columns(room, [Fill(1), Length(11), Length(8), Length(9)]);
        canvas.text(name, &format!("{tick} {}", lang.unit(unit)), style);
        canvas.meter(after(bar, 1), *known, *seen, *words, style);
        canvas.text_right(count, &format!("{seen}/{words}"), style);
        if *due > 0 {
            canvas.text_right(due_room, &lang.due_count(due), style);
        }
    }
}
