//! Draws an answer beside the list's, for the learner to judge.

use ratatui::layout::Rect;

use crate::session::study::Revealed;
use crate::tui::widgets::canvas::{Canvas, Target};
use crate::tui::widgets::layout::{Fill, Length, after, below, inset, row, rows};

pub(super) fn draw(revealed: &Revealed, canvas: &mut Canvas, area: Rect) {
    let (lang, theme) = (canvas.lang, canvas.theme);
    let Revealed { entry, direction, given, left, .. } = revealed;
    let inner = inset(canvas.frame(area, &lang.did_you_mean(), theme.accent()));
    if *left > 0 {
        canvas.text_right(inset(row(area, 0)), &format!(" {} ", lang.more_to_judge(left)), theme.dim());
    }
    let [texts, keys] = rows(inner, [Fill(1), Length(1)]);
    canvas.text(texts, entry.clue(*direction), theme.accent());
    let room = canvas.text(below(texts, 1), &lang.you_gave(), theme.dim());
    canvas.text(room, given, theme.plain().bold());
    let label = canvas.text(below(texts, 2), &lang.the_list_has(), theme.dim());
    let rest = canvas.paragraph(
        after(below(texts, 2), label.x - texts.x),
        entry.answer(*direction),
        theme.plain().bold(),
    );
    canvas.paragraph(Rect { x: texts.x, width: texts.width, ..rest }, &entry.example, theme.dim().italic());
    let mut room = keys;
    for (place, (key, label)) in
        [("1 y", lang.key_meant_it()), ("2 n", lang.key_did_not())].into_iter().enumerate()
    {
        let start = room;
        room = canvas.text(room, &format!(" {key} "), theme.banner());
        room = after(canvas.text(after(room, 1), &label, theme.plain()), 3);
        canvas.target(Rect { width: start.width - room.width, ..start }, Target::Row(place));
    }
}
