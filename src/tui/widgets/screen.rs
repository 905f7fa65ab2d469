//! What every screen is.

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};
use tui_input::InputRequest;

use super::canvas::{Canvas, Target};
use crate::grid::Cell;
use crate::language::Language;
use crate::minesweeper::mouse::Button;
use crate::tui::shell::env::Env;
use crate::tui::shell::keys::{Command, Effect, Legend};
use crate::tui::shell::route::Route;

/// Where to go after an action.
pub(crate) enum Flow {
    Stay,
    /// Opens one of the screen's own popups.
    Open(Box<dyn Screen>),
    /// Closes this popup on the way.
    OpenInstead(Box<dyn Screen>),
    Go(Route),
    /// Closes this screen on the way.
    GoInstead(Route),
    Close,
    Quit,
}

impl Flow {
    pub fn open(popup: impl Screen + 'static) -> Self {
        Self::Open(Box::new(popup))
    }

    pub fn open_instead(popup: impl Screen + 'static) -> Self {
        Self::OpenInstead(Box::new(popup))
    }
}

/// What comes of a person's answer to a popup.
pub(crate) enum Reply {
    Accepted(Flow),
    /// The popup stays, and shows this.
    Refused(String),
}

#[derive(Clone, Copy)]
pub(crate) enum Gesture {
    Down(Button),
    Up(Button),
    Drag,
}

pub(crate) trait Keys {
    type Action: Copy;

    /// The keys that work now. The key bar and the help are made from these, most useful first.
    fn commands(&self, lang: Language) -> Vec<Command<Self::Action>>;

    fn act(&mut self, action: Self::Action, env: &mut Env) -> Flow;
}

/// [`Keys`] without its type of action, so that any screens fit one stack.
pub(crate) trait AnyKeys {
    fn legends(&self, lang: Language) -> Vec<Legend>;

    /// `None` if the key is no command. A screen that cannot be seen can only be left.
    fn press(&mut self, key: KeyCode, is_visible: bool, env: &mut Env) -> Option<Flow>;
}

impl<T: Keys> AnyKeys for T {
    fn legends(&self, lang: Language) -> Vec<Legend> {
        self.commands(lang).into_iter().map(|command| command.legend).collect()
    }

    fn press(&mut self, key: KeyCode, is_visible: bool, env: &mut Env) -> Option<Flow> {
        let mut bindings = self.commands(env.lang()).into_iter().flat_map(|command| command.bindings);
        Some(match bindings.find(|binding| binding.0 == key)?.1 {
            Effect::Act(action) if is_visible => self.act(action, env),
            Effect::Act(_) => Flow::Stay,
            Effect::Close => Flow::Close,
            Effect::Quit => Flow::Quit,
        })
    }
}

pub(crate) trait Screen: AnyKeys {
    fn draw(&self, canvas: &mut Canvas, area: Rect);

    /// What the help says above the keys.
    fn about(&self, _lang: Language) -> String {
        String::new()
    }

    /// Whether keys that are no command are typed into a field.
    fn takes_text(&self) -> bool {
        false
    }

    fn edit(&mut self, _request: InputRequest, _env: &mut Env) -> Flow {
        Flow::Stay
    }

    /// `None` leaves a paste to be typed into the field, if it is one line.
    fn paste(&mut self, _pasted: &str, _env: &mut Env) -> Option<Flow> {
        None
    }

    fn click(&mut self, _target: Target, _env: &mut Env) -> Flow {
        Flow::Stay
    }

    /// For a screen that follows each button from its press to its release, in place of clicks on cells. It tells
    /// whether it does. `cell` is `None` off the board.
    fn gesture(&mut self, _gesture: Gesture, _cell: Option<Cell>, _env: &mut Env) -> bool {
        false
    }

    /// Called before each drawing, with whether the terminal is large enough to show it.
    fn set_visible(&mut self, _is_visible: bool) {}

    fn right_click(&mut self, _cell: Cell) {}

    /// Whether it wants [`Self::point`], for which the terminal has to report every move of the mouse.
    fn follows_pointer(&self) -> bool {
        false
    }

    /// The pointer has come to another square, with no button down.
    fn point(&mut self, _cell: Cell) {}

    /// A popup is drawn over the screen below it.
    fn is_popup(&self) -> bool {
        false
    }

    /// The smallest terminal that it can be used in.
    fn min_size(&self) -> Size {
        Size::new(24, 8)
    }

    /// Called after every input while it is on top: the place to take in what jobs and timers bring.
    fn update(&mut self, _env: &mut Env) {}

    /// Called when it comes to the top.
    fn arrive(&mut self, _env: &mut Env) {}

    /// Called once, before it closes or the program ends: the place to tell its session so.
    fn leave(&mut self) {}

    /// Called before each drawing, so that it can scroll.
    fn fit(&mut self, _area: Rect) {}

    /// Called before the program stops on Ctrl-Z.
    fn suspend(&mut self) {}

    fn bar_rows(&self, _terminal: Rect) -> u16 {
        1
    }

    /// When it needs an update without any input.
    fn wake_after(&self) -> Option<Duration> {
        None
    }
}
