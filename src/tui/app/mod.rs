//! The stack of screens: it routes input to the top one, and draws what all screens have in common.

mod mouse;

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use tui_input::InputRequest;

use super::screens;
use super::shell::env::Env;
use super::shell::input::Input;
use super::shell::keys::{self, Legend};
use super::shell::route::Route;
use super::shell::serving::Serving;
use super::shell::theme::Theme;
use super::widgets::canvas::{Canvas, Target};
use super::widgets::key_bar;
use super::widgets::layout::{Fill, Length, rows};
use super::widgets::note::Note;
use super::widgets::screen::{Flow, Screen};
use crate::grid::Cell;
use crate::session::{Warning, data};
use crate::vocabulary::{clean, hangul};

const HELP: KeyCode = KeyCode::F(1);
/// How often changes that could not be saved are tried again.
const RETRY: Duration = Duration::from_secs(2);
const MAX_PASTED_LETTERS: usize = 1000;

pub(super) enum Next {
    Continue,
    Redraw,
    Suspend,
    Quit(Option<i32>),
}

pub(super) struct App {
    pub env: Env,
    theme: Theme,
    screens: Vec<Box<dyn Screen>>,
    /// What the last frame put where, for the mouse.
    targets: Vec<(Rect, Target)>,
    /// The square that the pointer was last seen over.
    pointed: Option<Cell>,
    is_too_small: bool,
}

impl App {
    /// Going back from the first screen leads to the main page, but for the caller's.
    pub fn new(mut env: Env, theme: Theme, start: Route) -> Self {
        let mut stack = Vec::new();
        if !matches!(start, Route::Home | Route::Caller(_) | Route::LooseCaller { .. }) {
            stack.push(screens::open(Route::Home, &mut env));
        }
        let mut app =
            Self { env, theme, screens: stack, targets: Vec::new(), pointed: None, is_too_small: false };
        app.follow(Flow::Go(start));
        if let Some(popup) = app.env.first_popup.take() {
            app.follow(Flow::Go(popup));
        }
        app.update();
        app
    }

