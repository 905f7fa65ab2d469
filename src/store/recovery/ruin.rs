//! Reads what it can of a damaged database.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags, Result};

use crate::store::facts::Fact;
use crate::store::files::with_suffix;
use crate::store::log::Merge;
use crate::store::old::OldTables;
use crate::store::schema;
use crate::store::tables::local::{self, Cell};
use crate::store::tables::reader::Reader;
use crate::store::tables::{cards, facts, rows, sql};
use crate::study::{Card, Key};

/// With its indexes, no fact takes less of a file.
const SHORTEST_FACT: u64 = 100;

pub(super) struct Ruin {
    path: PathBuf,
    /// A file that cannot be opened gives an empty one.
    db: Connection,
}

impl Ruin {
    pub fn open(path: &Path) -> Result<Self> {
        let db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)
            .or_else(|_| Connection::open_in_memory())?;
        // With this, SQLite reads a file that is shorter than its header says, or whose schema has a fault.
        _ = db.pragma_update(None, "writable_schema", true);
        Ok(Self { path: path.to_owned(), db })
    }

    /// `None` unless an earlier release has written it.
    pub fn old_tables(&self) -> Option<OldTables> {
        let is_old = |table: &String| ["answers", "wordings", "dailies"].contains(&table.as_str());
        schema::tables(&self.db).ok()?.iter().any(is_old).then(|| OldTables::read(&self.db))
    }

    /// How many facts it had, if it can still tell.
    pub fn count_facts(&self) -> Option<i64> {
        let count = || self.db.query_row("SELECT count(*) FROM facts NOT INDEXED", [], |row| row.get(0));
        facts::count(&self.db).ok().filter(|&last| count() == Ok(last))
    }

    /// Whether it has changes that came after it was last closed.
    pub fn was_left_open(&self) -> bool {
        with_suffix(&self.path, "-wal").metadata().is_ok_and(|about| about.len() > 0)
    }

    /// Each fact is asked for by its place, so that a bad page costs only its own. Those that SQLite can no longer
    /// reach are then found among the bytes.
    pub fn take_facts(&self, db: &Connection, merge: &mut Merge) -> Result<()> {
        let files = ["", "-wal"].map(|suffix| fs::read(with_suffix(&self.path, suffix)).unwrap_or_default());
        let most = (files[0].len() + files[1].len()) as u64 / SHORTEST_FACT;
        if let Ok(mut select) = self.db.prepare("SELECT line FROM facts WHERE place = ?") {
            for fact in (1..=most as i64).filter_map(|place| select.query_row([place], facts::read).ok()) {
                merge.add(db, &fact)?;
            }
        }
        files.iter().flat_map(|bytes| Fact::among(bytes)).try_for_each(|fact| merge.add(db, &fact))
    }

    pub fn cards(&self) -> Vec<(Key, Card)> {
        let read = |row: &rusqlite::Row| {
            rows::verify(row)?;
            Ok((sql::read_key(row)?, cards::read(row)?.card))
        };
        Reader::of(&self.db).keyed("cards", "entry", read)
    }

    /// The sound rows of one of [`local::TABLES`], and whether those are all.
    pub fn local_rows(&self, table: &str) -> (Vec<Vec<Cell>>, bool) {
        let mut reader = Reader::of(&self.db);
        let rows = reader.keyed(table, "1", local::read);
        (rows, reader.is_whole && sql::is_intact(&self.db, Some(table)) == Ok(true))
    }
}
