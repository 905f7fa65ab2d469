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
/// A table that would scroll, and that two halves can show at once.
const LONG_TABLES: std::ops::RangeInclusive<usize> = 12..=30;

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
        let mut table: Vec<(String, String)> = Vec::new();
        for command in commands.iter().filter(|command| !matches!(command.sole_action(), Some(Action::Help)))
        {
            match table.iter_mut().find(|(_, label)| *label == command.label) {
                Some((keys, _)) => *keys = format!("{keys} {}", command.long),
                None => table.push((command.long.clone(), command.label.clone())),
            }
        }
        table.push(("Ctrl-C Ctrl-Z".into(), text::key_quit_or_suspend()));
        Self::new(text::help_title(), about.to_owned(), table)
    }

    fn width(area: Rect) -> u16 {
        WIDTH.min(area.width.saturating_sub(4))
    }

    fn lines(&self, columns: u16) -> Vec<Line<'_>> {
        let body = wrap(&self.body, columns).into_iter().filter(|_| !self.body.is_empty());
        let mut lines: Vec<Line> =
            body.map(|line| vec![Entry { start: 0, key: "", gap: 0, value: line }]).collect();
        lines.extend((!lines.is_empty() && !self.table.is_empty()).then(Vec::new));
        lines.extend(
            side_by_side(&self.table, columns).unwrap_or_else(|| one_under_another(&self.table, columns)),
        );
        lines
    }
}

/// A key at column `start`, and its value `gap` columns further on.
struct Entry<'a> {
    start: u16,
    key: &'a str,
    gap: u16,
    value: &'a str,
}

type Line<'a> = Vec<Entry<'a>>;

fn key_width(table: &[(String, String)]) -> u16 {
    table.iter().map(|(key, _)| width(key)).max().unwrap_or(0).min(MAX_TERM_COLUMN) + 2
}

fn one_under_another(table: &[(String, String)], columns: u16) -> Vec<Line<'_>> {
    let gap = key_width(table).min(columns / 2);
    let mut lines = Vec::new();
    for (key, value) in table {
        let keys = [key.as_str()].into_iter().chain(std::iter::repeat(""));
        lines.extend(
            keys.zip(wrap(value, columns - gap))
                .map(|(key, value)| vec![Entry { start: 0, key, gap, value }]),
        );
    }
    lines
}

/// A long table in two halves, if they fit beside each other.
fn side_by_side(table: &[(String, String)], columns: u16) -> Option<Vec<Line<'_>>> {
    let halves: [_; 2] = table.split_at(table.len().div_ceil(2)).into();
    let fits = |half: &[(String, String)]| {
        half.iter().all(|(_, value)| width(value) <= (columns / 2).saturating_sub(key_width(half) + 1))
    };
    let line = |row: usize| {
        let entries = halves
            .iter()
            .zip([0, columns / 2])
            .filter_map(|(half, start)| Some((half.get(row)?, start, key_width(half))));
        entries.map(|((key, value), start, gap)| Entry { start, key, gap, value }).collect()
    };
    (LONG_TABLES.contains(&table.len()) && halves.into_iter().all(fits))
        .then(|| (0..halves[0].len()).map(line).collect())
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
        for (entry, place) in lines
            .iter()
            .skip(self.scroll)
            .zip(inner.rows())
            .flat_map(|(line, place)| line.iter().map(move |entry| (entry, place)))
        {
            let place = split_left(place, entry.start).1;
            canvas.text(place, &shorten(entry.key, entry.gap.saturating_sub(1)), canvas.theme.accent());
            canvas.text(split_left(place, entry.gap).1, entry.value, canvas.theme.plain());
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
