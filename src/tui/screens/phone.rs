//! Starts and stops the server, and shows the QR code that a phone scans.

use crossterm::event::KeyCode::{self, Char, F};
use ratatui::layout::{Rect, Size};

use crate::language::Language;
use crate::tui::shell::env::Env;
use crate::tui::shell::keys::Command;
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::layout::{Fill, Length, below, centred, columns, inset};
use crate::tui::widgets::qr::{self, Qr};
use crate::tui::widgets::screen::{Flow, Keys, Screen};
use crate::web::{self, Settings};

const NARROWEST_TEXT: u16 = 28;
const WIDEST_TEXT: u16 = 60;
const TALLEST: u16 = 21;

pub(super) struct PhoneScreen {
    settings: Settings,
    /// `None` while no server runs.
    status: Option<Status>,
    /// The place of the link that is shown.
    address: usize,
    is_replacing_key: bool,
}

struct Status {
    links: Vec<String>,
    is_open: bool,
    is_readable_by_others: bool,
    has_visitor: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Action {
    Serve { is_on_lan: bool },
    NextAddress,
    NewKey,
    Stop,
}

impl PhoneScreen {
    pub fn new(settings: Settings) -> Self {
        Self { settings, status: None, address: 0, is_replacing_key: false }
    }

    fn replace_key(&mut self, is_confirmed: bool, env: &mut Env) {
        let (lang, file) = (env.lang(), env.learner.key_file());
        self.is_replacing_key = !is_confirmed;
        if !is_confirmed {
            return env.notify(lang.press_again_for_new_key());
        }
        env.notify(match file.replace() {
            Ok(()) => lang.key_is_replaced(),
            Err(cause) => web::Error::of_key(&file, cause).message(lang),
        });
    }

    fn draw_code(status: &Status, link: &str, canvas: &mut Canvas, area: Rect) {
        let (lang, theme) = (canvas.lang, canvas.theme);
        let qr = Qr::fitting(link, Size::new(area.width.saturating_sub(NARROWEST_TEXT), area.height), theme);
        let size = qr.as_ref().map_or(Size::ZERO, Qr::size);
        let area = centred(area, size.width + WIDEST_TEXT, size.height.max(TALLEST));
        let [code, text] = columns(area, [Length(size.width), Fill(1)]);
        if let Some(qr) = &qr {
            qr.draw(canvas, code);
        }
        let how = if qr.is_some() { lang.scan_this() } else { lang.no_room_for_code() };
        let mut text = below(canvas.paragraph(inset(text), &how, theme.plain().bold()), 1);
        if status.is_readable_by_others {
            text = below(canvas.paragraph(text, &lang.plain_http(), theme.alert()), 1);
        }
        text = below(canvas.paragraph(text, &lang.keep_it_running(), theme.plain()), 1);
        if status.has_visitor {
            canvas.paragraph(text, &lang.phone_has_come(), theme.accent());
        } else {
            canvas.paragraph(text, &lang.if_nothing_opens(), theme.dim());
        }
    }
}

/// No phone can come yet, so there is no code to scan.
fn draw_offer(headline: &str, canvas: &mut Canvas, area: Rect) {
    let (lang, theme) = (canvas.lang, canvas.theme);
    let text = canvas.paragraph(centred(inset(area), WIDEST_TEXT, 11), headline, theme.plain().bold());
    let text = canvas.paragraph(below(text, 1), &lang.enter_lets_phones_in(), theme.plain());
    canvas.paragraph(below(text, 1), &lang.plain_http(), theme.alert());
}

impl Keys for PhoneScreen {
    type Action = Action;

    fn commands(&self, lang: Language) -> Vec<Command<Action>> {
        let mut commands = Vec::new();
        if self.status.as_ref().is_none_or(|status| !status.is_open) {
            commands.push(Command::new(
                &[KeyCode::Enter],
                Action::Serve { is_on_lan: true },
                lang.key_let_phones_in(),
            ));
        }
        let Some(status) = &self.status else {
            let here = Command::new(
                &[Char('c'), F(2)],
                Action::Serve { is_on_lan: false },
                lang.key_this_computer(),
            );
            commands.extend([here, Command::close(lang.key_menu()), Command::quit(lang)]);
            return commands;
        };
        if status.links.len() > 1 {
            commands.push(Command::new(&[KeyCode::Tab], Action::NextAddress, lang.key_other_address()));
        }
        commands.extend([
            Command::close(lang.key_menu()),
            Command::new(&[Char('s'), F(3)], Action::Stop, lang.key_stop_serving()),
            Command::new(&[Char('n'), F(4)], Action::NewKey, lang.key_new_key()),
            Command::quit(lang),
        ]);
        commands
    }

    fn act(&mut self, action: Action, env: &mut Env) -> Flow {
        let was_replacing_key = std::mem::take(&mut self.is_replacing_key);
        match action {
            Action::Serve { is_on_lan } => _ = env.serve_on(is_on_lan, &self.settings),
            Action::NextAddress => self.address += 1,
            Action::NewKey => self.replace_key(was_replacing_key, env),
            Action::Stop => env.stop_serving(),
        }
        Flow::Stay
    }
}

impl Screen for PhoneScreen {
    fn update(&mut self, env: &mut Env) {
        let key = env.learner.key_file().read().unwrap_or_default();
        self.status = env.serving.as_ref().map(|serving| Status {
            links: serving.server.urls.iter().map(|url| web::link(url, &key)).collect(),
            is_open: serving.server.is_open(),
            is_readable_by_others: serving.server.is_readable_by_others(),
            has_visitor: serving.has_visitor,
        });
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let lang = canvas.lang;
        let area = canvas.header(area, &lang.on_a_phone(), "");
        let Some(status) = &self.status else { return draw_offer(&lang.explain_phone(), canvas, area) };
        let link = &status.links[self.address % status.links.len()];
        let top = qr::draw_link(canvas, area, link);
        if status.is_open {
            Self::draw_code(status, link, canvas, top);
        } else {
            draw_offer(&lang.link_is_for_this_computer(), canvas, top);
        }
    }

    fn about(&self, lang: Language) -> String {
        lang.about_phone_screen()
    }

    fn min_size(&self) -> Size {
        Size::new(44, 18)
    }
}
