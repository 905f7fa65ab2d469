//! Minesweeper a line at a time, for screen readers as text and for programs as JSON.

mod board;
pub(super) mod drill;
pub(super) mod game;
mod order;
pub(super) mod position;
pub(super) mod times;
