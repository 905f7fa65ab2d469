//! Draws what came of the last answer.

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Modifier, Style};
use ratatui::widgets::{Block, BorderType};

use super::typing::{self, Typing};
use crate::session::study::Feedback;
use crate::tui::shell::theme::{BLACK, Ink};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::layout::{Fill, Length, after, below, inset, row, rows};
use crate::vocabulary::diff::{self, Marked};
use crate::vocabulary::grade::Verdict;

pub(super) const HEIGHT: u16 = 4;
const GREEN: Ink = Ink(77, Color::LightGreen);

pub(super) fn draw(feedback: &Feedback, canvas: &mut Canvas, area: Rect) {
    let rest = draw_verdict(feedback, canvas, area);
    draw_given(feedback, canvas, after(rest, 2));
    draw_answer(feedback, canvas, row(area, 1));
    draw_aids(feedback, canvas, below(area, 2));
}

/// A miss that has to be copied takes the place of the question, so that it cannot be taken for a right answer.
pub(super) fn draw_correction(
    feedback: &Feedback,
    typing: &Typing,
    has_failed: bool,
    canvas: &mut Canvas,
    area: Rect,
) {
    let (lang, theme) = (canvas.lang, canvas.theme);
    canvas.widget(area, Block::bordered().border_type(BorderType::Double).border_style(theme.plain().bold()));
    draw_verdict(feedback, canvas, inset(row(area, 0)));
    let [given, answer, rest, line] =
        rows(area.inner(Margin::new(2, 1)), [Length(1), Length(1), Fill(1), Length(1)]);
    draw_given(feedback, canvas, given);
    draw_answer(feedback, canvas, answer);
    draw_aids(feedback, canvas, rest);
    let field = canvas.text(line, &lang.copy_it(), theme.accent());
    typing.field.draw(canvas, field, true);
    let note = typing.note.clone().or_else(|| has_failed.then(|| lang.copy_differs()));
    typing::draw_note(note, canvas, area);
}

/// Gives the rest of the row.
fn draw_verdict(feedback: &Feedback, canvas: &mut Canvas, area: Rect) -> Rect {
    let (lang, theme) = (canvas.lang, canvas.theme);
    let (sign, style) = match feedback.verdict {
        Verdict::Right => ("✓", theme.paint(BLACK, GREEN, Modifier::BOLD)),
        _ if feedback.is_meeting => ("+", theme.banner()),
        _ => ("×", theme.danger()),
    };
    let rest = canvas.text(area, &format!(" {sign} {} ", lang.verdict(feedback)), style);
    if feedback.new_lines.player > 0 {
        return canvas.text(after(rest, 1), &format!(" {} ", lang.your_bingo()), theme.alert().bold());
    }
    if feedback.new_lines.computer > 0 {
        canvas.text_right(rest, &format!(" {} ", lang.computers_bingo()), theme.dim());
    }
    rest
}

/// What helps to remember it, as far as there is room.
fn draw_aids(feedback: &Feedback, canvas: &mut Canvas, mut area: Rect) {
    let theme = canvas.theme;
    if feedback.can_suspend && feedback.note.is_empty() {
        area = canvas.paragraph(area, &canvas.lang.hard_advice(), theme.accent());
    }
    if !feedback.note.is_empty() {
        area = canvas.paragraph(area, &canvas.lang.your_note(&feedback.note), theme.plain().bold());
    }
    let rest = canvas.paragraph(area, &feedback.entry.example, theme.plain().italic());
    canvas.paragraph(rest, &feedback.entry.translation, theme.dim());
}

fn compare(feedback: &Feedback) -> [Marked; 2] {
    let given = if feedback.verdict == Verdict::Right { "" } else { &feedback.given };
    diff::compare(given, feedback.entry.answer(feedback.direction))
}

fn draw_given(feedback: &Feedback, canvas: &mut Canvas, area: Rect) {
    let [given, _] = compare(feedback);
    if given.is_empty() {
        return;
    }
    let rest = canvas.text(area, &canvas.lang.you_gave(), canvas.theme.dim());
    let rest = draw_marked(&given, canvas, rest, canvas.theme.plain());
    if let Some(means) = &feedback.given_means {
        canvas.text(rest, &format!(" = {means}"), canvas.theme.plain());
    }
}

fn draw_answer(feedback: &Feedback, canvas: &mut Canvas, area: Rect) {
    let (theme, entry) = (canvas.theme, &feedback.entry);
    let [_, answer] = compare(feedback);
    let rest = draw_marked(&answer, canvas, area, theme.accent());
    // A reading may be what has to be copied, so a long meaning must not push it out.
    let reading = if entry.reading.is_empty() { String::new() } else { format!("  {}", entry.reading) };
    let rest = canvas.text(rest, &reading, theme.dim());
    canvas.text(rest, &format!(" = {}", entry.clue(feedback.direction)), theme.plain().bold());
}

/// The letters that differ stand out, with colour or without.
pub(super) fn draw_marked(letters: &Marked, canvas: &mut Canvas, mut area: Rect, style: Style) -> Rect {
    for run in letters.chunk_by(|first, second| first.1 == second.1) {
        let style = if run[0].1 { canvas.theme.alert().bold().underlined() } else { style };
        area = canvas.text(area, &run.iter().map(|&(letter, _)| letter).collect::<String>(), style);
    }
    area
}
