//! The screens of Minesweeper: a game, a review, a position and the drills. They share one board.

mod advisor;
mod board;
mod commands;
mod drill;
mod options;
mod play;
mod pointer;
mod position;
mod review;
mod share;
mod status;
mod table;
mod watch;

pub(super) use drill::DrillScreen;
pub(super) use play::MinesScreen;
pub(super) use position::PositionScreen;
pub(super) use review::ReviewScreen;
