//! A game of Minesweeper.

mod advisor;
mod commands;
mod draw;
mod look;
mod play;
mod share;
mod status;
mod table;
mod viewport;
mod watch;

pub(super) use play::MinesScreen;
