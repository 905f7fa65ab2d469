//! The pupils of a class: a name, a key, and where their record is.

use std::fs;
use std::path::PathBuf;

use rusqlite::Row;

use super::file::ClassFile;
use crate::class::{Code, PupilId};
use crate::store::access;
use crate::store::failure::Failure;
use crate::store::tables::sql;

#[derive(Clone, Debug)]
pub(crate) struct Pupil {
    pub id: PupilId,
    pub name: String,
    pub key: String,
    /// It is random, so that no pupil inherits a record when a backup is put back.
    pub record: i64,
    /// The last lesson that their record has whole.
    pub fed: i64,
}

impl ClassFile {
    /// In the order of joining.
    pub fn pupils(&self) -> Result<Vec<Pupil>, Failure> {
        let read = |row: &Row| {
            let (id, name, key) = (PupilId(row.get(0)?), row.get(1)?, row.get(2)?);
            Ok(Pupil { id, name, key, record: row.get(3)?, fed: row.get(4)? })
        };
        Ok(sql::all(&self.db, "SELECT * FROM pupils ORDER BY id", [], read)?)
    }

    pub fn add_pupil(&mut self, name: &str, code: &Code) -> Result<Pupil, Failure> {
        let (key, record) = (access::key_to_class(code)?, crate::seed::fresh_id());
        let id = self.write(|db| {
            sql::execute(db, "INSERT INTO pupils VALUES (NULL, ?, ?, ?, 0)", (name, &key, record))?;
            Ok(PupilId(db.last_insert_rowid() as u32))
        })?;
        Ok(Pupil { id, name: name.to_owned(), key, record, fed: 0 })
    }

    pub fn put_pupil(&mut self, Pupil { id, name, key, fed, .. }: &Pupil) -> Result<(), Failure> {
        let update = "UPDATE pupils SET name = ?, key = ?, fed = ? WHERE id = ?";
        self.write(|db| sql::execute(db, update, (name, key, fed, id.0)))
    }

    /// The data directory of their own record. It has no name in it.
    pub fn record_dir(&self, pupil: &Pupil) -> PathBuf {
        self.dir.join("pupils").join(format!("{:016x}", pupil.record))
    }

    /// Their name, their answers, their record and every backup that has any of those. The name goes last, so
    /// that they are still listed if that fails.
    pub fn delete_pupil(&mut self, pupil: &Pupil) -> Result<(), Failure> {
        for dir in [self.record_dir(pupil), self.backups_dir()].into_iter().filter(|dir| dir.exists()) {
            fs::remove_dir_all(dir)?;
        }
        self.write(|db| {
            sql::execute(db, "DELETE FROM events WHERE pupil = ?", [pupil.id.0])?;
            sql::execute(db, "DELETE FROM pupils WHERE id = ?", [pupil.id.0])
        })?;
        // The write-ahead log still has the pages as they were.
        let is_blocked: bool = self.db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))?;
        if is_blocked { Err(Failure::Locked) } else { Ok(()) }
    }
}
