//! Why a class cannot be opened, joined or changed.

use std::path::PathBuf;

use crate::store::Failure;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum ClassError {
    /// With the names of those that there are.
    NoSuchClass(Vec<String>),
    WhichClass(Vec<String>),
    CannotRead {
        path: PathBuf,
        cause: Failure,
    },
    CannotSave {
        path: PathBuf,
        cause: Failure,
    },
    /// No class has that code, or has it any longer.
    Gone,
    WrongKey,
    /// The class of that code, if there is one, is having no lesson.
    WrongCode,
    Locked,
    Full,
    BadName,
    NameTaken,
    NoSuchPupil(String),
    TooMuchHomework(usize),
    NotTeacher,
    /// The stage has no use for the command.
    OutOfPlace,
}
