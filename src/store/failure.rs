//! What can go wrong with stored data.

use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use rusqlite::ErrorCode;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    Io(io::ErrorKind),
    /// A later release wrote the file, so it is left as it is.
    Newer,
    Locked,
    /// SQLite finds the file damaged, or a row holds what no release has written.
    Damaged,
    NotAFile,
    /// The file is no export, backup or file of a sync folder.
    NotAnArchive,
    /// It is one, but has been cut short or changed.
    Incomplete,
    /// It expands past the limit.
    TooLarge,
    /// The file to be written is one that the command reads.
    IsInput,
    /// In the words of the system or of SQLite.
    Other(String),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::*;
        match error.kind() {
            kind @ (NotFound | PermissionDenied | ReadOnlyFilesystem) => Self::Io(kind),
            StorageFull | QuotaExceeded | FileTooLarge => Self::Io(StorageFull),
            NotADirectory | AlreadyExists => Self::Io(NotADirectory),
            IsADirectory => Self::NotAFile,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<rusqlite::Error> for Failure {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::Error::{
            FromSqlConversionFailure, IntegralValueOutOfRange, InvalidColumnIndex, InvalidColumnName,
            InvalidColumnType, Utf8Error,
        };
        if let FromSqlConversionFailure(..)
        | IntegralValueOutOfRange(..)
        | InvalidColumnType(..)
        | Utf8Error(..) = error
        {
            return Self::Damaged;
        }
        // The statements are tested, so one that SQLite cannot compile has met a table that has changed.
        if let rusqlite::Error::SqlInputError { .. } | InvalidColumnName(_) | InvalidColumnIndex(_) = error {
            return Self::Damaged;
        }
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt | ErrorCode::Unknown) => Self::Damaged,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Locked,
            Some(ErrorCode::DiskFull) => Self::Io(io::ErrorKind::StorageFull),
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => {
                Self::Io(io::ErrorKind::PermissionDenied)
            }
            _ => Self::Other(error.to_string()),
        }
    }
}

/// The database at `path` is there, and cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ReadError {
    pub path: PathBuf,
    pub cause: Failure,
}

/// Why an export, an import or a sync has done nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TransferError {
    Store(ReadError),
    CannotSave {
        dir: PathBuf,
        cause: Failure,
    },
    CannotImport {
        path: PathBuf,
        cause: Failure,
    },
    CannotWrite {
        path: PathBuf,
        cause: Failure,
    },
    CannotSync {
        folder: PathBuf,
        cause: Failure,
    },
    NoSyncFolder,
    /// The file that names it cannot be read.
    SyncFolderIsForgotten,
    SyncFolderIsData,
}

impl From<ReadError> for TransferError {
    fn from(error: ReadError) -> Self {
        Self::Store(error)
    }
}

/// Something that the learner should know, and that stops no game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Warning {
    CannotSave {
        dir: PathBuf,
        cause: Failure,
    },
    CannotRead {
        path: PathBuf,
        cause: Failure,
    },
    /// The database was damaged, and [`super::Recovery`] has the rest.
    Recovered,
    CannotRecover {
        path: PathBuf,
        cause: Failure,
    },
    CannotBackUp {
        dir: PathBuf,
        cause: Failure,
    },
    /// Where a damaged save has been put.
    SetAside(PathBuf),
    CannotSetAside {
        path: PathBuf,
        cause: Failure,
    },
    /// A file of the sync folder is half copied, or is from a later release.
    LeftForLater {
        path: PathBuf,
        cause: Failure,
    },
    /// The sync at the start or the end has failed.
    CannotSync(TransferError),
    /// Lines of a version 1 file that could not be taken in.
    LinesLeftOut {
        path: PathBuf,
        lines: usize,
    },
}

/// Gathers warnings, also from other threads. Its clones share them.
#[derive(Clone, Default)]
pub(super) struct Warnings(Arc<Mutex<Gathered>>);

#[derive(Default)]
struct Gathered {
    warnings: Vec<Warning>,
    taken: usize,
}

impl Warnings {
    /// A warning that has been given before is left out.
    pub fn add(&self, warning: Warning) {
        let mut gathered = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if !gathered.warnings.contains(&warning) {
            gathered.warnings.push(warning);
        }
    }

    pub fn take_new(&self) -> Vec<Warning> {
        let mut gathered = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let new = gathered.warnings[gathered.taken..].to_vec();
        gathered.taken = gathered.warnings.len();
        new
    }
}
