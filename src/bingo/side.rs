//! The two sides of a game.

use std::ops::{Index, IndexMut};

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The person.
    Player,
    /// The computer.
    Computer,
}

impl Side {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Player => "player",
            Self::Computer => "computer",
        }
    }

    pub(crate) fn other(self) -> Self {
        match self {
            Self::Player => Self::Computer,
            Self::Computer => Self::Player,
        }
    }
}

/// A value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BySide<T> {
    pub player: T,
    pub computer: T,
}

impl<T> BySide<T> {
    /// The player's value is made first.
    pub fn new(mut value: impl FnMut(Side) -> T) -> Self {
        Self { player: value(Side::Player), computer: value(Side::Computer) }
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Player => &self.player,
            Side::Computer => &self.computer,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Player => &mut self.player,
            Side::Computer => &mut self.computer,
        }
    }
}
