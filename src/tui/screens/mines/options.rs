//! The popup that turns a game's options on and off.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use crate::grid::Offset;
use crate::language::Language;
use crate::session::mines::{Choice, Options};
use crate::tui::shell::env::Env;
use crate::tui::shell::keys::Command;
use crate::tui::widgets::canvas::{Canvas, Target};
use crate::tui::widgets::cursor::Cursor;
use crate::tui::widgets::layout::below;
use crate::tui::widgets::screen::{Flow, Keys, Screen};

const WIDTH: u16 = 56;

pub(super) struct OptionsPopup {
    options: Options,
    row: Cursor,
}

impl OptionsPopup {
    pub fn new(env: &Env) -> Self {
        Self { options: Options::of(&env.learner), row: Cursor::default() }
    }

    fn toggle(&mut self, env: &Env) {
        Choice::ALL[self.row.place].toggle(&env.learner);
        self.options = Options::of(&env.learner);
    }
}

impl Keys for OptionsPopup {
    /// `None` toggles.
    type Action = Option<Offset>;

    fn commands(&self, lang: Language) -> Vec<Command<Option<Offset>>> {
        vec![
            Command::new(&[KeyCode::Enter, KeyCode::Char(' ')], None, lang.key_change()),
            Command::arrows(Some, lang.key_choose(), lang),
            Command::close(lang.key_close()),
        ]
    }

    fn act(&mut self, step: Option<Offset>, env: &mut Env) -> Flow {
        match step {
            Some(step) => self.row.step(step.rows, Choice::ALL.len()),
            None => self.toggle(env),
        }
        Flow::Stay
    }
}

impl Screen for OptionsPopup {
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (lang, count) = (canvas.lang, Choice::ALL.len());
        let inner = canvas.popup(area, &lang.options_title(), WIDTH, count as u16 + 4);
        for (index, place) in self.row.rows(inner, count) {
            let (room, style) = self.row.mark(canvas, place, index, true);
            canvas.text(room, &lang.choice(Choice::ALL[index], self.options), style);
        }
        let about = lang.about_choice(Choice::ALL[self.row.place]);
        canvas.paragraph(below(inner, count as u16 + 1), &about, canvas.theme.plain());
    }

    fn click(&mut self, target: Target, env: &mut Env) -> Flow {
        if let Target::Row(place) = target {
            self.row.place = place;
            self.toggle(env);
        }
        Flow::Stay
    }

    fn is_popup(&self) -> bool {
        true
    }
}
