//! A game of Minesweeper in play: its clock, its save and its result. Also the drills.

mod attempt;
mod board;
pub(crate) mod drills;
pub(crate) mod history;
mod options;
mod play;
mod record;
mod result;
mod sprint;
pub(crate) mod survey;
mod view;

pub(crate) use attempt::{Attempt, Ending};
pub(crate) use board::{Board, FileError, read_mbf, read_position, read_replay};
pub(crate) use options::{Choice, Options};
pub(crate) use play::{Command, Keeping, MinesSession};
pub(crate) use record::{Player, Saved, discard_saved, saved_games};
pub(crate) use result::{Daily, Summary, Unranked};
pub(crate) use sprint::Sprint;
pub(crate) use view::View;

pub(crate) use crate::store::Measure;
