//! All that the program keeps: one SQLite database, and score.txt. `docs/files.md` describes them.
//!
//! A failure here never stops a game: it becomes a [`Warning`], and play goes on.

mod database;
mod failure;
mod files;
mod legacy;
mod mines;
mod open;
pub(crate) mod output;
mod queries;
mod salvage;
mod schema;
pub(crate) mod score;
mod shelf;
mod slot;
mod study;
mod tables;
#[cfg(test)]
mod tests;

pub(crate) use database::{Change, Store};
pub(crate) use failure::{Failure, Warning};
pub(crate) use slot::Slot;
pub(crate) use tables::card_sets::PrintedSet;
pub(crate) use tables::coach::DrillAnswer;
pub(crate) use tables::games::Measure;
pub(crate) use tables::saves::{SaveId, SaveKind};
pub(crate) use tables::settings::{ListChoice, Source};
pub(crate) use tables::shelf::ListSettings;
