use std::fmt;

use super::{MAX_BYTES, MAX_ROWS};
use crate::text;
use crate::vocabulary::clean;

#[derive(Debug)]
pub(crate) enum Error {
    Io(std::io::Error),
    Folder,
    Empty,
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

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::Io(error) => text::io_error(error),
            Self::Folder => text::list_is_folder(),
            Self::Empty => text::list_is_empty(),
            Self::TooLarge => text::list_too_large(MAX_BYTES >> 20),
            Self::TooManyRows => text::list_too_long(MAX_ROWS),
            Self::Document(kind) => text::list_is_document(kind),
            Self::NotText => text::list_is_not_text(),
            Self::Damaged(cause) => text::list_is_damaged(cause),
            Self::Json { line, column } => text::list_bad_json(line, column),
            Self::WrongEncoding(name) => text::list_wrong_encoding(name),
            Self::KoreanLost => text::list_korean_lost(),
            Self::NoMeanings => text::list_has_no_meanings(),
            Self::NoSuchColumn { columns } => text::list_no_such_column(columns),
            Self::NoSuchSheet { sheets } => text::list_no_such_sheet(sheets),
            Self::FarCell => text::list_far_cell(),
        })
    }
}

impl std::error::Error for Error {}
