//! A popup that shows a text.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::canvas::{Canvas, Target};
use super::layout::after;
use super::screen::{Flow, Keys, Screen};
use super::wrap::{shorten, width, wrap};
use crate::grid::Offset;
use crate::language::Language;
use crate::tui::shell::env::Env;
use crate::tui::shell::keys::{Command, Legend};

const WIDTH: u16 = 72;
const MAX_TERM_COLUMN: u16 = 24;
/// A table that would scroll, and that two halves can show at once.
const LONG_TABLES: std::ops::RangeInclusive<usize> = 12..=30;

/// A text, and below it a table of two columns. It scrolls.
pub(crate) struct Note {
    title: String,
    body: String,
    table: Vec<(String, String)>,
    scroll: usize,
}

impl Note {
    pub fn new(title: String, body: String, table: Vec<(String, String)>) -> Self {
        Self { title, body, table, scroll: 0 }
    }

    pub fn help(about: &str, legends: &[Legend], lang: Language) -> Self {
        let mut table: Vec<(String, String)> = Vec::new();
        for legend in legends {
            match table.iter_mut().find(|(_, label)| *label == legend.label) {
                Some((keys, _)) => *keys = format!("{keys} {}", legend.long),
                None => table.push((legend.long.clone(), legend.label.clone())),
            }
        }
        table.push(("Ctrl-C Ctrl-Z".into(), lang.key_quit_or_suspend()));
        Self::new(lang.help_title(), about.to_owned(), table)
    }

    fn width(area: Rect) -> u16 {
        WIDTH.min(area.width.saturating_sub(4))
    }

    fn lines(&self, columns: u16) -> Vec<Line<'_>> {
        let mut lines: Vec<Line> = Vec::new();
        if !self.body.is_empty() {
            let whole_line = |value| vec![Pair { start: 0, key: "", gap: 0, value }];
            lines.extend(wrap(&self.body, columns).into_iter().map(whole_line));
        }
        if !self.body.is_empty() && !self.table.is_empty() {
            lines.push(Vec::new());
        }
        lines.extend(
            side_by_side(&self.table, columns).unwrap_or_else(|| one_under_another(&self.table, columns)),
        );
        lines
    }
}

/// A key at column `start`, and its value `gap` columns further on.
struct Pair<'a> {
    start: u16,
    key: &'a str,
    gap: u16,
    value: &'a str,
}

type Line<'a> = Vec<Pair<'a>>;

fn key_width(table: &[(String, String)]) -> u16 {
    table.iter().map(|(key, _)| width(key)).max().unwrap_or(0).min(MAX_TERM_COLUMN) + 2
}

fn one_under_another(table: &[(String, String)], columns: u16) -> Vec<Line<'_>> {
    let gap = key_width(table).min(columns / 2);
    let mut lines = Vec::new();
    for (key, value) in table {
        let keys = [key.as_str()].into_iter().chain(std::iter::repeat(""));
        lines.extend(
            keys.zip(wrap(value, columns - gap)).map(|(key, value)| vec![Pair { start: 0, key, gap, value }]),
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
        let pairs = halves
            .iter()
            .zip([0, columns / 2])
            .filter_map(|(half, start)| Some((half.get(row)?, start, key_width(half))));
        pairs.map(|((key, value), start, gap)| Pair { start, key, gap, value }).collect()
    };
    (LONG_TABLES.contains(&table.len()) && halves.into_iter().all(fits))
        .then(|| (0..halves[0].len()).map(line).collect())
}

impl Keys for Note {
    type Action = Offset;

    fn commands(&self, lang: Language) -> Vec<Command<Offset>> {
        vec![
            Command::arrows(|step| step, lang.key_scroll(), lang),
            Command::pages(|step| step, lang),
            Command::close_with(
                &[KeyCode::Esc, KeyCode::Enter, KeyCode::F(1), KeyCode::Char('q')],
                lang.key_close(),
            ),
        ]
    }

    fn act(&mut self, step: Offset, _: &mut Env) -> Flow {
        self.scroll = self.scroll.saturating_add_signed(step.rows);
        Flow::Stay
    }
}

impl Screen for Note {
    fn fit(&mut self, area: Rect) {
        self.scroll =
            self.scroll.min((self.lines(Self::width(area)).len() + 2).saturating_sub(area.height.into()));
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let lines = self.lines(Self::width(area));
        let inner =
            canvas.popup(area, &self.title, Self::width(area), lines.len().min(u16::MAX.into()) as u16);
        canvas.target(area, Target::Key(KeyCode::Esc));
        for (line, place) in lines.iter().skip(self.scroll).zip(inner.rows()) {
            for pair in line {
                let place = after(place, pair.start);
                canvas.text(place, &shorten(pair.key, pair.gap.saturating_sub(1)), canvas.theme.accent());
                canvas.text(after(place, pair.gap), pair.value, canvas.theme.plain());
            }
        }
        if lines.len() > self.scroll + usize::from(inner.height) {
            canvas.text_right(
                Rect { y: inner.bottom(), height: 1, ..inner },
                &format!(" ▾ {} ", canvas.lang.more()),
                canvas.theme.accent(),
            );
        }
    }

    fn is_popup(&self) -> bool {
        true
    }
}
