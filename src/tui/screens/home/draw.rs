//! Draws the main page: a panel for each game, and a line that explains the row in focus.

use ratatui::layout::Rect;

use super::form::Form;
use super::item::{Item, Panel};
use super::labels::{self, Value};
use super::study::Today;
use crate::bingo::Level;
use crate::language::Language;
use crate::tui::widgets::canvas::{Canvas, Target};
use crate::tui::widgets::layout::{
    Fill, Length, Percentage, after, below, centred, columns, inset, row, rows,
};
use crate::tui::widgets::wrap::{pad, shorten, width};

const BOTH_PANELS_FROM: u16 = 76;
const LABEL_WIDTH: u16 = 12;
const PANEL_HEIGHT: u16 = 20;
const STUDY_HEIGHT: u16 = 6;
const FOOT_HEIGHT: u16 = 3;
const LOGO: [&str; 3] = [
    "┏┓ ╻┏┓╻┏━╸┏━┓┏━┓╻ ╻┏━╸┏━╸┏━┓┏━╸┏━┓",
    "┣┻┓┃┃┗┫┃╺┓┃ ┃┗━┓┃╻┃┣╸ ┣╸ ┣━┛┣╸ ┣┳┛",
    "┗━┛╹╹ ╹┗━┛┗━┛┗━┛┗┻┛┗━╸┗━╸╹  ┗━╸╹┗╸",
];

enum Line {
    /// With its place among the form's items.
    Item(usize, Item),
    Level(usize, Level),
    Footnote(String),
    Record,
    Blank,
}

pub(super) struct Page<'a> {
    pub form: &'a Form,
    pub today: &'a Today,
    pub focus: Item,
    pub warning: Option<String>,
}

