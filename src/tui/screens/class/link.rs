//! Shows the link that runs a class from a browser, and its QR code for the teacher's own phone.

use crossterm::event::KeyCode::{Char, F};
use ratatui::layout::{Rect, Size};

use crate::class::Code;
use crate::language::Language;
use crate::session::class::ClassSession;
use crate::tui::shell::env::Env;
use crate::tui::shell::keys::Command;
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::layout::{Fill, Length, below, columns, inset};
use crate::tui::widgets::qr::{self, Qr};
use crate::tui::widgets::screen::{Flow, Keys, Screen};
use crate::web;

const NARROWEST_TEXT: u16 = 28;

pub(super) struct LinkScreen {
    code: Code,
    url: String,
    /// Whether a phone can reach it.
    is_open: bool,
    link: String,
}

impl LinkScreen {
    pub fn new(code: Code, url: String, is_open: bool) -> Self {
        Self { code, url, is_open, link: String::new() }
    }
}

impl Keys for LinkScreen {
    type Action = ();

    fn commands(&self, lang: Language) -> Vec<Command<()>> {
        vec![Command::close(lang.key_back()), Command::new(&[Char('n'), F(4)], (), lang.key_new_key())]
    }

    fn act(&mut self, (): (), env: &mut Env) -> Flow {
        let replaced = env.with_class(&self.code, ClassSession::replace_teacher_key);
        env.or_notify(replaced);
        Flow::Stay
    }
}

impl Screen for LinkScreen {
    fn update(&mut self, env: &mut Env) {
        let key = env.with_class(&self.code, |class| Ok(class.teacher_key().to_owned()));
        self.link = web::teachers_link(&self.url, &self.code, &key.unwrap_or_default());
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (lang, theme) = (canvas.lang, canvas.theme);
        let area = canvas.header(area, &lang.teachers_link(), "");
        let area = qr::draw_link(canvas, area, &self.link);
        let room = Size::new(area.width.saturating_sub(NARROWEST_TEXT), area.height);
        let qr = if self.is_open { Qr::fitting(&self.link, room, theme) } else { None };
        let [code, text] = columns(area, [Length(qr.as_ref().map_or(0, |qr| qr.size().width)), Fill(1)]);
        if let Some(qr) = qr {
            qr.draw(canvas, code);
        }
        canvas.paragraph(below(inset(text), 1), &lang.explain_teachers_link(), theme.plain());
    }
}
