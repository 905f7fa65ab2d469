//! The rules of a class's lessons: a game of Bingo, or a test. A lesson follows from its plan and its events.

mod name;
mod plan;
mod player;
mod words;
