//! The pages of a class: a pupil's phone, the teacher's screen, and what the teacher opens over that.

mod panels;
pub(super) mod pupil;
mod report;
pub(super) mod teacher;

pub(in crate::web) use panels::{options, pupils};
pub(in crate::web) use report::report;
