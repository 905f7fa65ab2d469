//! The rules of a class's lessons: a game of Bingo, or a test. A lesson follows from its plan and its events.

mod card;
mod code;
mod lesson;
mod marking;
mod name;
mod plan;
mod player;
mod standings;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use code::Code;
pub(crate) use lesson::{Event, Lesson, Phase};
pub(crate) use marking::{Mistake, Tally};
pub(crate) use name::{MAX_LETTERS, Name};
pub(crate) use plan::{Board, Kind, MAX_QUESTIONS, Plan};
pub(crate) use player::{Given, Player, PupilId};
pub(crate) use standings::Standing;
pub(crate) use words::{Homework, MAX_HOMEWORK, Words};
