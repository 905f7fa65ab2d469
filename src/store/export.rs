//! The whole record in one file, and back.

use std::path::{Path, PathBuf};

use super::archive::{self, Archive};
use super::arrival::Arrival;
use super::failure::{ReadError, TransferError};
use super::handle::Store;
use super::log::{self, Tally};
use super::output;
use super::tables::facts;

impl Store {
    pub fn tally(&self) -> Result<Tally, ReadError> {
        self.read(log::tally)
    }

    /// The bytes of an export, and what they hold.
    pub fn pack(&self) -> Result<(Vec<u8>, Tally), ReadError> {
        self.read_with(|db| Ok((archive::pack(db, &[facts::all(db)?], None)?, log::tally(db)?)))
    }

    /// Writes `path`, unless it is one of `own_files`, and tells what it holds.
    pub fn export(&self, path: &Path, own_files: &[PathBuf]) -> Result<Tally, TransferError> {
        let (bytes, tally) = self.pack()?;
        output::replace(path, &bytes, own_files)
            .map_err(|cause| TransferError::CannotWrite { path: path.to_owned(), cause })?;
        Ok(tally)
    }

    /// Merges all of a file in, or nothing, and tells what was new.
    pub fn import(&self, path: &Path) -> Result<Tally, TransferError> {
        let refused = |cause| TransferError::CannotImport { path: path.to_owned(), cause };
        let mut archive = Archive::open(path).map_err(refused)?;
        let merged = self.write_now(|db| {
            let mut arrival = Arrival::begin(db)?;
            match arrival.take(&mut archive)? {
                Ok(_) => Ok(Ok(arrival.finish()?)),
                Err(cause) => Ok(Err(cause)),
            }
        });
        merged?.map_err(refused)
    }
}
