//! A game of Bingo, and its end.

mod draw;
mod end;
mod peek;
mod play;
mod words;

pub(super) use play::BingoScreen;
