//! Locks, names and identities of files.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use super::failure::Failure;

pub(super) fn database_path(dir: &Path) -> PathBuf {
    dir.join("bingosweeper.db")
}

/// Waits for `patience` at most, so that a stuck program cannot hang this one.
pub(super) fn wait_for_lock(file: &File, patience: Duration) -> Result<(), Failure> {
    let start = Instant::now();
    // Some network drives have no locks, which is another error. Going on is better than never saving.
    while matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock)) {
        if start.elapsed() > patience {
            return Err(Failure::Locked);
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    Ok(())
}

/// A locked file. Closing it would not be enough to free it: a program that is being started, such as the
/// voice, shares every open file for a moment.
pub(super) struct Lock(pub File);

impl Drop for Lock {
    fn drop(&mut self) {
        _ = self.0.unlock();
    }
}

/// Opens or makes a file that is only there to be locked.
pub(super) fn lock(path: &Path, patience: Duration) -> Result<Lock, Failure> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let file = File::options().create(true).truncate(false).read(true).write(true).open(path)?;
    wait_for_lock(&file, patience)?;
    Ok(Lock(file))
}

pub(super) fn is_locked(file: &File) -> bool {
    let tried = file.try_lock_shared();
    _ = file.unlock();
    matches!(tried, Err(fs::TryLockError::WouldBlock))
}

/// Puts `bytes` at `path` whole or not at all. The caller must hold a lock on the name `draft`, so that a kill
/// leaves one file behind at most.
pub(super) fn write_whole(path: &Path, draft: &Path, bytes: &[u8]) -> io::Result<()> {
    let write = || {
        let mut file = File::create(draft)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        drop(file);
        fs::rename(draft, path)
    };
    write().inspect_err(|_| _ = fs::remove_file(draft))
}

/// A file's length and the time of its last change, by which a change is noticed without reading it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Stamp {
    pub bytes: u64,
    changed: Duration,
}

impl Stamp {
    pub fn of(path: &Path) -> io::Result<Self> {
        let about = path.metadata()?;
        Ok(Self {
            bytes: about.len(),
            changed: about.modified()?.duration_since(UNIX_EPOCH).unwrap_or_default(),
        })
    }
}

pub(super) fn unused_name(name: impl Fn(u32) -> PathBuf) -> PathBuf {
    (1..u32::MAX).map(&name).find(|path| path.symlink_metadata().is_err()).unwrap_or_else(|| name(0))
}

pub(super) fn name_for_damaged(path: &Path) -> PathBuf {
    unused_name(|number| damaged_name(path, number))
}

pub(super) fn damaged_name(path: &Path, number: u32) -> PathBuf {
    path.with_extension(format!("damaged-{number}"))
}

/// The name of a file that SQLite keeps beside a database, such as its `-wal`.
pub(super) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Tells a data directory from its copies, here and on other computers. Nothing is lost if it changes, or if
/// two have the same.
pub(super) fn device(dir: &Path) -> u32 {
    #[cfg(unix)]
    let host = rustix::system::uname().nodename().to_string_lossy().into_owned();
    #[cfg(not(unix))]
    let host = std::env::var("COMPUTERNAME").unwrap_or_default();
    (crate::digest::of(&(host, dir.to_string_lossy())) as u32).max(1)
}

/// The same for all the names of one file. Finding it opens nothing, as closing any handle on the
/// database would drop SQLite's locks.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Identity(#[cfg(unix)] (u64, u64), #[cfg(not(unix))] PathBuf);

impl Identity {
    #[cfg(unix)]
    pub fn of(path: &Path) -> io::Result<Self> {
        use std::os::unix::fs::MetadataExt;
        fs::metadata(path).map(|about| Self((about.dev(), about.ino())))
    }

    #[cfg(not(unix))]
    pub fn of(path: &Path) -> io::Result<Self> {
        fs::canonicalize(path).map(Self)
    }
}

#[cfg(target_os = "linux")]
pub(super) fn is_on_network(dir: &Path) -> bool {
    /// NFS, three kinds of SMB, AFS, Ceph, 9P, Lustre, GPFS, and FUSE, which carries sshfs.
    const NETWORK_KINDS: [u32; 10] = [
        0x6969,
        0x517B,
        0xFF53_4D42,
        0xFE53_4D42,
        0x5346_414F,
        0x00C3_6400,
        0x0102_1997,
        0x0BD0_0BD0,
        0x4750_4653,
        0x6573_5546,
    ];
    rustix::fs::statfs(dir).is_ok_and(|system| NETWORK_KINDS.contains(&(system.f_type as u32)))
}

#[cfg(target_os = "macos")]
pub(super) fn is_on_network(dir: &Path) -> bool {
    const MNT_LOCAL: u32 = 0x1000;
    rustix::fs::statfs(dir).is_ok_and(|system| system.f_flags & MNT_LOCAL == 0)
}

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
pub(super) fn is_on_network(dir: &Path) -> bool {
    fs::canonicalize(dir).is_ok_and(|dir| dir.to_string_lossy().starts_with(r"\\?\UNC"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_lock_is_free_though_its_file_is_still_shared() {
        let dir = tempfile::tempdir().unwrap();
        let path = dir.path().join("lock");
        let held = lock(&path, Duration::ZERO).unwrap();
        let _shared = held.0.try_clone().unwrap();
        assert!(is_locked(&File::open(&path).unwrap()));
        drop(held);
        assert!(!is_locked(&File::open(&path).unwrap()));
    }
}
