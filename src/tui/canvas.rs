//! Drawing. Everything is clipped, so no size of terminal can make it fail.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::keys::{Action, Command};
use super::theme::Theme;
use super::wrap::{pad, shorten, width, wrap_within};

pub(super) struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub theme: Theme,
    targets: Vec<(Rect, Action)>,
    pub caret: Option<Position>,
}

/// Row number `index` of `area`. Past the end it is empty.
pub(super) fn row(area: Rect, index: u16) -> Rect {
    split_top(split_top(area, index).1, 1).0
}

pub(super) fn split_top(area: Rect, rows: u16) -> (Rect, Rect) {
    let rows = rows.min(area.height);
    (Rect { height: rows, ..area }, Rect { y: area.y + rows, height: area.height - rows, ..area })
}

pub(super) fn split_bottom(area: Rect, rows: u16) -> (Rect, Rect) {
    split_top(area, area.height.saturating_sub(rows))
}

pub(super) fn split_left(area: Rect, columns: u16) -> (Rect, Rect) {
    let columns = columns.min(area.width);
    (Rect { width: columns, ..area }, Rect { x: area.x + columns, width: area.width - columns, ..area })
}

pub(super) fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// `area` less a column on each side.
pub(super) fn inset(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, theme: Theme) -> Self {
        Self { buffer, theme, targets: Vec::new(), caret: None }
    }

    /// Writes on the first row of `area`, and returns the rest of that row.
    pub fn text(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let area = row(area.intersection(self.buffer.area), 0);
        if area.is_empty() {
            return area;
        }
        let (end, _) =
            self.buffer.set_stringn(area.x, area.y, shorten(text, area.width), area.width.into(), style);
        split_left(area, end - area.x).1
    }

    pub fn text_centred(&mut self, area: Rect, text: &str, style: Style) {
        self.text(split_left(area, area.width.saturating_sub(width(text)) / 2).1, text, style);
    }

    pub fn text_right(&mut self, area: Rect, text: &str, style: Style) {
        self.text(split_left(area, area.width.saturating_sub(width(text))).1, text, style);
    }

    /// Writes wrapped text, and returns the rows below it.
    pub fn paragraph(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let lines = wrap_within(text, area.width, area.height);
        for (line, index) in lines.iter().zip(0..) {
            self.text(row(area, index), line, style);
        }
        split_top(area, lines.len() as u16).1
    }

    pub fn fill(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    /// Makes a click in `area` do `action`.
    pub fn target(&mut self, area: Rect, action: Action) {
        self.targets.push((area, action));
    }

    pub fn forget_input(&mut self) {
        self.targets.clear();
        self.caret = None;
    }

    /// The top row of a screen. Returns the rows below it.
    pub fn header(&mut self, area: Rect, title: &str, details: &str) -> Rect {
        let (top, rest) = split_top(area, 1);
        self.fill(top, self.theme.banner().not_bold());
        let room = self.text(inset(top), title, self.theme.banner());
        self.text_right(split_left(room, 2).1, details, Style::new());
        rest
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
        for y in (area.top()..area.bottom()).filter(|_| area.x > 0) {
            if let Some(cell) = self.buffer.cell_mut((area.x - 1, y)).filter(|cell| cell.symbol().width() > 1)
            {
                cell.set_symbol(" ");
            }
        }
        Clear.render(area, self.buffer);
    }

    /// As many commands as fit. The last, which is the help, always has its place.
    pub fn key_bar(&mut self, area: Rect, commands: &[Command]) {
        let span = |command: &Command| width(&command.short) + width(&command.label) + 3;
        let shown: Vec<&Command> = commands.iter().filter(|command| command.is_in_bar).collect();
        let Some((last, others)) = shown.split_last() else { return };
        let mut rows: Vec<Rect> = split_left(area, 1).1.rows().collect();
        let Some(bottom) = rows.pop() else { return };
        rows.retain(|_| shown.iter().copied().map(span).sum::<u16>() > bottom.width);
        let (bottom, corner) = split_left(bottom, (bottom.width + 1).saturating_sub(span(last)));
        rows.push(bottom);
        self.key(corner, last);
        for command in others {
            if let Some(room) = rows.iter_mut().find(|room| room.width + 1 >= span(command)) {
                *room = self.key(*room, command);
            }
        }
    }

    fn key(&mut self, area: Rect, command: &Command) -> Rect {
        let rest = self.text(area, &command.short, self.theme.accent());
        let rest = self.text(split_left(rest, 1).1, &command.label, Style::new());
        if let Some(action) = command.sole_action() {
            self.target(split_left(area, area.width - rest.width).0, action);
        }
        split_left(rest, 2).1
    }

    pub fn notices(&mut self, area: Rect, notices: &[String]) {
        let lines = notices.iter().flat_map(|notice| wrap_within(notice, area.width.saturating_sub(2), 3));
        for (line, place) in lines.zip(area.rows()) {
            self.clear(place);
            self.text(place, &pad(&format!(" {line}"), place.width), self.theme.alert());
        }
    }

    /// The click targets, and the place of the caret.
    pub fn finish(self) -> (Vec<(Rect, Action)>, Option<Position>) {
        for cell in self.buffer.content.iter_mut().filter(|_| self.theme.is_ascii) {
            if let Some(plain) = in_ascii(cell.symbol()) {
                cell.set_char(plain);
            }
        }
        (self.targets, self.caret)
    }
}

/// What stands in for a symbol whose width a terminal may take for either one or two columns.
fn in_ascii(symbol: &str) -> Option<char> {
    Some(match symbol.chars().next().filter(|letter| !letter.is_ascii())? {
        '─' | '━' | '–' | '—' => '-',
        '│' | '┃' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        '\u{2580}'..='\u{259f}' | '■' => '#',
        '…' => '~',
        '·' => '.',
        '×' | '✓' => 'x',
        '★' | '●' | '✹' => '*',
        '○' => ' ',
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
