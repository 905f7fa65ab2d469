//! Draws the shelf: the lists on the left, and the units of one on the right.

use ratatui::layout::Rect;

use super::panes::{Opened, Panes, Row};
use crate::session::progress::UnitProgress;
use crate::tui::widgets::canvas::{Canvas, Target};
use crate::tui::widgets::layout::{Fill, Length, Percentage, after, columns, inset, rows};

pub(super) fn shelf(panes: &Panes, canvas: &mut Canvas, area: Rect) {
    let lang = canvas.lang;
    let theme = canvas.theme;
    let area = canvas.header(area, &lang.shelf(), &lang.shelf_tagline());
    let [top, foot] = rows(area, [Fill(1), Length(3)]);
    let [left, right] = columns(top, [Percentage(38), Fill(1)]);
    let border = |has_focus: bool| if has_focus { theme.accent() } else { theme.dim() };
    let inner = canvas.frame(left, &lang.lists(), border(!panes.is_in_units));
    for (index, place) in panes.row.rows(inner, panes.rows.len()) {
        let (room, style) = panes.row.mark(canvas, place, index, !panes.is_in_units);
        let label = match &panes.rows[index] {
            Row::AddFile => format!("+ {}", lang.add_file()),
            Row::Paste => format!("+ {}", lang.paste_text()),
            Row::List(source) => {
                format!("{} {}", if panes.studied.contains(source) { "✓" } else { " " }, lang.source(source))
            }
        };
        canvas.text(room, &label, style);
    }
    let inner = canvas.frame(right, &lang.units(), border(panes.is_in_units));
    let advice = if panes.rows[panes.row.place] == Row::Paste {
        lang.explain_paste()
    } else {
        lang.explain_add_file()
    };
    match &panes.opened {
        Some(Ok(opened)) => draw_units(panes, opened, canvas, inner),
        Some(Err(error)) => {
            canvas.paragraph(inset(inner), &lang.session_error(error), theme.alert());
        }
        None => {
            canvas.paragraph(inset(inner), &advice, theme.plain());
        }
    }
    let Some(Opened { list, .. }) = panes.list() else { return };
    // Why a file has gone takes all the room that there is.
    let rest = match list.problem {
        Some(_) => inset(foot),
        None => canvas.paragraph(inset(foot), &lang.list_summary(list), theme.plain()),
    };
    canvas.paragraph(rest, &lang.shelf_warning(list).unwrap_or_default(), theme.alert());
}

fn draw_units(panes: &Panes, opened: &Opened, canvas: &mut Canvas, area: Rect) {
    let lang = canvas.lang;
    for (index, place) in panes.unit.rows(area, opened.units.len()) {
        let UnitProgress { unit, words, seen, known, due } = &opened.units[index];
        let (room, style) = panes.unit.mark(canvas, place, index, panes.is_in_units);
        canvas.target(place, Target::Step { row: index, by: 0 });
        let tick = if opened.list.is_ticked(unit) { "[x]" } else { "[ ]" };
        let [name, bar, count, due_room] = columns(room, [Fill(1), Length(11), Length(8), Length(9)]);
        canvas.text(name, &format!("{tick} {}", lang.unit(unit)), style);
        canvas.meter(after(bar, 1), *known, *seen, *words, style);
        canvas.text_right(count, &format!("{seen}/{words}"), style);
        if *due > 0 {
            canvas.text_right(due_room, &lang.due_count(due), style);
        }
    }
}
