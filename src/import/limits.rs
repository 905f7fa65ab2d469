//! How large a list may be.

use std::io::Read;

use super::error::Error;

/// The most that is read from a file, and the most that it may inflate or expand to.
pub(crate) const MAX_BYTES: usize = 128 << 20;
pub(crate) const MAX_ROWS: usize = 1_000_000;
/// Cells further right are never words.
pub(super) const MAX_COLUMNS: usize = 64;

pub(super) fn read_limited(source: impl Read) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES { Err(Error::TooLarge) } else { Ok(bytes) }
}

/// An error here is the fault of the data, not of the disk.
pub(super) fn read_packed(source: impl Read) -> Result<Vec<u8>, Error> {
    read_limited(source).map_err(|error| match error {
        Error::Io(cause) => Error::damaged(cause),
        other => other,
    })
}
