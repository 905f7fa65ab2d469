//! The popup of the computer's board.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::words::{detail, label};
use crate::bingo::Face;
use crate::grid::{Cell, Offset};
use crate::language::Language;
use crate::session::bingo::Shown;
use crate::tui::shell::env::Env;
use crate::tui::shell::keys::Command;
use crate::tui::widgets::bingo_board;
use crate::tui::widgets::canvas::{Canvas, Target};
use crate::tui::widgets::layout::{Fill, Length, centred, rows};
use crate::tui::widgets::screen::{Flow, Keys, Screen};

pub(super) struct Peek {
    face: Face<Shown>,
    cursor: Cell,
}

impl Peek {
    pub fn new(face: Face<Shown>) -> Self {
        Self { face, cursor: Cell::default() }
    }
}

impl Keys for Peek {
    type Action = Offset;

    fn commands(&self, lang: Language) -> Vec<Command<Offset>> {
        let close = Command::close_with(&[KeyCode::Esc, KeyCode::F(2)], lang.key_close());
        vec![close, Command::arrows(|step| step, lang.key_move(), lang)]
    }

    fn act(&mut self, step: Offset, _: &mut Env) -> Flow {
        self.cursor = self.face.grid.step(self.cursor, step);
        Flow::Stay
    }
}

impl Screen for Peek {
    fn click(&mut self, target: Target, _: &mut Env) -> Flow {
        if let Target::Cell(cell) = target {
            self.cursor = cell;
        }
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let lang = canvas.lang;
        let size = self.face.grid.width as u16;
        let most = centred(area, (area.width - 4).min(17 * size + 1), (area.height - 3).min(4 * size + 1));
        let extent = bingo_board::extent(self.face.grid, most);
        let title = format!("{} · {}", lang.computers_board(), lang.line_count(self.face.lines));
        let inner = canvas.popup(area, &title, extent.width, extent.height + 1);
        let [room, foot] = rows(inner, [Fill(1), Length(1)]);
        bingo_board::draw(canvas, room, &self.face.map(label), Some(self.cursor));
        canvas.text(foot, &detail(self.face.content(self.cursor)), canvas.theme.plain().bold());
    }

    fn is_popup(&self) -> bool {
        true
    }
}
