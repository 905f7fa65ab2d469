//! What screens are made of.

pub(super) mod big;
mod big_hangul;
pub(super) mod bingo_board;
pub(super) mod canvas;
pub(super) mod chart;
pub(super) mod cursor;
pub(super) mod field;
pub(super) mod key_bar;
pub(super) mod layout;
pub(super) mod menu;
pub(super) mod note;
pub(super) mod picker;
pub(super) mod prompt;
pub(super) mod qr;
pub(super) mod screen;
pub(super) mod wrap;
