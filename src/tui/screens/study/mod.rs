//! A day of study, or a test.

mod boards;
mod cards;
mod draw;
mod end;
mod feedback;
mod keep;
mod keys;
mod play;
mod reveal;
mod typing;
mod voice;

pub(super) use keep::offer as offer_to_keep;
pub(super) use play::StudyScreen;
