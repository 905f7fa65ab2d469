//! The page. Its HTML is made here, from the same views and messages as the terminal's screens; its script
//! only puts that in place, and sends back the command that a button names.

mod board;
mod cards;
pub(super) mod class;
mod end;
mod feedback;
mod home;
mod icons;
mod parts;
mod progress;
mod question;
mod shelf;
mod shell;
mod state;
mod study;

pub(super) use shell::{Door, shell};
pub(super) use state::{Speech, State};
