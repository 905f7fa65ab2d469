//! Draws what stands on a card: a new word, two words side by side, or the brief of a day.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::feedback::draw_marked;
use crate::study::Load;
use crate::text;
use crate::tui::shell::theme::Theme;
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::layout::{Fill, after, below, centred, columns, inset, row};
use crate::tui::widgets::wrap::{width, wrap};
use crate::vocabulary::{Entry, diff};

const WIDEST: u16 = 72;
/// The frame, and a space inside it on each side.
const MARGINS: u16 = 4;

pub(super) fn draw_new_word(entry: &Entry, title: &str, canvas: &mut Canvas, area: Rect) {
    let room = area.width.min(WIDEST).saturating_sub(MARGINS);
    let lines = lines(entry, room, canvas.theme);
    let card = centred(below(area, 2), room + MARGINS, lines.len() as u16 + 3);
    draw_card(&lines, title, canvas, card);
    canvas.text_centred(row(area, card.bottom() - area.y), &canvas.lang.meet_advice(), canvas.theme.dim());
}

pub(super) fn draw_brief(load: Load, canvas: &mut Canvas, area: Rect) {
    let (lang, theme) = (canvas.lang, canvas.theme);
    let warning = lang.load_warning(load).unwrap_or_default();
    let (title, head, rest) = if load.is_swollen {
        (lang.long_day(), warning, lang.explain_long_day())
    } else {
        (
            lang.catching_up(),
            format!("{} {}", lang.plan(load.due, load.new), lang.takes_about(load.minutes)),
            warning,
        )
    };
    let room = area.width.min(WIDEST).saturating_sub(MARGINS);
    let lines = wrapped(&[(&head, theme.plain().bold(), 1), (&rest, theme.plain(), 1)], room);
    draw_card(&lines, &title, canvas, centred(area, room + MARGINS, lines.len() as u16 + 3));
}

/// The letters in which the two terms differ stand out.
pub(super) fn draw_pair(pair: &[Entry; 2], canvas: &mut Canvas, area: Rect) {
    let (lang, theme) = (canvas.lang, canvas.theme);
    let room = (area.width / 2).saturating_sub(MARGINS);
    let texts = pair.each_ref().map(|entry| lines(entry, room, theme));
    let cards = centred(below(area, 2), area.width, texts[0].len().max(texts[1].len()) as u16 + 3);
    canvas.text_centred(
        row(area, cards.y.saturating_sub(area.y + 1)),
        &lang.mixed_up(),
        theme.alert().bold(),
    );
    let marks = diff::compare(&pair[0].term, &pair[1].term);
    for (side, place) in columns(cards, [Fill(1); 2]).into_iter().enumerate() {
        let inner = draw_card(&texts[side], "", canvas, place);
        if let Some(spare) = inner.width.checked_sub(width(&pair[side].term)) {
            draw_marked(&marks[side], canvas, after(row(inner, 1), spare / 2), theme.accent());
        }
    }
    canvas.text_centred(row(area, cards.bottom() - area.y), &lang.compare_advice(), theme.dim());
}

fn lines(entry: &Entry, room: u16, theme: Theme) -> Vec<(String, Style)> {
    let synonyms = text::synonyms(entry);
    let parts = [
        (&entry.term, theme.accent(), 1),
        (&entry.reading, theme.dim(), 0),
        (&entry.meaning, theme.plain().bold(), 1),
        (&synonyms, theme.dim(), 0),
        (&entry.example, theme.plain().italic(), 1),
        (&entry.translation, theme.dim(), 0),
    ];
    wrapped(&parts, room)
}

/// Each part comes with its style, and the empty lines before it.
fn wrapped(parts: &[(&String, Style, usize)], room: u16) -> Vec<(String, Style)> {
    let mut lines = Vec::new();
    for &(part, style, gap) in parts.iter().filter(|(part, ..)| !part.is_empty()) {
        lines.extend(vec![(String::new(), style); gap]);
        lines.extend(wrap(part, room).into_iter().map(|line| (line.to_owned(), style)));
    }
    lines
}

/// Gives the room inside the frame.
fn draw_card(lines: &[(String, Style)], title: &str, canvas: &mut Canvas, area: Rect) -> Rect {
    let inner = inset(canvas.frame(area, title, canvas.theme.accent()));
    for ((line, style), place) in lines.iter().zip(inner.rows()) {
        canvas.text_centred(place, line, *style);
    }
    inner
}
