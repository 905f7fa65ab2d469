//! Shows the link that runs a class from a browser, and its QR code for the teacher's own phone.

use ratatui::layout::{Rect, Size};

use crate::language::Language;
use crate::tui::shell::env::Env;
use crate::tui::shell::keys::Command;
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::layout::{Fill, Length, below, columns, inset};
use crate::tui::widgets::qr::{self, Qr};
use crate::tui::widgets::screen::{Flow, Keys, Screen};

const NARROWEST_TEXT: u16 = 28;

pub(super) struct LinkScreen {
    pub link: String,
    /// Whether a phone can reach it.
    pub is_open: bool,
}

impl Keys for LinkScreen {
    type Action = ();

    fn commands(&self, lang: Language) -> Vec<Command<()>> {
        vec![Command::close(lang.key_back())]
    }

    fn act(&mut self, (): (), _: &mut Env) -> Flow {
        Flow::Stay
    }
}

impl Screen for LinkScreen {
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
