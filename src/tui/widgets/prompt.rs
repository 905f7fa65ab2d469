//! A popup that asks for one line.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use tui_input::InputRequest;

use super::canvas::Canvas;
use super::field::Field;
use super::layout::{below, row};
use super::screen::{Flow, Keys, Reply, Screen};
use crate::language::Language;
use crate::tui::shell::env::Env;
use crate::tui::shell::keys::Command;

type Submit = Box<dyn Fn(&str, &mut Env) -> Reply>;

pub(crate) struct Prompt {
    title: String,
    message: String,
    field: Field,
    submit: Submit,
    takes_nothing: bool,
}

impl Prompt {
    pub fn new(title: String, message: String, submit: impl Fn(&str, &mut Env) -> Reply + 'static) -> Self {
        Self { title, message, field: Field::default(), submit: Box::new(submit), takes_nothing: false }
    }

    /// An empty line is an answer too.
    pub fn taking_nothing(self) -> Self {
        Self { takes_nothing: true, ..self }
    }

    pub fn with_text(self, text: &str) -> Self {
        Self { field: Field::to_edit(text), ..self }
    }
}

impl Keys for Prompt {
    type Action = ();

    fn commands(&self, lang: Language) -> Vec<Command<()>> {
        vec![Command::new(&[KeyCode::Enter], (), lang.key_open_file()), Command::close(lang.key_close())]
    }

    fn act(&mut self, (): (), env: &mut Env) -> Flow {
        if self.field.value().trim().is_empty() && !self.takes_nothing {
            return Flow::Stay;
        }
        match (self.submit)(self.field.value(), env) {
            Reply::Accepted(flow) => return flow,
            Reply::Refused(message) => self.message = message,
        }
        Flow::Stay
    }
}

impl Screen for Prompt {
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let inner = canvas.popup(area, &self.title, 50, 4);
        self.field.draw(canvas, row(inner, 0), true);
        canvas.paragraph(below(inner, 2), &self.message, canvas.theme.plain());
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn edit(&mut self, request: InputRequest, _: &mut Env) -> Flow {
        self.field.edit(request);
        Flow::Stay
    }

    fn is_popup(&self) -> bool {
        true
    }
}
