//! A learner's record as a whole: taking it to another computer, and keeping it safe.

use std::path::{Path, PathBuf};

use super::learner::Learner;
use super::shelf;
use crate::store::{Synced, Tally, TransferError, Warning};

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

/// Merges both ways through `folder`, which is then remembered, or else through the remembered one.
pub(crate) fn sync(folder: Option<&Path>, learner: &Learner) -> Result<Synced, TransferError> {
    let synced = match folder {
        Some(folder) => learner.store.begin_syncing(folder)?,
        None => learner.store.sync()?,
    };
    if synced.added.lists > 0 {
        shelf::find_files(learner);
    }
    Ok(synced)
}

/// Gives the folder that was in use.
pub(crate) fn stop_syncing(learner: &Learner) -> Result<PathBuf, TransferError> {
    learner.store.stop_syncing()
}

/// What a run begins with, if it plays or shows anything of the record.
pub(crate) fn open(learner: &Learner) {
    sync_or_warn(learner);
}

/// What such a run ends with, before [`Learner::close`].
pub(crate) fn close(learner: &Learner) {
    sync_or_warn(learner);
}

/// Play goes on without the folder.
fn sync_or_warn(learner: &Learner) {
    match sync(None, learner) {
        Ok(_) | Err(TransferError::NoSyncFolder) => {}
        Err(error) => learner.store.warn(Warning::CannotSync(error)),
    }
}
