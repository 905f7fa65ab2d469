//! A game of Bingo in play, with or without recall.

mod event;
mod moves;
mod play;
mod recall;
mod record;
mod setup;
mod state;
mod view;

pub(crate) use moves::{Aim, Command};
pub(crate) use play::{BingoSession, Readiness, Review};
pub(crate) use record::{Saved, discard_saved, saved_games};
pub(crate) use setup::Setup;
pub(crate) use view::{News, Shown, View};

pub(crate) use event::Refusal;
