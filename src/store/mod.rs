//! All that the program keeps: one SQLite database, and score.txt. `docs/files.md` describes them.
//!
//! The database holds a log of facts, and tables that are derived from it. A read gives a `Result` and writes
//! nothing. A command's writes are one transaction, which waits while the disk fails, so that play goes on.

mod access;
mod anki;
pub(crate) mod archive;
mod arrival;
mod backlog;
mod backups;
mod bookmark;
mod check;
pub(crate) mod class;
mod database;
mod export;
mod facts;
mod failure;
mod files;
mod handle;
mod history;
mod intake;
mod log;
mod mines;
mod old;
mod open;
pub(crate) mod output;
mod pages;
mod progress;
mod recovery;
mod remarks;
mod schema;
pub(crate) mod score;
mod seal;
mod settings;
mod shelf;
mod slot;
mod snapshot;
mod study;
mod sync;
mod sync_folder;
mod tables;
#[cfg(test)]
mod tests;
mod trail;
mod transaction;
mod upkeep;

pub(crate) use access::{KeyFile, key_to_class};
pub(crate) use anki::AnkiCard;
pub(crate) use facts::{
    AnswerForm, Answered, DayStep, DrillAnswer, FactId, ListChoice, ListSettings, Place, PrintedSet,
    Settings, Source, exact_name,
};
pub(crate) use failure::{Failure, ReadError, TransferError, Warning};
pub(crate) use handle::Store;
pub(crate) use history::PastAnswer;
pub(crate) use intake::{AnswerCount, Intake};
pub(crate) use log::Tally;
pub(crate) use recovery::{Loss, Recovery, Seen};
pub(crate) use remarks::Remarks;
pub(crate) use slot::Slot;
pub(crate) use sync::Synced;
pub(crate) use tables::games::Measure;
pub(crate) use tables::saves::{SaveId, SaveKind};
pub(crate) use tables::shelf::ShelvedList;
pub(crate) use transaction::{Change, Transaction};
