//! Draws a Bingo game: the board on the left, its words and the log on the right, the entry below.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::BingoScreen;
use super::board::BoardView;
use crate::bingo::{Level, Side, WordId};
use crate::recall::Grade;
use crate::session::bingo::BingoSession;
use crate::session::lesson::Event;
use crate::text;
use crate::tui::canvas::{Canvas, inset, row, split_bottom, split_left, split_top};
use crate::tui::keys::Action;
use crate::tui::theme::Theme;
use crate::tui::wrap::wrap;

const MIN_PANEL_WIDTH: u16 = 23;
const MAX_DETAIL_ROWS: usize = 4;

/// What a cell shows.
pub(super) fn label(session: &BingoSession, word: WordId) -> String {
    if session.shows_term(word) { session.play().word(word).term().to_owned() } else { session.clue(word) }
}

/// A word in full, as far as it may be shown.
pub(super) fn detail(session: &BingoSession, word: WordId) -> String {
    let term = if session.shows_term(word) { Some(label(session, word)) } else { session.hint_text(word) };
    format!("{} = {}", term.as_deref().unwrap_or("?"), session.clue(word))
}

pub(super) fn header(session: &BingoSession, canvas: &mut Canvas, area: Rect) -> Rect {
    let (game, level) = (session.game(), session.setup.level);
    let [ours, theirs] = [Side::Player, Side::Computer].map(|side| game.board(side).lines());
    let goal =
        if game.rules().lines() > 1 { text::lines_needed(game.rules().lines()) } else { String::new() };
    let opponent =
        if level == Level::Peeker { text::against_peeker() } else { text::against(text::level(level)) };
    let title = format!("{}  {}{goal}", text::bingo_short(), text::line_score(ours, theirs));
    canvas.header(area, &title, &format!("{opponent} · {}", text::seed(session.play().seed())))
}

pub(super) fn game(screen: &BingoScreen, canvas: &mut Canvas, area: Rect) {
    let session = screen.session();
    let board = session.game().board(Side::Player);
    let size = board.grid().width as u16;
    let area = header(session, canvas, area);
    let detail_rows = board
        .words()
        .iter()
        .map(|&word| wrap(&detail(session, word), area.width - 2).len())
        .max()
        .unwrap_or(1);
    let spare = area.height.saturating_sub(size + 4).max(1);
    let (top, foot) = split_bottom(area, (detail_rows.min(MAX_DETAIL_ROWS) as u16).min(spare) + 2);
    let wanted = (top.width - (top.width * 2 / 5).min(60))
        .max((12 * size + 1).min(51.max(10 * size + 1)).min(top.width - MIN_PANEL_WIDTH));
    let has_panel = wanted > 6 * size;
    let view = BoardView { board, label: &|word| label(session, word), cursor: Some(screen.cursor) };
    let (left, right) =
        split_left(top, if has_panel { view.extent(split_left(top, wanted).0).width } else { top.width });
    view.draw(canvas, left);
    // In recall the board shows the meanings itself, and the terms are secret.
    let word_rows = if session.setup.recall || right.height < 10 {
        0
    } else {
        (size * size + 2).min(right.height * 3 / 5)
    };
    let (words, log) = split_top(right, word_rows);
    word_list(screen, canvas, words);
    draw_log(session, canvas, log);
    entry(screen, canvas, inset(foot));
}

fn word_list(screen: &BingoScreen, canvas: &mut Canvas, area: Rect) {
    let (session, theme) = (screen.session(), canvas.theme);
    let board = session.game().board(Side::Player);
    let inner = canvas.frame(area, &text::words(), theme.dim());
    let (rows, current) = (usize::from(inner.height), board.grid().index(screen.cursor));
    let hidden = current.saturating_sub(rows / 2).min(board.words().len().saturating_sub(rows));
    for ((index, &id), place) in board.words().iter().enumerate().skip(hidden).zip(inner.rows()) {
        let (word, is_called) = (session.play().word(id), session.game().is_called(id));
        let style = if is_called { theme.dim() } else { theme.plain() };
        let sign = if index == current {
            "▸"
        } else if is_called {
            "✓"
        } else {
            " "
        };
        let rest = canvas.text(
            place,
            &format!("{sign}{} ", word.term()),
            if index == current { theme.accent() } else { style.bold() },
        );
        canvas.text(rest, word.meaning(), style);
        canvas.target(place, Action::Click(board.grid().cell(index)));
    }
}

fn is_bad_news(event: &Event) -> bool {
    matches!(event, Event::Rejected { .. } | Event::Graded { grade: Grade::Missed, .. })
}

fn log_style(event: &Event, theme: Theme) -> Style {
    match event {
        Event::Round { .. } => theme.dim(),
        Event::Called { by_player: true, .. } => theme.accent(),
        event if is_bad_news(event) => theme.plain().italic(),
        _ => theme.plain(),
    }
}

fn draw_log(session: &BingoSession, canvas: &mut Canvas, area: Rect) {
    let theme = canvas.theme;
    let inner = canvas.frame(area, &text::log(), theme.dim());
    let entries: Vec<_> = session
        .events()
        .iter()
        .rev()
        .filter_map(|event| Some((session.describe(event)?, event)))
        .take(inner.height.into())
        .collect();
    let lines: Vec<_> = entries
        .iter()
        .rev()
        .flat_map(|(entry, event)| {
            wrap(entry, inner.width).into_iter().map(move |line| (line, log_style(event, theme)))
        })
        .collect();
    for (&(line, style), place) in
        lines.iter().skip(lines.len().saturating_sub(inner.height.into())).zip(inner.rows())
    {
        canvas.text(place, line, style);
    }
}

fn entry(screen: &BingoScreen, canvas: &mut Canvas, area: Rect) {
    let (session, theme) = (screen.session(), canvas.theme);
    let (details, rest) = split_bottom(area, 2);
    let under_cursor = session.game().board(Side::Player).word(screen.cursor);
    canvas.paragraph(
        details,
        &under_cursor.map_or_else(String::new, |word| detail(session, word)),
        theme.plain().bold(),
    );
    let (news, style) = news(screen, theme);
    canvas.text(row(rest, 0), &news, style);
    match session.asked() {
        Some(word) => {
            let rest = canvas.text(row(rest, 1), &text::computer_asks(), theme.accent());
            let rest =
                canvas.text(rest, &format!(" {} ", session.play().word(word).term()), theme.alert().bold());
            canvas.text(rest, &text::find_its_meaning(), theme.plain());
        }
        None => {
            let room = canvas.text(row(rest, 1), &format!("{} ", text::your_word()), theme.accent());
            screen.field.draw(canvas, split_left(room, 50).0, true);
        }
    }
}

/// What came of the player's last move.
fn news(screen: &BingoScreen, theme: Theme) -> (String, Style) {
    let session = screen.session();
    if screen.is_waiting {
        return (text::almost(), theme.plain());
    }
    if session.events().is_empty() {
        return (if session.setup.recall { text::begin_recall() } else { text::begin_bingo() }, theme.dim());
    }
    let is_news =
        |event: &&Event| !matches!(event, Event::Round { .. } | Event::Called { by_player: true, .. });
    let mut events: Vec<&Event> = session.events()[screen.news..].iter().filter(is_news).collect();
    events.sort_by_key(|event| matches!(event, Event::Called { .. }));
    let lines: Vec<String> = events.iter().filter_map(|event| session.describe(event)).collect();
    (lines.join("  "), if events.into_iter().any(is_bad_news) { theme.alert() } else { theme.plain() })
}
