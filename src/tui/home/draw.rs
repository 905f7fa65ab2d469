//! Draws the main page: a panel for each game, and a line that explains the row in focus.

use ratatui::layout::Rect;

use super::Home;
use super::items::Item;
use crate::bingo::Level;
use crate::text;
use crate::tui::canvas::{Canvas, centred, inset, split_left, split_top};
use crate::tui::keys::Action;
use crate::tui::wrap::{pad, shorten, width};

const BOTH_PANELS_FROM: u16 = 76;
const LABEL_WIDTH: u16 = 12;
const PANEL_HEIGHT: u16 = 18;
const LOGO: [&str; 3] = [
    "┏┓ ╻┏┓╻┏━╸┏━┓┏━┓╻ ╻┏━╸┏━╸┏━┓┏━╸┏━┓",
    "┣┻┓┃┃┗┫┃╺┓┃ ┃┗━┓┃╻┃┣╸ ┣╸ ┣━┛┣╸ ┣┳┛",
    "┗━┛╹╹ ╹┗━┛┗━┛┗━┛┗┻┛┗━╸┗━╸╹  ┗━╸╹┗╸",
];

enum Line {
    Item(usize, Item),
    /// A level, under the row with this index.
    Level(usize, Level),
    Footnote(String),
    Record(String),
    Blank,
}

pub(super) fn page(home: &Home, canvas: &mut Canvas, area: Rect) {
    let area = canvas.header(area, "bingosweeper", &text::tagline());
    let has_logo = area.height >= PANEL_HEIGHT + 7 && !canvas.theme.is_ascii;
    let (logo, area) = split_top(
        centred(area, 96, PANEL_HEIGHT + if has_logo { 7 } else { 4 }),
        if has_logo { 4 } else { 0 },
    );
    LOGO.iter()
        .zip(logo.rows())
        .for_each(|(line, place)| canvas.text_centred(place, line, canvas.theme.accent()));
    let (panels, foot) = split_top(area, area.height.saturating_sub(3).min(PANEL_HEIGHT + 1));
    if panels.width >= BOTH_PANELS_FROM {
        let (left, right) = split_left(panels, panels.width * 11 / 20 + 1);
        panel(home, canvas, left, 0);
        panel(home, canvas, right, 1);
    } else {
        panel(home, canvas, panels, home.focus.panel());
    }
    let problem =
        || home.form.words().err().or(home.record.clone().err()).filter(|_| home.focus.panel() == 0);
    match home.warning.clone().or_else(problem) {
        Some(warning) => canvas.paragraph(inset(foot), &warning, canvas.theme.alert()),
        None => canvas.paragraph(inset(foot), &home.explanation(), canvas.theme.plain()),
    };
}

fn lines(home: &Home, panel: usize) -> Vec<Line> {
    let mut lines = Vec::new();
    for (index, item) in home.items().into_iter().enumerate().filter(|(_, item)| item.panel() == panel) {
        lines.extend(matches!(item, Item::Play(_) | Item::Language).then_some(Line::Blank));
        lines.push(Line::Item(index, item));
        lines.extend(
            Level::ALL.into_iter().filter(|_| item == Item::Computer).map(|level| Line::Level(index, level)),
        );
        lines.extend(home.footnote(item).map(Line::Footnote));
    }
    if panel == 0 {
        lines.extend([Line::Blank, Line::Record(home.record.clone().unwrap_or_else(|_| text::no_record()))]);
    }
    lines
}

fn panel(home: &Home, canvas: &mut Canvas, area: Rect, panel: usize) {
    let border = if home.focus.panel() == panel { canvas.theme.accent() } else { canvas.theme.dim() };
    let inner = canvas.frame(area, &[text::bingo, text::minesweeper][panel](), border);
    let lines = lines(home, panel);
    let inner = split_top(inner, u16::from(usize::from(inner.height) > lines.len())).1;
    let focus =
        lines.iter().position(|line| matches!(line, Line::Item(_, item) if *item == home.focus)).unwrap_or(0);
    let hidden = focus.saturating_sub(1).min(lines.len().saturating_sub(inner.height.into()));
    for (line, place) in lines.iter().skip(hidden).zip(inner.rows()) {
        match line {
            &Line::Item(index, item) => row(home, canvas, place, index, item),
            &Line::Level(index, level) => level_row(home, canvas, split_left(place, 3).1, index, level),
            Line::Footnote(note) => {
                _ = canvas.text(split_left(place, LABEL_WIDTH + 5).1, note, canvas.theme.dim());
            }
            Line::Record(record) => _ = canvas.text(split_left(place, 2).1, record, canvas.theme.plain()),
            Line::Blank => {}
        }
    }
}

fn row(home: &Home, canvas: &mut Canvas, place: Rect, index: usize, item: Item) {
    let (theme, has_focus) = (canvas.theme, home.focus == item);
    canvas.target(place, Action::Select(index, 0));
    let label = format!("{} {} ", if has_focus { "▸" } else { " " }, item.label());
    let label = pad(&label, width(&label).max(LABEL_WIDTH + 2));
    let style = if has_focus {
        theme.banner()
    } else if matches!(item, Item::Play(_) | Item::Continue(_)) {
        theme.accent()
    } else {
        theme.plain()
    };
    let rest = split_left(canvas.text(place, &label, style), 1).1;
    if let Some(field) = home.form.field(item) {
        let (entry, after) = split_left(split_left(rest, 2).1, 9);
        field.draw(canvas, entry, has_focus);
        canvas.text(
            split_left(after, 1).1,
            &if item == Item::Size { text::size_range() } else { String::new() },
            theme.dim(),
        );
    }
    value(home, canvas, rest, index, item);
}

fn value(home: &Home, canvas: &mut Canvas, rest: Rect, index: usize, item: Item) {
    let theme = canvas.theme;
    match home.value(item) {
        Some((value, true)) => {
            let after = canvas.text(rest, "‹ ", theme.accent());
            let end =
                canvas.text(after, &shorten(&value, after.width.saturating_sub(2)), theme.plain().bold());
            canvas.text(end, " ›", theme.accent());
            canvas.target(split_left(rest, 2).0, Action::Select(index, -1));
            canvas.target(split_left(end, 2).0, Action::Select(index, 1));
        }
        Some((value, false)) => _ = canvas.text(rest, &value, theme.plain()),
        None => {}
    }
}

fn level_row(home: &Home, canvas: &mut Canvas, place: Rect, index: usize, level: Level) {
    let is_chosen = home.form.level == level;
    let (dot, style) =
        if is_chosen { ("●", canvas.theme.plain().bold()) } else { ("○", canvas.theme.plain()) };
    let rest = canvas.text(place, &pad(&format!("{dot} {}", text::level(level)), 11), style);
    let how = [text::how_random, text::how_greedy, text::how_expert, text::how_peeker][level as usize]();
    canvas.text(rest, &how, if is_chosen { canvas.theme.plain() } else { canvas.theme.dim() });
    canvas.target(place, Action::Select(index, level as isize - home.form.level as isize));
}
