//! Learning a list: grading typed answers, and scheduling words. No I/O, and no clock.

pub(crate) mod export;
pub(crate) mod grade;
mod progress;
#[cfg(test)]
mod simulation;
#[cfg(test)]
mod tests;

pub(crate) use progress::{Answer, Grade, Progress, Stage, key, without_shared_meanings};
