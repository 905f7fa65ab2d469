//! A game as a person plays it: the rules, joined to the clock and to what is stored.
//!
//! A session takes commands and offers one view, which holds only what the player may see. The screens and
//! the line modes show that view, and never reach the store themselves.

pub(crate) mod bingo;
pub(crate) mod caller;
pub(crate) mod class;
mod class_error;
pub(crate) mod classroom;
mod clock;
pub(crate) mod data;
mod error;
mod learner;
pub(crate) mod mines;
pub(crate) mod profile;
pub(crate) mod progress;
pub(crate) mod remote;
pub(crate) mod shelf;
pub(crate) mod study;
#[cfg(test)]
pub(crate) mod tests;
mod turn;

pub(crate) use clock::Clock;
pub(crate) use error::{Error, Result};
pub(crate) use learner::{Learner, Unsaved};
pub(crate) use profile::Profile;
pub(crate) use turn::Turn;

// What the views and commands hold of the stored data.
pub(crate) use crate::store::{
    Failure, KeyFile, Loss, PrintedSet, Recovery, Remarks, SaveId, Seen, Source, Synced, Tally,
    TransferError, Warning, output, score,
};
