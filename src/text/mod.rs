//! All that the program says, in English and Korean: one table an area, with the code that turns its
//! views, events and errors into words. Each is a method of `Language`, as in `lang.key_quit()`.

mod bingo;
mod class;
mod classroom;
mod coach;
mod command_line;
mod data;
mod files;
pub(crate) mod help;
mod home;
mod keys;
mod languages;
mod lesson;
mod lists;
mod load;
mod messages;
mod mines;
mod options;
mod phone;
mod plain_mines;
mod progress;
mod proof;
mod review;
mod serve;
mod shelf;
mod shell;
mod solver;
mod study;
mod timing;

pub(crate) use class::sign_of;
pub(crate) use files::path;
pub(crate) use languages::language_named;
pub(crate) use mines::{cleared, cleared_with_speed, efficiency, speed};
pub(crate) use proof::Naming;
pub(crate) use shelf::{extras, synonyms};
pub(crate) use shell::{percent, whole_percent};
pub(crate) use solver::{chance, risk};
pub(crate) use study::{whole_clue, whole_entry};
pub(crate) use timing::{Row, in_sentences};
