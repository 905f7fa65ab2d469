//! What every screen is.

use std::time::Duration;

use ratatui::layout::{Rect, Size};

use super::Env;
use super::canvas::Canvas;
use super::keys::{Action, Command};

/// Where to go after an action.
pub(super) enum Flow {
    Stay,
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Close,
}

impl Flow {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    pub fn replace(screen: impl Screen + 'static) -> Self {
        Self::Replace(Box::new(screen))
    }
}

pub(super) trait Screen {
    /// The keys that work now. The key bar and the help are made from these, most useful first.
    fn commands(&self) -> Vec<Command>;

    fn act(&mut self, action: Action, env: &mut Env) -> Flow;

    fn draw(&self, canvas: &mut Canvas, area: Rect);

    /// What the help says above the keys.
    fn about(&self) -> String {
        String::new()
    }

    /// Whether keys that are no command are typed into a field.
    fn takes_text(&self) -> bool {
        false
    }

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
