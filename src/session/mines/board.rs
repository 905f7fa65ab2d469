//! Where the mines of a new game come from.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::minesweeper::share::GameId;
use crate::minesweeper::{Config, Field, mbf};

#[derive(Clone, Debug)]
pub(crate) enum Board {
    /// Laid at the first click, from the seed if there is one.
    Random(Config, Option<u64>),
    Shared(GameId),
    Given(Field),
}

#[derive(Debug)]
pub(crate) enum FileError {
    Io(PathBuf, io::Error),
    Mbf(PathBuf, mbf::Fault),
}

pub(crate) fn read_mbf(path: &Path) -> Result<Field, FileError> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(2 * mbf::MAX_BYTES as u64).read_to_end(&mut bytes));
    read.map_err(|error| FileError::Io(path.to_owned(), error))?;
    mbf::read(&bytes).map_err(|fault| FileError::Mbf(path.to_owned(), fault))
}
