//! Draws a game: the board on the left, its words and the log on the right, the entry below.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::words::{detail, header, label};
use crate::bingo::{Mark, Side};
use crate::grid::Cell;
use crate::language::Language;
use crate::session::bingo::{News, View};
use crate::study::Grade;
use crate::tui::shell::theme::Theme;
use crate::tui::widgets::bingo_board;
use crate::tui::widgets::canvas::{Canvas, Target};
use crate::tui::widgets::field::Field;
use crate::tui::widgets::layout::{Fill, Length, columns, inset, rows};
use crate::tui::widgets::wrap::wrap;

const MIN_PANEL_WIDTH: u16 = 23;
const MAX_DETAIL_ROWS: usize = 4;

/// The cell that the player is on, and what they are typing.
#[derive(Default)]
pub(super) struct Typing {
    pub cursor: Cell,
    pub field: Field,
    /// Enter has come ahead of the last syllable, and takes effect when that lands.
    pub is_waiting: bool,
    /// The first line of the log since the player's last move.
    pub first_news: usize,
}

pub(super) fn game(view: &View, typing: &Typing, canvas: &mut Canvas, area: Rect) {
    let face = &view.boards.player;
    let size = face.grid.width as u16;
    let area = header(view, canvas, area);
    let longest = face.cells.iter().map(|(word, _)| wrap(&detail(word), area.width - 2).len()).max();
    let spare = area.height.saturating_sub(size + 4).max(1);
    let detail_rows = (longest.unwrap_or(1).min(MAX_DETAIL_ROWS) as u16).min(spare);
    let [top, foot] = rows(area, [Fill(1), Length(detail_rows + 2)]);
    let [left, right] = columns(top, [Length(board_width(view, top)), Fill(1)]);
    bingo_board::draw(canvas, left, &face.map(label), Some(typing.cursor));
    // In recall the board shows the meanings itself, and the terms are secret.
    let has_words = !view.setup.is_recall && right.height >= 10;
    let word_rows = if has_words { (size * size + 2).min(right.height * 3 / 5) } else { 0 };
    let [words, log] = rows(right, [Length(word_rows), Fill(1)]);
    draw_words(view, typing.cursor, canvas, words);
    draw_log(view, canvas, log);
    draw_entry(view, typing, canvas, inset(foot));
}

/// The board takes all the width where a panel would leave its cells too narrow.
fn board_width(view: &View, area: Rect) -> u16 {
    let grid = view.boards.player.grid;
    let size = grid.width as u16;
    let share = area.width - (area.width * 2 / 5).min(60);
    let readable = (12 * size + 1).min(51.max(10 * size + 1)).min(area.width - MIN_PANEL_WIDTH);
    let width = share.max(readable);
    if width <= 6 * size {
        return area.width;
    }
    bingo_board::extent(grid, Rect { width, ..area }).width
}

fn draw_words(view: &View, cursor: Cell, canvas: &mut Canvas, area: Rect) {
    let theme = canvas.theme;
    let face = &view.boards.player;
    let inner = canvas.frame(area, &canvas.lang.words(), theme.dim());
    let shown = usize::from(inner.height);
    let hidden =
        face.grid.index(cursor).saturating_sub(shown / 2).min(face.cells.len().saturating_sub(shown));
    for (cell, place) in face.grid.cells().skip(hidden).zip(inner.rows()) {
        let word = face.content(cell);
        let (sign, style) =
            if face.mark(cell) == Mark::Open { (" ", theme.plain()) } else { ("✓", theme.dim()) };
        let (sign, term_style) = if cell == cursor { ("▸", theme.accent()) } else { (sign, style.bold()) };
        let rest = canvas.text(place, &format!("{sign}{} ", label(word)), term_style);
        canvas.text(rest, &word.meaning, style);
        canvas.target(place, Target::Cell(cell));
    }
}

fn is_bad(news: &News) -> bool {
    matches!(news, News::Rejected { .. } | News::Graded { grade: Grade::Missed, .. })
}

fn log_style(news: &News, theme: Theme) -> Style {
    match news {
        News::Round { .. } => theme.dim(),
        News::Called { by: Side::Player, .. } => theme.accent(),
        news if is_bad(news) => theme.plain().italic(),
        _ => theme.plain(),
    }
}

fn draw_log(view: &View, canvas: &mut Canvas, area: Rect) {
    let lang = canvas.lang;
    let inner = canvas.frame(area, &lang.log(), canvas.theme.dim());
    let mut lines: Vec<(String, Style)> = Vec::new();
    for news in &view.log {
        let Some(entry) = lang.news(news) else { continue };
        let style = log_style(news, canvas.theme);
        lines.extend(wrap(&entry, inner.width).into_iter().map(|line| (line.to_owned(), style)));
    }
    let hidden = lines.len().saturating_sub(inner.height.into());
    for ((line, style), place) in lines[hidden..].iter().zip(inner.rows()) {
        canvas.text(place, line, *style);
    }
}

fn draw_entry(view: &View, typing: &Typing, canvas: &mut Canvas, area: Rect) {
    let lang = canvas.lang;
    let theme = canvas.theme;
    let [details, news_row, last] = rows(area, [Fill(1), Length(1), Length(1)]);
    canvas.paragraph(details, &detail(view.boards.player.content(typing.cursor)), theme.plain().bold());
    let (news, style) = latest_news(view, typing, theme, lang);
    canvas.text(news_row, &news, style);
    if let Some(term) = &view.asked {
        let rest = canvas.text(last, &lang.computer_asks(), theme.accent());
        let rest = canvas.text(rest, &format!(" {term} "), theme.alert().bold());
        canvas.text(rest, &lang.find_its_meaning(), theme.plain());
        return;
    }
    let room = canvas.text(last, &format!("{} ", lang.your_word()), theme.accent());
    let [field] = columns(room, [Length(50)]);
    typing.field.draw(canvas, field, true);
}

/// What came of the player's last move.
fn latest_news(view: &View, typing: &Typing, theme: Theme, lang: Language) -> (String, Style) {
    if typing.is_waiting {
        return (lang.almost(), theme.plain());
    }
    if view.log.is_empty() {
        return (if view.setup.is_recall { lang.begin_recall() } else { lang.begin_bingo() }, theme.dim());
    }
    let is_routine = |news: &News| matches!(news, News::Round { .. } | News::Called { by: Side::Player, .. });
    let mut latest: Vec<&News> =
        view.log[typing.first_news..].iter().filter(|news| !is_routine(news)).collect();
    latest.sort_by_key(|news| matches!(news, News::Called { .. }));
    let lines: Vec<String> = latest.iter().copied().filter_map(|news| lang.news(news)).collect();
    (lines.join("  "), if latest.into_iter().any(is_bad) { theme.alert() } else { theme.plain() })
}