impl Page<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let lang = canvas.lang;
        let title = self
            .form
            .profile
            .as_ref()
            .map_or("bingosweeper".into(), |profile| format!("bingosweeper · {}", profile.name()));
        let area = canvas.header(area, &title, &canvas.lang.tagline());
        let has_logo = area.height >= PANEL_HEIGHT + FOOT_HEIGHT + 4 && !canvas.theme.is_ascii;
        let logo_height = if has_logo { 4 } else { 0 };
        let area = centred(area, 96, logo_height + PANEL_HEIGHT + FOOT_HEIGHT);
        let warning = self.warning.clone().or_else(|| self.problem(lang));
        let is_tight =
            area.height < PANEL_HEIGHT + FOOT_HEIGHT && area.width >= BOTH_PANELS_FROM && warning.is_none();
        let [logo, panels, foot] =
            rows(area, [Length(logo_height), Fill(1), Length(FOOT_HEIGHT - u16::from(is_tight))]);
        for (line, place) in LOGO.iter().zip(logo.rows()) {
            canvas.text_centred(place, line, canvas.theme.accent());
        }
        if panels.width >= BOTH_PANELS_FROM {
            let [left, right] = columns(panels, [Percentage(56), Fill(1)]);
            let [study, bingo] = rows(left, [Length(STUDY_HEIGHT), Fill(1)]);
            self.draw_panel(canvas, study, Panel::Study);
            self.draw_panel(canvas, bingo, Panel::Bingo);
            self.draw_panel(canvas, right, Panel::Mines);
        } else {
            self.draw_panel(canvas, panels, self.focus.panel());
        }
        match warning {
            Some(warning) => canvas.paragraph(inset(foot), &warning, canvas.theme.alert()),
            None => canvas.paragraph(
                inset(foot),
                &labels::explanation(self.form, self.today, self.focus, lang),
                canvas.theme.plain(),
            ),
        };
    }

    fn problem(&self, lang: Language) -> Option<String> {
        if self.focus.panel() == Panel::Mines {
            return None;
        }
        let with_list = || lang.main_page_warning(self.form.list.as_ref()?.as_ref().ok()?);
        let with_record = || self.form.record.as_ref().err().map(|error| lang.score_error(error));
        let with_study = || self.today.problem.clone();
        self.form
            .list_error()
            .map(|error| lang.list_error(error))
            .or_else(with_record)
            .or_else(with_list)
            .or_else(with_study)
    }

    fn lines(&self, panel: Panel, lang: Language) -> Vec<Line> {
        let mut lines = Vec::new();
        for (index, item) in
            self.form.items().into_iter().enumerate().filter(|(_, item)| item.panel() == panel)
        {
            if matches!(item, Item::Play(Panel::Mines) | Item::Phone) {
                lines.push(Line::Blank);
            }
            lines.push(Line::Item(index, item));
            if item == Item::Computer {
                lines.extend(Level::ALL.map(|level| Line::Level(index, level)));
            }
            lines.extend(labels::footnote(self.form, item, lang).map(Line::Footnote));
        }
        if panel == Panel::Bingo {
            lines.push(Line::Record);
        }
        lines
    }

    fn draw_panel(&self, canvas: &mut Canvas, area: Rect, panel: Panel) {
        let lang = canvas.lang;
        let theme = canvas.theme;
        let border = if self.focus.panel() == panel { theme.accent() } else { theme.dim() };
        let mut inner = canvas.frame(area, &labels::title(panel, lang), border);
        if panel == Panel::Study
            && let Some(test) = self.today.outlook.and_then(|outlook| outlook.test)
        {
            let lower_border = inset(row(area, area.height.saturating_sub(1)));
            canvas.text_right(lower_border, &format!(" {} ", lang.countdown(test)), theme.accent().not_dim());
        }
        let lines = self.lines(panel, lang);
        if usize::from(inner.height) > lines.len() {
            inner = below(inner, 1);
        }
        let focus = lines.iter().position(|line| matches!(line, Line::Item(_, item) if *item == self.focus));
        let hidden =
            focus.unwrap_or(0).saturating_sub(1).min(lines.len().saturating_sub(inner.height.into()));
        for (line, place) in lines.iter().skip(hidden).zip(inner.rows()) {
            match line {
                &Line::Item(index, item) => self.draw_row(canvas, place, index, item),
                &Line::Level(index, level) => self.draw_level(canvas, after(place, 3), index, level),
                Line::Footnote(note) => {
                    canvas.text(after(place, LABEL_WIDTH + 5), note, theme.dim());
                }
                Line::Record => {
                    let record = self
                        .form
                        .record
                        .clone()
                        .map_or_else(|_| lang.no_record(), |record| lang.record(record));
                    canvas.text(after(place, 2), &record, theme.plain());
                }
                Line::Blank => {}
            }
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, place: Rect, index: usize, item: Item) {
        let lang = canvas.lang;
        let theme = canvas.theme;
        let has_focus = self.focus == item;
        canvas.target(place, Target::Row(index));
        let (pointer, style) = match item {
            _ if has_focus => ("▸", theme.banner()),
            Item::Study | Item::Play(_) | Item::Continue(_) => (" ", theme.accent()),
            _ => (" ", theme.plain()),
        };
        let label = format!("{pointer} {} ", labels::label(item, lang));
        let rest = after(canvas.text(place, &pad(&label, width(&label).max(LABEL_WIDTH + 2)), style), 1);
        if let Some(field) = self.form.field(item) {
            let [entry, note] = columns(after(rest, 2), [Length(9), Fill(1)]);
            field.draw(canvas, entry, has_focus);
            if item == Item::Size {
                canvas.text(after(note, 1), &canvas.lang.size_range(), theme.dim());
            }
        }
        match labels::value(self.form, self.today, item, lang) {
            Some(Value::Choice(value)) => draw_choice(canvas, rest, index, &value),
            Some(Value::Fixed(value)) => {
                canvas.text(rest, &value, theme.plain());
            }
            None => {}
        }
    }

    fn draw_level(&self, canvas: &mut Canvas, place: Rect, index: usize, level: Level) {
        let theme = canvas.theme;
        let is_chosen = self.form.level == level;
        let (dot, style) = if is_chosen { ("●", theme.plain().bold()) } else { ("○", theme.plain()) };
        let rest = canvas.text(place, &pad(&format!("{dot} {}", canvas.lang.level(level)), 11), style);
        canvas.text(
            rest,
            &labels::how(level, canvas.lang),
            if is_chosen { theme.plain() } else { theme.dim() },
        );
        canvas.target(place, Target::Step { row: index, by: level as isize - self.form.level as isize });
    }
}

pub(super) fn draw_choice(canvas: &mut Canvas, area: Rect, row: usize, value: &str) {
    let theme = canvas.theme;
    let rest = canvas.text(area, "‹ ", theme.accent());
    let end = canvas.text(rest, &shorten(value, rest.width.saturating_sub(2)), theme.plain().bold());
    canvas.text(end, " ›", theme.accent());
    for (arrow, by) in [(area, -1), (end, 1)] {
        canvas.target(Rect { width: arrow.width.min(2), ..arrow }, Target::Step { row, by });
    }
}
