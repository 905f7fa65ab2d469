//! Copies of a class's file. Its pupils' records have backups of their own, as every record does.

use std::fs;
use std::path::PathBuf;

use rusqlite::backup::Progress;

use super::file::ClassFile;
use crate::calendar::Day;
use crate::store::backups::{self, KEPT};
use crate::store::failure::Failure;

impl ClassFile {
    pub fn backups_dir(&self) -> PathBuf {
        backups::folder(&self.dir)
    }

    /// A damaged file replaces no backup, and older ones go only once the new one is whole.
    pub fn back_up(&self, today: Day) -> Result<(), Failure> {
        self.check()?;
        let folder = self.backups_dir();
        // Not all its parents, which would bring back a class that has been deleted.
        _ = fs::create_dir(&folder);
        let (draft, newest) = (tempfile::NamedTempFile::new_in(&folder)?, folder.join(format!("{today}.db")));
        self.db.backup(rusqlite::MAIN_DB, draft.path(), None::<fn(Progress)>)?;
        draft.persist(&newest).map_err(|failed| failed.error)?;
        let mut older: Vec<PathBuf> = fs::read_dir(&folder)?.flatten().map(|entry| entry.path()).collect();
        older.retain(|path| *path != newest);
        older.sort();
        for path in older.iter().rev().skip(KEPT - 1) {
            _ = fs::remove_file(path);
        }
        Ok(())
    }
}
