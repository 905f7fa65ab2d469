//! Learning a list: when each word is due. No I/O, and no clock.

mod card;
pub(crate) mod export;
mod history;
pub(crate) mod language;
mod progress;
mod schedule;

pub(crate) use card::{Answer, Card, Grade, Key, Stage, Track};
pub(crate) use progress::{Report, prioritise};
pub(crate) use schedule::Scheduler;
#[cfg(test)]
mod tests;
