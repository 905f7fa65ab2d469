//! A game of Bingo in play, with or without recall.

mod event;
mod play;
mod record;
mod setup;
mod state;
mod view;

pub(crate) use play::{Aim, BingoSession, Command, Readiness, Review};
pub(crate) use record::{Saved, discard_saved, saved_games};
pub(crate) use setup::Setup;
pub(crate) use view::{News, Shown, View};

pub(crate) use event::Refusal;
