//! A class: its pupils, the lesson that it is having, and its homework.
//!
//! The teacher and each pupil have a view of their own. What a command does is stored before any view shows it.

mod choice;
mod command;
mod dealing;
mod export;
mod feed;
mod homework;
mod play;
mod pupil;
mod report;
mod roster;
mod show;
mod studies;
mod teacher;
#[cfg(test)]
mod tests;
mod view;
mod work;

pub(crate) use choice::{Listed, all, delete, find, find_or_create};
pub(crate) use command::{CARD_SIZES, Command, Order, SECONDS, SHORT_TEST, Viewer};
pub(crate) use play::ClassSession;
pub(crate) use report::{Count, Grasp, PupilRow, Report, WordRow};
pub(crate) use roster::{MAX_PUPILS, Seat};
pub(crate) use view::{
    Clue, Correction, Heading, Leader, PupilStage, PupilView, Seen, Solution, TeacherStage, TeacherView,
    Timer, Wait,
};

pub(crate) use super::class_error::ClassError;
pub(crate) use crate::store::class::{ClassFolder, HouseRules};
