//! All that the program says, in English and Korean: one table an area, with the functions that turn
//! its views, events and errors into words.

mod bingo;
mod classroom;
mod coach;
mod command_line;
mod files;
pub(crate) mod help;
mod home;
mod keys;
mod language;
mod lists;
mod mines;
mod progress;
mod proof;
mod shelf;
mod shell;
mod solver;
mod study;

pub(crate) use bingo::*;
pub(crate) use classroom::*;
pub(crate) use coach::*;
pub(crate) use command_line::*;
pub(crate) use files::*;
pub(crate) use home::*;
pub(crate) use keys::*;
pub(crate) use language::Language;
pub(crate) use lists::*;
pub(crate) use mines::*;
pub(crate) use progress::*;
pub(crate) use proof::{Naming, proof_step};
pub(crate) use shelf::*;
pub(crate) use shell::*;
pub(crate) use solver::*;
pub(crate) use study::*;
