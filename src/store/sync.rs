//! Merges both ways through a folder that something else carries.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::archive;
use super::failure::{Failure, TransferError, Warning};
use super::files;
use super::handle::Store;
use super::log::Tally;
use super::sync_folder::{self, Folder, Known, Received};
use super::tables::{facts, notes};

/// How long to wait for another copy's sync.
const PATIENCE: Duration = Duration::from_secs(15);

pub(crate) struct Synced {
    pub folder: PathBuf,
    pub added: Tally,
    pub has_sent: bool,
}

impl Store {
    pub fn sync_folder(&self) -> Option<PathBuf> {
        sync_folder::remembered(self.dir()).ok()
    }

    /// Makes the folder if it is missing, syncs through it, and remembers it.
    pub fn begin_syncing(&self, folder: &Path) -> Result<Synced, TransferError> {
        let unusable = |cause: Failure| TransferError::CannotSync { folder: folder.to_owned(), cause };
        fs::create_dir_all(folder).map_err(|error| unusable(error.into()))?;
        let folder = dunce::canonicalize(folder).map_err(|error| unusable(error.into()))?;
        if dunce::canonicalize(self.dir()).is_ok_and(|dir| dir == folder) {
            return Err(TransferError::SyncFolderIsData);
        }
        let synced = self.sync_through(&folder)?;
        sync_folder::remember(self.dir(), &folder).map_err(|cause| self.cannot_save(cause))?;
        Ok(synced)
    }

    /// The folder's files stay.
    pub fn stop_syncing(&self) -> Result<(), TransferError> {
        if sync_folder::remembered(self.dir()) == Err(TransferError::NoSyncFolder) {
            return Err(TransferError::NoSyncFolder);
        }
        sync_folder::forget(self.dir()).map_err(|cause| self.cannot_save(cause))
    }

    /// Through the remembered folder. A file that has to be left for later gives a warning.
    pub fn sync(&self) -> Result<Synced, TransferError> {
        self.sync_through(&sync_folder::remembered(self.dir())?)
    }

    fn sync_through(&self, path: &Path) -> Result<Synced, TransferError> {
        let _lock =
            files::lock(&self.dir().join("sync.lock"), PATIENCE).map_err(|cause| self.cannot_save(cause))?;
        let unusable = |cause| TransferError::CannotSync { folder: path.to_owned(), cause };
        let folder = Folder::list(path, self.device).map_err(unusable)?;
        let mut received = Received::default();
        if !folder.is_as(&self.read(Known::read)?) {
            received = self.write_now(|db| folder.receive(db))?;
        }
        for (path, cause) in received.left {
            self.warn(Warning::LeftForLater { path, cause });
        }
        let has_sent = self.send(&folder, received.spoiled, unusable)?;
        Ok(Synced { folder: path.to_owned(), added: received.added, has_sent })
    }

    /// Writes what the folder lacks, and then deletes the files that this has made needless.
    fn send(
        &self,
        folder: &Folder,
        mut needless: Vec<String>,
        unusable: impl Fn(Failure) -> TransferError,
    ) -> Result<bool, TransferError> {
        let packed = self.read_with(|db| {
            let (mut known, count) = (Known::read(db)?, facts::count(db)?);
            if known.gaps(count).is_empty() {
                return Ok(None);
            }
            let crowded = folder.take_crowded(&mut known);
            let gaps = known.gaps(count);
            Ok(Some((archive::pack(db, &gaps, None)?, gaps, known, crowded)))
        })?;
        let has_sent = packed.is_some();
        if let Some((bytes, gaps, mut known, crowded)) = packed {
            let name = folder.add(&bytes, gaps, &mut known).map_err(unusable)?;
            self.write_now(|db| notes::put(db, notes::SYNCED, &known))?;
            needless.extend(crowded);
            needless.retain(|other| *other != name);
        }
        for name in needless {
            folder.delete(&name);
        }
        Ok(has_sent)
    }
}
