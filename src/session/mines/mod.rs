//! A game of Minesweeper in play: its clock, its save and its result.

mod board;
mod play;
mod record;
mod view;

pub(crate) use board::{Board, FileError, read_mbf};
pub(crate) use play::{Command, MinesSession};
pub(crate) use record::{Saved, saved_games};
pub(crate) use view::{Square, Summary, View};
