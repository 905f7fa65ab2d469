//! Why a server cannot start.

use std::io;
use std::path::PathBuf;

use crate::language::Language;
use crate::session::{Failure, KeyFile};
use crate::text;

#[derive(Debug)]
pub(crate) enum Error {
    NoNetwork,
    CannotListen { port: u16, cause: io::Error },
    Key { path: PathBuf, cause: Failure },
}

impl Error {
    pub fn of_key(file: &KeyFile, cause: Failure) -> Self {
        Self::Key { path: file.path(), cause }
    }

    pub fn message(&self, lang: Language) -> String {
        match self {
            Self::NoNetwork => lang.no_network(),
            Self::CannotListen { port, cause } if cause.kind() == io::ErrorKind::AddrInUse => {
                lang.port_in_use(port)
            }
            Self::CannotListen { port, cause } => lang.cannot_listen(port, lang.io_error(cause)),
            Self::Key { path, cause: Failure::Damaged } => lang.key_is_damaged(text::path(path)),
            Self::Key { path, cause } => lang.cannot_keep_key(text::path(path), lang.failure(cause)),
        }
    }
}
