//! What the log holds. All of it is stored and travels, so a released name or field never changes.

mod deed;
mod fact;
mod id;
mod mines;
mod printed_set;
mod settings;
mod shelf;
mod source;
mod study;

pub(super) use deed::{Deed, Subject};
pub(super) use fact::{Fact, Origin};
pub(crate) use id::FactId;
pub(crate) use mines::DrillAnswer;
pub(super) use mines::StoredReplay;
pub(crate) use printed_set::PrintedSet;
pub(crate) use settings::{ListChoice, Settings};
pub(super) use shelf::{Edition, ListChange};
pub(crate) use shelf::{ListSettings, exact_name};
pub(crate) use source::{Place, Source};
pub(super) use study::Listed;
pub(crate) use study::{AnswerForm, Answered, DayStep};
