//! What the mouse buttons do, as in Minesweeper Arbiter.

use super::moves::Act;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    Left,
    Right,
    Middle,
}

/// The buttons that are held.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Hand {
    left: bool,
    right: bool,
    middle: bool,
    /// The left button has been part of a chord, so its release opens nothing.
    is_spent: bool,
}

impl Hand {
    pub fn holds(self, button: Button) -> bool {
        match button {
            Button::Left => self.left,
            Button::Right => self.right,
            Button::Middle => self.middle,
        }
    }

    fn set(&mut self, button: Button, is_down: bool) {
        match button {
            Button::Left => self.left = is_down,
            Button::Right => self.right = is_down,
            Button::Middle => self.middle = is_down,
        }
    }

    /// What a release would do.
    pub fn pending(self) -> Option<Act> {
        match self {
            Self { middle: true, .. } | Self { left: true, right: true, .. } => Some(Act::Chord),
            Self { left: true, is_spent: false, .. } => Some(Act::Open),
            _ => None,
        }
    }

    /// A flag goes on as the button goes down, which lets a chord follow with no release between: the 1.5 click.
    pub fn press(&mut self, button: Button) -> Option<Act> {
        self.set(button, true);
        self.is_spent &= button != Button::Left;
        (button == Button::Right && !self.left && !self.middle).then_some(Act::Flag)
    }

    pub fn release(&mut self, button: Button) -> Option<Act> {
        let act = if self.holds(button) { self.pending() } else { None };
        self.set(button, false);
        self.is_spent |= act.is_some();
        act
    }
}
