//! The stack of screens: it routes input to the top one, and draws what all screens have in common.

use std::time::Duration;

use anyhow::{Result, anyhow};
use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::Frame;
use ratatui::layout::{Position, Rect, Size};
use tui_input::InputRequest;

use super::bingo::BingoScreen;
use super::caller::Caller;
use super::canvas::{Canvas, split_bottom};
use super::home::Home;
use super::input::Input;
use super::keys::{self, Action, Command};
use super::mines::MinesScreen;
use super::popup::Note;
use super::progress::ProgressScreen;
use super::screen::{Flow, Screen};
use super::theme::Theme;
use super::{Env, Start};
use crate::text;
use crate::vocabulary::clean;
use crate::vocabulary::hangul;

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
    targets: Vec<(Rect, Action)>,
    is_too_small: bool,
}

impl App {
    pub fn new(env: Env, theme: Theme, start: Start) -> Result<Self> {
        let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(Home::new(&env))];
        match start {
            Start::Home => {}
            Start::Bingo(words, setup) => screens.push(Box::new(
                BingoScreen::new(words.into(), setup, &env).map_err(|message| anyhow!(message))?,
            )),
            Start::Progress(name, words) => {
                screens.push(Box::new(ProgressScreen::new(
                    name,
                    words.into(),
                    env.direction.is_swapped(),
                    &env,
                )));
            }
            Start::Caller { set, seed, cards_show_terms } => {
                screens = vec![Box::new(Caller::new(set, seed, cards_show_terms))];
            }
            Start::Mines { board, watch } => screens.push(Box::new(MinesScreen::new(board, watch, &env))),
        }
        let mut app = Self { env, theme, screens, targets: Vec::new(), is_too_small: false };
        app.with_top(Screen::arrive);
        app.update();
        Ok(app)
    }

    fn with_top(&mut self, call: impl FnOnce(&mut (dyn Screen + 'static), &mut Env)) {
        if let Some(top) = self.screens.last_mut() {
            call(top.as_mut(), &mut self.env);
        }
    }

    pub fn wake_after(&self) -> Option<Duration> {
        self.screens.last()?.wake_after()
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
        self.with_top(Screen::update);
        self.env.notices.extend(self.env.store.take_warnings());
    }

    fn control_key(&mut self, key: KeyEvent) -> Option<Next> {
        let letter = key.code.as_char().filter(|_| key.modifiers == KeyModifiers::CONTROL)?;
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

    fn commands(&self) -> Vec<Command> {
        let mut commands = self.screens.last().map_or_else(Vec::new, |top| top.commands());
        if keys::bound(&commands, KeyCode::F(1)).is_none() {
            commands.push(Command::new(&[KeyCode::F(1)], Action::Help, text::key_help()));
        }
        commands
    }

    fn takes_text(&self) -> bool {
        self.screens.last().is_some_and(|top| top.takes_text())
    }

    fn key(&mut self, key: KeyEvent) {
        self.env.notices.clear();
        let codes = keys::codes(key, self.takes_text());
        let is_command = matches!(codes[..], [code] if keys::bound(&self.commands(), code).is_some());
        if self.takes_text() && !is_command {
            return self.perform_any(keys::edit(key).map(Action::Edit));
        }
        for code in codes {
            self.perform_any(keys::bound(&self.commands(), code));
        }
    }

    fn perform_any(&mut self, action: Option<Action>) {
        if let Some(action) = action {
            self.perform(action);
        }
    }

    fn mouse(&mut self, mouse: MouseEvent) {
        let target =
            self.targets.iter().rfind(|(area, _)| area.contains(Position::new(mouse.column, mouse.row)));
        let action = match (mouse.kind, target.map(|&(_, action)| action)) {
            (MouseEventKind::ScrollUp, _) => Action::Move(-1, 0),
            (MouseEventKind::ScrollDown, _) => Action::Move(1, 0),
            (MouseEventKind::ScrollLeft, _) => Action::Move(0, -1),
            (MouseEventKind::ScrollRight, _) => Action::Move(0, 1),
            (MouseEventKind::Down(MouseButton::Right), Some(Action::Click(cell))) => Action::RightClick(cell),
            (MouseEventKind::Down(MouseButton::Left | MouseButton::Middle), Some(action)) => action,
            _ => return,
        };
        self.env.notices.clear();
        self.perform(action);
    }

    /// A paste is only ever text for a field. It plays no move.
    fn paste(&mut self, pasted: &str) {
        if !self.takes_text() || pasted.trim().contains(['\n', '\r']) {
            return self.env.notices = vec![text::paste_ignored()];
        }
        for letter in clean(pasted.trim()).chars().take(MAX_PASTED_LETTERS) {
            self.perform(Action::Edit(InputRequest::InsertChar(letter)));
        }
    }

    fn perform(&mut self, action: Action) {
        let commands = self.commands();
        let Some(top) = self.screens.last_mut() else { return };
        let flow = match action {
            Action::Quit => return self.screens.clear(),
            _ if self.is_too_small && action != Action::Back => return,
            Action::Help => Flow::open(Note::help(&top.about(), &commands)),
            action => top.act(action, &mut self.env),
        };
        match flow {
            Flow::Stay => return,
            Flow::Open(screen) => self.screens.push(screen),
            Flow::Replace(screen) => *top = screen,
            Flow::Close => _ = self.screens.pop(),
        }
        self.with_top(Screen::arrive);
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        let (whole, commands) = (frame.area(), self.commands());
        let mut canvas = Canvas::new(frame.buffer_mut(), self.theme);
        let base = self.screens.iter().rposition(|screen| !screen.is_popup()).unwrap_or(0);
        let Size { width, height } = min_size(&self.screens[base..]);
        self.is_too_small = whole.width < width || whole.height < height;
        let (area, bar) =
            split_bottom(whole, self.screens.get(base).map_or(1, |screen| screen.bar_rows(whole)));
        for screen in self.screens[base..].iter_mut().filter(|_| !self.is_too_small) {
            // Only the top screen takes clicks and has the caret.
            canvas.forget_input();
            screen.fit(area);
            screen.draw(&mut canvas, area);
        }
        if self.is_too_small {
            canvas.paragraph(whole, &text::too_small(width, height), self.theme.plain());
        } else {
            canvas.key_bar(bar, &commands);
            canvas.notices(area, &self.env.notices);
        }
        let caret;
        (self.targets, caret) = canvas.finish();
        if let Some(caret) = caret {
            frame.set_cursor_position(caret);
        }
    }
}

fn min_size(screens: &[Box<dyn Screen>]) -> Size {
    let sizes = screens.iter().map(|screen| screen.min_size());
    sizes.fold(Size::ZERO, |all, size| Size::new(all.width.max(size.width), all.height.max(size.height)))
}
