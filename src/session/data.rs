//! A learner's record as a whole: taking it to another computer, and keeping it safe.

use std::path::{Path, PathBuf};

use super::learner::Learner;
use super::profile::Profile;
use super::shelf;
use crate::calendar::Day;
use crate::store::{Recovery, Seen, Synced, Tally, TransferError, Warning, output};

/// Writes all of the record to `path`, and tells what that is.
pub(crate) fn export(path: &Path, learner: &Learner) -> Result<Tally, TransferError> {
    learner.store.export(path, &learner.own_files())
}

/// The same under a name that is not yet in use in `folder`, which it gives.
pub(crate) fn export_to(folder: &Path, learner: &Learner) -> Result<(PathBuf, Tally), TransferError> {
    let stem =
        learner.profile().map_or("bingosweeper".into(), |profile| format!("bingosweeper-{}", profile.name()));
    let path = output::unused_path(folder, &stem, "zip");
    let tally = export(&path, learner)?;
    Ok((path, tally))
}

/// Merges an export in, and tells what was new. If it fails, nothing has changed.
pub(crate) fn import(path: &Path, learner: &Learner) -> Result<Tally, TransferError> {
    let added = learner.store.import(path)?;
    shelf::find_files(learner);
    Ok(added)
}

/// Where the record is, and how safe.
pub(crate) struct Overview {
    pub dir: PathBuf,
    pub profiles: Vec<Profile>,
    pub tally: Tally,
    pub sync_folder: Option<PathBuf>,
    /// The day of the last.
    pub backup: Option<Day>,
}

pub(crate) fn overview(learner: &Learner) -> Result<Overview, TransferError> {
    let store = &learner.store;
    Ok(Overview {
        dir: store.dir().to_owned(),
        profiles: learner.profiles(),
        tally: store.tally()?,
        sync_folder: store.sync_folder(),
        backup: store.backups().first().map(|backup| backup.day),
    })
}

/// What a recovery has saved and lost, until [`mark_recovery`] says that a person has seen it.
pub(crate) fn unseen_recovery(learner: &Learner) -> Option<Recovery> {
    learner.store.unseen_recovery()
}

pub(crate) fn mark_recovery(seen: Seen, learner: &Learner) {
    learner.store.mark_recovery(seen);
}

/// Merges both ways through `folder`, which is then remembered, or else through the remembered one.
pub(crate) fn sync(folder: Option<&Path>, learner: &Learner) -> Result<Synced, TransferError> {
    let synced = match (folder, learner.profile()) {
        (Some(folder), Some(profile)) => learner.store.begin_syncing(&profile.sync_folder(folder))?,
        (Some(folder), None) => learner.store.begin_syncing(folder)?,
        (None, _) => learner.store.sync()?,
    };
    if synced.added.lists > 0 {
        shelf::find_files(learner);
    }
    Ok(synced)
}

pub(crate) fn stop_syncing(learner: &Learner) -> Result<(), TransferError> {
    learner.store.stop_syncing()
}

/// What a run begins with, if it plays or shows anything of the record.
pub(crate) fn open(learner: &Learner) {
    sync_or_warn(learner);
    learner.store.begin_upkeep(learner.clock.today());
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
