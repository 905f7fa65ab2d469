//! Draws what came of the last answer.

use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};

use crate::session::study::Feedback;
use crate::tui::shell::theme::{BLACK, Ink};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::layout::{after, below, row};
use crate::vocabulary::diff::{self, Marked};
use crate::vocabulary::grade::Verdict;

pub(super) const HEIGHT: u16 = 4;
const GREEN: Ink = Ink(77, Color::LightGreen);

pub(super) fn draw(feedback: &Feedback, canvas: &mut Canvas, area: Rect) {
    let lang = canvas.lang;
    let theme = canvas.theme;
    let Feedback { entry, direction, .. } = feedback;
    let is_right = feedback.verdict == Verdict::Right;
    let (sign, style) =
        if is_right { ("✓", theme.paint(BLACK, GREEN, Modifier::BOLD)) } else { ("×", theme.danger()) };
    let [given, answer] =
        diff::compare(if is_right { "" } else { &feedback.given }, entry.answer(*direction));
    let mut rest = canvas.text(area, &format!(" {sign} {} ", lang.verdict(feedback)), style);
    if feedback.new_lines.player > 0 {
        rest = canvas.text(after(rest, 1), &format!(" {} ", lang.your_bingo()), theme.alert().bold());
    } else if feedback.new_lines.computer > 0 {
        canvas.text_right(rest, &lang.computers_bingo(), theme.dim());
    }
    if !given.is_empty() {
        rest = canvas.text(after(rest, 2), &lang.you_gave(), theme.dim());
        rest = draw_marked(&given, canvas, rest, theme.plain());
        if let Some(means) = &feedback.given_means {
            canvas.text(rest, &format!(" = {means}"), theme.plain());
        }
    }
    let mut rest = draw_marked(&answer, canvas, row(area, 1), theme.accent());
    rest = canvas.text(rest, &format!(" = {}", entry.clue(*direction)), theme.plain().bold());
    canvas.text(after(rest, 2), &entry.reading, theme.dim());
    let rest = canvas.paragraph(below(area, 2), &entry.example, theme.plain().italic());
    canvas.paragraph(rest, &entry.translation, theme.dim());
}

/// The letters that differ stand out, with colour or without.
fn draw_marked(letters: &Marked, canvas: &mut Canvas, mut area: Rect, style: Style) -> Rect {
    for run in letters.chunk_by(|first, second| first.1 == second.1) {
        let style = if run[0].1 { canvas.theme.alert().bold().underlined() } else { style };
        area = canvas.text(area, &run.iter().map(|&(letter, _)| letter).collect::<String>(), style);
    }
    area
}
