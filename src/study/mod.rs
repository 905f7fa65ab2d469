//! Learning a list: when each word is due. No I/O, and no clock.

pub(crate) mod anki;
mod card;
pub(crate) mod choices;
pub(crate) mod export;
pub(crate) mod fit;
mod form;
pub(crate) mod habits;
mod history;
pub(crate) mod identity;
mod interval;
pub(crate) mod item;
pub(crate) mod lesson;
mod load;
pub(crate) mod old_terms;
pub(crate) mod plan;
pub(crate) mod practice;
mod progress;
pub(crate) mod question;
mod room;
mod schedule;
#[cfg(test)]
mod tests;

pub(crate) use card::{Answer, Card, Grade, Key, Stage};
pub(crate) use form::{Form, Sides, TermForms};
pub(crate) use interval::{Retention, Spacing};
pub(crate) use load::Load;
pub(crate) use progress::{Report, prioritise};
pub(crate) use schedule::Scheduler;
