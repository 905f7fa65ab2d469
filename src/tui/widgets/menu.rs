//! A popup that offers a few things to choose from.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::canvas::{Canvas, Target};
use super::cursor::Cursor;
use super::layout::{Fill, Length, rows};
use super::screen::{Flow, Keys, Screen};
use super::wrap::wrap;
use crate::grid::Offset;
use crate::language::Language;
use crate::tui::shell::env::Env;
use crate::tui::shell::keys::Command;

const WIDTH: u16 = 64;

type Choose = Box<dyn Fn(usize, &mut Env) -> Flow>;

pub(crate) struct Menu {
    title: String,
    message: String,
    entries: Vec<String>,
    cursor: Cursor,
    choose: Choose,
}

impl Menu {
    /// `entries` must not be empty. `choose` is called with the place of the one that is chosen.
    pub fn new(
        title: String,
        message: String,
        entries: Vec<String>,
        choose: impl Fn(usize, &mut Env) -> Flow + 'static,
    ) -> Self {
        Self { title, message, entries, cursor: Cursor::default(), choose: Box::new(choose) }
    }
}

impl Keys for Menu {
    /// `None` chooses.
    type Action = Option<Offset>;

    fn commands(&self, lang: Language) -> Vec<Command<Option<Offset>>> {
        vec![
            Command::new(&[KeyCode::Enter], None, lang.key_open_file()),
            Command::arrows(Some, lang.key_choose(), lang),
            Command::close(lang.key_close()),
        ]
    }

    fn act(&mut self, step: Option<Offset>, env: &mut Env) -> Flow {
        let Some(step) = step else { return (self.choose)(self.cursor.place, env) };
        self.cursor.step(step.rows, self.entries.len());
        Flow::Stay
    }
}

impl Screen for Menu {
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let width = WIDTH.min(area.width.saturating_sub(4));
        let message_height = wrap(&self.message, width).len() as u16 + 1;
        let inner =
            canvas.popup(area, &self.title, width, message_height + self.entries.len().min(50) as u16);
        let [message, list] = rows(inner, [Length(message_height), Fill(1)]);
        canvas.paragraph(message, &self.message, canvas.theme.plain());
        for (index, place) in self.cursor.rows(list, self.entries.len()) {
            let (room, style) = self.cursor.mark(canvas, place, index, true);
            canvas.text(room, &self.entries[index], style);
        }
    }

    fn click(&mut self, target: Target, env: &mut Env) -> Flow {
        let Target::Row(place) = target else { return Flow::Stay };
        (self.choose)(place, env)
    }

    fn is_popup(&self) -> bool {
        true
    }
}
