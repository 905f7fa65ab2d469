use std::fmt;

use crate::vocabulary::clean;

#[derive(Debug)]
pub(crate) enum Error {
    Io(std::io::Error),
    Folder,
    Empty,
    OnlyHeader,
    TooLarge,
    TooManyRows,
    /// A kind of document that holds no table to read.
    Document(&'static str),
    NotText,
    Damaged(String),
    Json {
        line: usize,
        column: usize,
    },
    WrongEncoding(&'static str),
    KoreanLost,
    NoMeanings,
    NoSuchColumn {
        columns: usize,
    },
    NoSuchSheet {
        sheets: String,
    },
    FarCell,
}

impl Error {
    pub(super) fn damaged(cause: impl fmt::Display) -> Self {
        Self::Damaged(clean(&cause.to_string()).chars().take(120).collect())
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::Io(error)
    }
}
