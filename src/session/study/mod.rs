//! A day of study, or a test.

mod activity;
mod answers;
mod bookmark;
mod choices;
mod command;
mod course;
mod day;
mod deck;
mod exam;
mod forms;
mod game;
mod options;
mod play;
mod refit;
mod request;
mod round;
mod settings;
mod sheet;
mod show;
mod sitting;
mod steps;
mod subject;
mod summary;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use command::{Command, Reply};
pub(crate) use course::{Course, Outlook};
pub(crate) use deck::AnkiDeck;
pub(crate) use options::Options;
pub(crate) use play::StudySession;
pub(crate) use request::{Origin, Request, Selection};
pub(crate) use settings::DaySettings;
pub(crate) use sheet::{SheetQuestion, sheet};
pub(crate) use view::{
    Asked, Boards, Feedback, NextTest, Revealed, Sieve, Stage, Summary, Utterance, View, WordCount,
};
