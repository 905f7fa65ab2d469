//! What the log holds. All of it is stored and travels, so a released name or field never changes.

mod deed;
mod fact;
mod mines;
mod printed_set;
mod settings;

pub(super) use deed::{Deed, FactId, Subject};
pub(super) use fact::{Fact, Origin};
pub(crate) use mines::DrillAnswer;
pub(super) use mines::StoredReplay;
pub(crate) use printed_set::PrintedSet;
pub(crate) use settings::{ListChoice, Settings, Source};
