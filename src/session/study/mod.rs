//! A day of study, or a test.

mod answer;
mod course;
mod judge;
mod play;
mod refit;
mod round;
mod save;
mod show;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use course::{Course, Outlook};
pub(crate) use play::{Command, Options, Reply, StudySession};
pub(crate) use refit::refit;
pub(crate) use view::{Feedback, Game, Question, Retry, Stage, Summary, View};
