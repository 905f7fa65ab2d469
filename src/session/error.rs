//! Why a session cannot begin, or cannot take a command.

use super::class_error::ClassError;
use super::shelf::ListError;
use crate::bingo;
use crate::store::ReadError;
use crate::vocabulary::units::Unit;

#[derive(Debug)]
pub(crate) enum Error {
    Store(ReadError),
    List(ListError),
    Bingo(bingo::Error),
    Class(ClassError),
    /// `wanted` is none of the list's `units`.
    NoSuchUnit {
        wanted: String,
        units: Vec<Unit>,
    },
    NothingToStudy,
    /// A deck could not be put together in memory.
    Export(std::io::Error),
    /// The command was for a turn that has passed, and has changed nothing. The view shows the current one.
    Outdated,
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        Self::Store(error)
    }
}

impl From<ListError> for Error {
    fn from(error: ListError) -> Self {
        Self::List(error)
    }
}

impl From<bingo::Error> for Error {
    fn from(error: bingo::Error) -> Self {
        Self::Bingo(error)
    }
}

impl From<ClassError> for Error {
    fn from(error: ClassError) -> Self {
        Self::Class(error)
    }
}
