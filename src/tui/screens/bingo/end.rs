//! Draws the end of a game: the result, both boards, the record and the missed words.

use ratatui::layout::Rect;

use super::words::{detail, header, label};
use crate::bingo::Outcome;
use crate::language::Language;
use crate::session::bingo::View;
use crate::tui::widgets::bingo_board;
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::layout::{Fill, Length, below, columns, inset, row, rows};
use crate::tui::widgets::wrap::wrap;

pub(super) fn draw(view: &View, outcome: Outcome, canvas: &mut Canvas, area: Rect) {
    let lang = canvas.lang;
    let theme = canvas.theme;
    let area = header(view, canvas, area);
    let summary = summary(view, lang);
    let summary_rows = (wrap(&summary, inset(area).width).len() as u16).min(area.height / 4 + 1);
    let [result, boards, foot] = rows(area, [Length(1), Fill(1), Length(summary_rows)]);
    let style = if outcome == Outcome::Loss { theme.danger() } else { theme.alert().bold() };
    canvas.text_centred(result, &format!("  {}  ", lang.outcome(outcome)), style);
    canvas.paragraph(inset(foot), &summary, theme.plain());
    let sides = [(&view.boards.player, lang.your_board()), (&view.boards.computer, lang.computers_board())];
    for ((face, title), half) in sides.into_iter().zip(columns(boards, [Fill(1); 2])) {
        let room = below(half, 1);
        let gap = bingo_board::extent(face.grid, room).y - room.y;
        canvas.text_centred(row(half, gap), &title, theme.accent());
        bingo_board::draw(canvas, room, &face.map(label), None);
    }
}

fn summary(view: &View, lang: Language) -> String {
    let mut lines = Vec::new();
    match &view.record {
        Some(Ok(record)) => lines.push(lang.your_record(lang.record(*record))),
        Some(Err(error)) => lines.push(lang.score_error(error)),
        None => {}
    }
    let missed: Vec<String> = view.missed.iter().map(detail).collect();
    if !missed.is_empty() {
        lines.push(lang.missed_meaning(missed.join(" · ")));
    } else if view.setup.is_recall {
        lines.push(lang.nothing_missed());
    }
    lines.join("\n")
}
