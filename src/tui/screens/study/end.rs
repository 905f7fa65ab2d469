//! Draws the end of a day or of a test.

use ratatui::layout::Rect;

use super::feedback;
use crate::session::study::{Summary, View};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::cursor::Cursor;
use crate::tui::widgets::layout::{Fill, Length, Percentage, after, centred, columns, inset, row, rows};

pub(super) fn draw(
    view: &View,
    summary: &Summary,
    can_keep: bool,
    cursor: &Cursor,
    canvas: &mut Canvas,
    area: Rect,
) {
    let lang = canvas.lang;
    let theme = canvas.theme;
    let mut lines = lang.study_summary(summary, view.is_test);
    if summary.claimable > 0 && summary.claimed == 0 {
        lines.push(lang.offer_review(summary.claimable));
    }
    lines.extend(can_keep.then(|| lang.offer_keep()));
    let list_height = if summary.missed.is_empty() { 0 } else { summary.missed.len().min(100) as u16 + 2 };
    let last =
        view.feedback.as_ref().filter(|feedback| feedback.can_overrule || feedback.can_accept_for_good);
    let last_height = if last.is_some() { feedback::HEIGHT } else { 0 };
    let head_height = lines.len() as u16 + 3;
    let area = centred(area, area.width, head_height + list_height + last_height);
    let [head, list, foot] = rows(area, [Length(head_height), Fill(1), Length(last_height)]);
    let star = if view.is_test && !summary.missed.is_empty() { "" } else { "★" };
    canvas.text_centred(row(head, 1), &format!("  {star} {} {star}  ", lines[0]), theme.alert().bold());
    for (line, index) in lines[1..].iter().zip(3..) {
        canvas.text_centred(row(head, index), line, theme.plain());
    }
    if let Some(last) = last {
        feedback::draw(last, canvas, inset(foot));
    }
    if summary.missed.is_empty() {
        return;
    }
    let title = format!("{} · {}", lang.missed_title(), summary.missed.len());
    let inner = canvas.frame(list, &title, theme.dim());
    let scrolls = summary.missed.len() > inner.height.into();
    for (index, place) in cursor.rows(inner, summary.missed.len()) {
        let (entry, given) = &summary.missed[index];
        let (room, style) =
            if scrolls { cursor.mark(canvas, place, index, true) } else { (inset(place), theme.plain()) };
        let [term, meaning, wrong] = columns(room, [Percentage(30), Percentage(42), Fill(1)]);
        canvas.text(term, &entry.term, style.bold());
        canvas.text(after(meaning, 1), &entry.meaning, style);
        if !given.is_empty() {
            canvas.text(after(wrong, 1), &format!("× {given}"), style.dim());
        }
    }
}
