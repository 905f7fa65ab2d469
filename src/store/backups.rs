//! The folder of backups. Each is an export that also has the unfinished games.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::archive;
use super::failure::Failure;
use super::files;
use super::tables::{facts, local};
use crate::calendar::Day;

/// The last backup of each of so many days of use is kept.
pub(super) const KEPT: usize = 3;
/// Within a day, a backup is made again once the log has grown by one part in so many. Its cost then stays in
/// step with the work that it saves.
const GROWTH: i64 = 100;

pub(crate) struct Backup {
    pub path: PathBuf,
    pub day: Day,
    /// Counts up, whatever the clock says.
    number: u64,
    facts: i64,
}

/// The bytes of a backup, and how many facts they hold.
pub(super) struct Packed(Vec<u8>, i64);

pub(super) fn folder(dir: &Path) -> PathBuf {
    dir.join("backups")
}

/// The newest first.
pub(super) fn all(dir: &Path) -> Vec<Backup> {
    let entries = fs::read_dir(folder(dir)).into_iter().flatten().flatten();
    let mut backups: Vec<Backup> = entries.filter_map(|entry| Backup::named(entry.path())).collect();
    backups.sort_by_key(|backup| std::cmp::Reverse(backup.number));
    backups
}

impl Backup {
    /// From a name like `2027-03-05_17_4200.zip`.
    fn named(path: PathBuf) -> Option<Self> {
        let mut parts = path.file_name()?.to_str()?.strip_suffix(".zip")?.split('_');
        let (day, number, facts) =
            (Day::parse(parts.next()?)?, parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
        Some(Self { path, day, number, facts })
    }

    /// Whether a log of `facts` has outgrown it.
    pub(super) fn is_outdated(&self, facts: i64, today: Day) -> bool {
        let new = facts.saturating_sub(self.facts);
        new != 0 && (self.day != today || new.saturating_abs().saturating_mul(GROWTH) >= facts)
    }
}

pub(super) fn pack(db: &Connection) -> Result<Packed, Failure> {
    let local = serde_json::to_vec(&local::all(db)?).map_err(std::io::Error::from)?;
    let all = facts::all(db)?;
    Ok(Packed(archive::pack(db, &[all], Some(&local))?, all.end))
}

/// Older backups go only once the new one is whole. The caller holds the lock on the folder.
pub(super) fn add(dir: &Path, Packed(bytes, facts): Packed, today: Day) -> Result<(), Failure> {
    let (folder, mut older) = (folder(dir), all(dir));
    let number = older.first().map_or(1, |last| last.number.saturating_add(1));
    fs::create_dir_all(&folder)?;
    files::write_whole(
        &folder.join(format!("{today}_{number}_{facts}.zip")),
        &folder.join(".draft"),
        &bytes,
    )?;
    let mut needless: Vec<Backup> = older.extract_if(.., |backup| backup.day == today).collect();
    needless.extend(older.into_iter().skip(KEPT - 1));
    for backup in needless {
        _ = fs::remove_file(backup.path);
    }
    Ok(())
}
