//! A teacher's classes. Each has a folder of its own, which no export, backup or sync of the teacher's holds.

mod backups;
mod file;
mod folder;
mod lessons;
mod notes;
mod pupils;

pub(crate) use file::ClassFile;
pub(crate) use folder::ClassFolder;
pub(crate) use lessons::Held;
pub(crate) use notes::{About, HouseRules};
pub(crate) use pupils::Pupil;
