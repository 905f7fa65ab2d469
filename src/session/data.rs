//! A learner's record as a whole: taking it to another computer, and keeping it safe.

use std::path::Path;

use super::learner::Learner;
use super::shelf;
use crate::store::{Tally, TransferError};

/// Writes all of the record to `path`, and tells what that is.
pub(crate) fn export(path: &Path, learner: &Learner) -> Result<Tally, TransferError> {
    learner.store.export(path, &learner.own_files())
}

/// Merges an export in, and tells what was new. If it fails, nothing has changed.
pub(crate) fn import(path: &Path, learner: &Learner) -> Result<Tally, TransferError> {
    let added = learner.store.import(path)?;
    shelf::find_files(learner);
    Ok(added)
}

pub(crate) fn tally(learner: &Learner) -> Result<Tally, TransferError> {
    Ok(learner.store.tally()?)
}
