//! Drawing. Everything is clipped, so no size of terminal can make it fail.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::layout::{after, below, centred, inset, row};
use super::wrap::{pad, shorten, width, wrap_within};
use crate::grid::Cell;
use crate::language::Language;
use crate::tui::shell::theme::Theme;

/// What a click can land on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    /// It presses this key.
    Key(KeyCode),
    Cell(Cell),
    /// An entry of a list.
    Row(usize),
    /// A step through the values of an entry.
    Step {
        row: usize,
        by: isize,
    },
}

pub(crate) struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub theme: Theme,
    pub lang: Language,
    targets: Vec<(Rect, Target)>,
    pub caret: Option<Position>,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, theme: Theme, lang: Language) -> Self {
        Self { buffer, theme, lang, targets: Vec::new(), caret: None }
    }

    /// Writes on the first row of `area`, and returns the rest of that row.
    pub fn text(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let area = row(area.intersection(self.buffer.area), 0);
        if area.is_empty() {
            return area;
        }
        let (end, _) = self.buffer.set_stringn(
            area.x,
            area.y,
            shorten(text, area.width).chars().map(without_flag).collect::<String>(),
            area.width.into(),
            style,
        );
        after(area, end - area.x)
    }

    pub fn text_centred(&mut self, area: Rect, text: &str, style: Style) {
        self.text(after(area, area.width.saturating_sub(width(text)) / 2), text, style);
    }

    pub fn text_right(&mut self, area: Rect, text: &str, style: Style) {
        self.text(after(area, area.width.saturating_sub(width(text))), text, style);
    }

    /// Writes wrapped text, and returns the rows below it.
    pub fn paragraph(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let lines = wrap_within(text, area.width, area.height);
        for (line, index) in lines.iter().zip(0..) {
            self.text(row(area, index), line, style);
        }
        below(area, lines.len() as u16)
    }

    /// A bar with `done` of `all` solid, and up to `begun` shaded.
    pub fn meter(&mut self, area: Rect, done: usize, begun: usize, all: usize, style: Style) {
        let width = usize::from(area.width);
        let [done, begun] = [done, begun].map(|count| (count * width).div_ceil(all.max(1)).min(width));
        let bar =
            "█".repeat(done) + &"▒".repeat(begun.saturating_sub(done)) + &"·".repeat(width - begun.max(done));
        self.text(area, &bar, style);
    }

    pub fn fill(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    pub fn widget(&mut self, area: Rect, widget: impl Widget) {
        widget.render(area.intersection(self.buffer.area), self.buffer);
    }

    pub fn target(&mut self, area: Rect, target: Target) {
        self.targets.push((area, target));
    }

    pub fn forget_input(&mut self) {
        self.targets.clear();
        self.caret = None;
    }

    /// The top row of a screen. Returns the rows below it.
    pub fn header(&mut self, area: Rect, title: &str, details: &str) -> Rect {
        let top = row(area, 0);
        self.fill(top, self.theme.banner().not_bold());
        let room = self.text(inset(top), title, self.theme.banner());
        self.text_right(after(room, 2), details, Style::new());
        below(area, 1)
    }

    /// Draws a border, and returns what is inside it.
    pub fn frame(&mut self, area: Rect, title: &str, style: Style) -> Rect {
        let area = area.intersection(self.buffer.area);
        Block::bordered().border_type(BorderType::Rounded).border_style(style).render(area, self.buffer);
        if !title.is_empty() {
            self.text(inset(area), &format!(" {title} "), self.theme.accent().not_dim());
        }
        area.inner(Margin::new(1, 1))
    }

    /// Clears a box in the middle with room for `width` × `height`, and returns that room.
    pub fn popup(&mut self, area: Rect, title: &str, width: u16, height: u16) -> Rect {
        let outer = centred(area, width.saturating_add(4), height.saturating_add(2));
        self.fill(area, self.theme.dim().not_bold());
        self.clear(outer);
        inset(self.frame(outer, title, self.theme.accent()))
    }

    fn clear(&mut self, area: Rect) {
        // A wide character that starts just to the left would cover the first column.
        for y in area.top()..area.bottom() {
            let before = area.x.checked_sub(1).and_then(|x| self.buffer.cell_mut((x, y)));
            if let Some(cell) = before.filter(|cell| cell.symbol().width() > 1) {
                cell.set_symbol(" ");
            }
        }
        Clear.render(area, self.buffer);
    }

    /// A warning that takes the right end of the header.
    pub fn corner_mark(&mut self, area: Rect, text: &str) {
        let place = after(row(area, 0), area.width / 2);
        self.clear(place);
        self.fill(place, self.theme.danger());
        self.text_centred(place, text, self.theme.danger());
    }

    pub fn notices(&mut self, area: Rect, notices: &[String]) {
        let lines = notices.iter().flat_map(|notice| wrap_within(notice, area.width.saturating_sub(2), 3));
        for (line, place) in lines.zip(area.rows()) {
            self.clear(place);
            self.text(place, &pad(&format!(" {line}"), place.width), self.theme.alert());
        }
    }

    /// The click targets, and the place of the caret.
    pub fn finish(self) -> (Vec<(Rect, Target)>, Option<Position>) {
        for cell in &mut self.buffer.content {
            if self.theme.is_ascii
                && let Some(plain) = in_ascii(cell.symbol())
            {
                cell.set_char(plain);
            }
        }
        (self.targets, self.caret)
    }
}

/// A flag shows as the two letters that it is made of, since terminals do not agree on the cells that it takes.
fn without_flag(letter: char) -> char {
    match letter {
        '🇦'..='🇿' => char::from(b'A' + (letter as u32 - '🇦' as u32) as u8),
        _ => letter,
    }
}

/// What stands in for a symbol whose width a terminal may take for either one or two columns.
fn in_ascii(symbol: &str) -> Option<char> {
    Some(match symbol.chars().next().filter(|letter| !letter.is_ascii())? {
        '─' | '━' | '–' | '—' => '-',
        '│' | '┃' | '║' => '|',
        '═' => '=',
        '\u{2500}'..='\u{257f}' => '+',
        '▒' => '=',
        '▁'..='▃' => '_',
        '▄' | '▅' => 'o',
        '\u{2580}'..='\u{259f}' | '■' => '#',
        '…' => '~',
        '·' => '.',
        '×' => 'x',
        '✓' => 'v',
        '★' | '●' | '✹' => '*',
        '○' => 'o',
        '⚑' => 'F',
        '‹' | '◂' => '<',
        '›' | '▸' => '>',
        '▴' => '^',
        '▾' => 'v',
        '’' | '‘' => '\'',
        '“' | '”' => '"',
        _ if symbol.width() != symbol.width_cjk() => '?',
        _ => return None,
    })
}
