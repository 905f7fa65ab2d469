//! Popups that show a text, or ask for one.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::Env;
use super::canvas::{Canvas, row, split_left, split_top};
use super::field::Field;
use super::keys::{Action, Command};
use super::screen::{Flow, Screen};
use super::wrap::{shorten, width, wrap};
use crate::text;

const WIDTH: u16 = 72;
const MAX_TERM_COLUMN: u16 = 24;

/// A text, and below it a table of two columns. It scrolls.
pub(super) struct Note {
    title: String,
    body: String,
    table: Vec<(String, String)>,
    scroll: usize,
}

impl Note {
    pub fn new(title: String, body: String, table: Vec<(String, String)>) -> Self {
        Self { title, body, table, scroll: 0 }
    }

    pub fn help(about: &str, commands: &[Command]) -> Self {
        let keys = commands.iter().map(|command| (command.long.clone(), command.label.clone()));
        Self::new(
            text::help_title(),
            about.to_owned(),
            keys.chain([("Ctrl-C, Ctrl-Z".into(), text::key_quit_or_suspend())]).collect(),
        )
    }

    fn width(area: Rect) -> u16 {
        WIDTH.min(area.width.saturating_sub(4))
    }

    /// Each line's left part, with the column where its right part starts.
    fn lines(&self, columns: u16) -> Vec<(&str, u16, &str)> {
        let left = (self.table.iter().map(|(key, _)| width(key)).max().unwrap_or(0).min(MAX_TERM_COLUMN) + 2)
            .min(columns / 2);
        let mut lines: Vec<_> = wrap(&self.body, columns)
            .into_iter()
            .filter(|_| !self.body.is_empty())
            .map(|line| ("", 0, line))
            .collect();
        lines.extend((!lines.is_empty() && !self.table.is_empty()).then_some(("", 0, "")));
        for (key, value) in &self.table {
            lines.extend(
                wrap(value, columns - left)
                    .into_iter()
                    .enumerate()
                    .map(|(index, line)| (if index == 0 { key.as_str() } else { "" }, left, line)),
            );
        }
        lines
    }
}

impl Screen for Note {
    fn commands(&self) -> Vec<Command> {
        let pages = [(KeyCode::PageUp, Action::Move(-10, 0)), (KeyCode::PageDown, Action::Move(10, 0))];
        vec![
            Command::arrows(text::key_scroll()),
            Command::group("PgUp PgDn", pages, text::key_scroll()).in_bar(false),
            Command::new(
                &[KeyCode::Esc, KeyCode::Enter, KeyCode::F(1), KeyCode::Char('q')],
                Action::Back,
                text::key_close(),
            ),
        ]
    }

    fn act(&mut self, action: Action, _: &mut Env) -> Flow {
        match action {
            Action::Move(rows, _) => self.scroll = self.scroll.saturating_add_signed(rows),
            Action::Back => return Flow::Close,
            _ => {}
        }
        Flow::Stay
    }

    fn fit(&mut self, area: Rect) {
        self.scroll =
            self.scroll.min((self.lines(Self::width(area)).len() + 2).saturating_sub(area.height.into()));
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let lines = self.lines(Self::width(area));
        let inner =
            canvas.popup(area, &self.title, Self::width(area), lines.len().min(u16::MAX.into()) as u16);
        canvas.target(area, Action::Back);
        for (&(key, column, value), place) in lines.iter().skip(self.scroll).zip(inner.rows()) {
            canvas.text(place, &shorten(key, column.saturating_sub(1)), canvas.theme.accent());
            canvas.text(split_left(place, column).1, value, canvas.theme.plain());
        }
        if lines.len() > self.scroll + usize::from(inner.height) {
            canvas.text_right(
                Rect { y: inner.bottom(), height: 1, ..inner },
                &format!(" ▾ {} ", text::more()),
                canvas.theme.accent(),
            );
        }
    }

    fn is_popup(&self) -> bool {
        true
    }
}

/// Asks for one line. `submit` says where to go with it, or what is wrong with it.
pub(super) struct Prompt {
    pub title: String,
    pub message: String,
    pub field: Field,
    pub submit: fn(&str, &mut Env) -> Result<Flow, String>,
}

impl Screen for Prompt {
    fn commands(&self) -> Vec<Command> {
        vec![
            Command::new(&[KeyCode::Enter], Action::Confirm, text::key_open_file()),
            Command::back(text::key_close()),
        ]
    }

    fn act(&mut self, action: Action, env: &mut Env) -> Flow {
        match action {
            Action::Edit(request) => self.field.edit(request),
            Action::Confirm if self.field.value().is_empty() => {}
            Action::Confirm => match (self.submit)(self.field.value(), env) {
                Ok(flow) => return flow,
                Err(message) => self.message = message,
            },
            Action::Back => return Flow::Close,
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let inner = canvas.popup(area, &self.title, 50, 4);
        self.field.draw(canvas, row(inner, 0), true);
        canvas.paragraph(split_top(inner, 2).1, &self.message, canvas.theme.plain());
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn is_popup(&self) -> bool {
        true
    }
}
