//! A learner's study on another screen, such as a phone. That screen keeps no state, so the way from the home
//! page to the shelf, to a day of study and back is here.

mod command;
mod home;
mod outcome;
mod play;
mod shelf;
#[cfg(test)]
mod tests;

pub(crate) use command::{Command, Refusal};
pub(crate) use home::{Home, Today};
pub(crate) use outcome::Notice;
pub(crate) use play::{Page, RemoteSession, View};
pub(crate) use shelf::Units;