    fn with_top(&mut self, call: impl FnOnce(&mut (dyn Screen + 'static), &mut Env)) {
        if let Some(top) = self.screens.last_mut() {
            call(top.as_mut(), &mut self.env);
        }
    }

    pub fn wake_after(&self) -> Option<Duration> {
        let retry = self.env.learner.trouble().map(|_| RETRY);
        [self.screens.last()?.wake_after(), retry].into_iter().flatten().min()
    }

    pub fn handle(&mut self, input: Input) -> Next {
        match input {
            Input::Signal(signal) => return Next::Quit(Some(signal)),
            Input::HangUp => return Next::Quit(None),
            Input::Continued => return Next::Redraw,
            Input::Terminal(Event::Key(key)) if key.kind == KeyEventKind::Release => {}
            Input::Terminal(Event::Key(key)) => match self.control_key(key) {
                Some(next) => return next,
                None => self.key(key),
            },
            Input::Terminal(Event::Mouse(mouse)) => self.mouse(mouse),
            Input::Terminal(Event::Paste(pasted)) => self.paste(&pasted),
            Input::Terminal(_) | Input::Wake => {}
        }
        self.update();
        if self.screens.is_empty() { Next::Quit(None) } else { Next::Continue }
    }

    fn update(&mut self) {
        let lang = self.env.lang();
        self.env.notices.extend(self.env.serving.iter_mut().flat_map(Serving::catch_up));
        self.with_top(Screen::update);
        self.env.learner.retry_saving();
        let mut warnings = self.env.learner.take_warnings();
        self.env.may_have_recovery |= warnings.contains(&Warning::Recovered);
        // It waits for the first screen, where no key that was meant for a game can close it unread.
        if self.screens.len() == 1
            && std::mem::take(&mut self.env.may_have_recovery)
            && let Some(recovery) = data::unseen_recovery(&self.env.learner)
        {
            warnings.retain(|warning| *warning != Warning::Recovered);
            self.follow(Flow::Go(Route::Recovery(recovery)));
        }
        self.env.notices.extend(warnings.iter().map(|warning| lang.warning(warning)));
    }

    fn control_key(&mut self, key: KeyEvent) -> Option<Next> {
        if key.modifiers != KeyModifiers::CONTROL {
            return None;
        }
        let letter = key.code.as_char()?;
        match hangul::keys(&letter.to_string()).as_str() {
            "c" => Some(Next::Quit(None)),
            "l" => Some(Next::Redraw),
            "z" => {
                self.screens.iter_mut().for_each(|screen| screen.suspend());
                Some(Next::Suspend)
            }
            // The only way to test that a panic restores the terminal. Release builds do not have it.
            "p" if cfg!(debug_assertions) && std::env::var_os("BINGOSWEEPER_TEST_PANIC").is_some() => {
                panic!("asked for by a test")
            }
            _ => None,
        }
    }

    fn takes_text(&self) -> bool {
        self.screens.last().is_some_and(|top| top.takes_text())
    }

    /// Whether `input` is a letter for a field.
    pub fn is_typing(&self, input: &Input) -> bool {
        let Input::Terminal(Event::Key(key)) = input else { return false };
        self.takes_text() && matches!(keys::edit(*key), Some(InputRequest::InsertChar(_)))
    }

    fn key(&mut self, key: KeyEvent) {
        self.env.notices.clear();
        let codes = keys::codes(key, self.takes_text());
        if !self.takes_text() {
            for code in codes {
                self.press(code);
            }
            return;
        }
        let was_command = matches!(codes[..], [code] if self.press(code));
        if !was_command && let Some(request) = keys::edit(key) {
            self.use_top(|top, env| top.edit(request, env));
        }
    }

    /// Whether the key is a command.
    fn press(&mut self, key: KeyCode) -> bool {
        let lang = self.env.lang();
        let Some(top) = self.screens.last_mut() else { return false };
        match top.press(key, !self.is_too_small, &mut self.env) {
            Some(flow) => self.follow(flow),
            None if key == HELP => {
                self.use_top(|top, _| Flow::open(Note::help(&top.about(lang), &top.legends(lang), lang)))
            }
            None => return false,
        }
        true
    }

    /// Lets the top screen act, if it can be seen.
    fn use_top(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Env) -> Flow) {
        let Some(top) = self.screens.last_mut() else { return };
        if !self.is_too_small {
            let flow = act(top.as_mut(), &mut self.env);
            self.follow(flow);
        }
    }

    /// A paste is only ever text for a field. It plays no move.
    fn paste(&mut self, pasted: &str) {
        let lang = self.env.lang();
        if let Some(flow) = self.screens.last_mut().and_then(|top| top.paste(pasted, &mut self.env)) {
            self.follow(flow);
            return;
        }
        if !self.takes_text() || pasted.trim().contains(['\n', '\r']) {
            self.env.notices = vec![lang.paste_ignored()];
            return;
        }
        for letter in clean(pasted.trim()).chars().take(MAX_PASTED_LETTERS) {
            self.use_top(|top, env| top.edit(InputRequest::InsertChar(letter), env));
        }
    }

    fn follow(&mut self, flow: Flow) {
        match flow {
            Flow::Stay => return,
            Flow::Open(popup) => self.screens.push(popup),
            Flow::OpenInstead(popup) => {
                self.close_top();
                self.screens.push(popup);
            }
            Flow::Go(route) => self.screens.push(screens::open(route, &mut self.env)),
            Flow::GoInstead(route) => {
                self.close_top();
                self.screens.push(screens::open(route, &mut self.env));
            }
            Flow::Close => self.close_top(),
            Flow::Quit => self.close(),
        }
        self.with_top(Screen::arrive);
    }

    fn close_top(&mut self) {
        if let Some(mut top) = self.screens.pop() {
            top.leave();
        }
    }

    /// Closes every screen, which lets its session save.
    pub fn close(&mut self) {
        while !self.screens.is_empty() {
            self.close_top();
        }
        self.env.stop_serving();
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        let lang = self.env.lang();
        let whole = frame.area();
        self.env.terminal = whole.as_size();
        let mut canvas = Canvas::new(frame.buffer_mut(), self.theme, lang);
        let base = self.screens.iter().rposition(|screen| !screen.is_popup()).unwrap_or(0);
        let Size { width, height } = min_size(&self.screens[base..]);
        self.is_too_small = whole.width < width || whole.height < height;
        self.screens[base..].iter_mut().for_each(|screen| screen.set_visible(!self.is_too_small));
        if self.is_too_small {
            canvas.paragraph(whole, &lang.too_small(width, height), self.theme.plain());
        } else {
            self.draw_screens(base, &mut canvas, whole);
        }
        let (targets, caret) = canvas.finish();
        self.targets = targets;
        if let Some(caret) = caret {
            frame.set_cursor_position(caret);
        }
    }

    fn draw_screens(&mut self, base: usize, canvas: &mut Canvas, whole: Rect) {
        let lang = canvas.lang;
        let bar_rows = self.screens.get(base).map_or(1, |screen| screen.bar_rows(whole));
        let [area, bar] = rows(whole, [Fill(1), Length(bar_rows)]);
        for screen in &mut self.screens[base..] {
            // Only the top screen takes clicks and has the caret.
            canvas.forget_input();
            screen.fit(area);
            screen.draw(canvas, area);
        }
        let mut legends = self.screens.last().map_or_else(Vec::new, |top| top.legends(lang));
        if !legends.iter().any(|legend| legend.long.split(' ').any(|key| key == "F1")) {
            legends.push(Legend::of(&[HELP], lang.key_help()));
        }
        key_bar::draw(canvas, bar, &legends);
        if let Some(cause) = self.env.learner.trouble() {
            canvas.corner_mark(area, &lang.not_saved_mark(lang.failure(&cause)));
        }
        canvas.notices(area, &self.env.notices);
    }
}

fn min_size(screens: &[Box<dyn Screen>]) -> Size {
    let sizes = screens.iter().map(|screen| screen.min_size());
    sizes.fold(Size::ZERO, |all, size| Size::new(all.width.max(size.width), all.height.max(size.height)))
}
