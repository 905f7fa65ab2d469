//! Sets a damaged database aside, and starts a new one with the rows that can still be read.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::types::Value;
use rusqlite::{Connection, OpenFlags, Row, params_from_iter};

use super::failure::Failure;
use super::files::with_suffix;
use super::tables::{self, games, sql};
use super::{files, schema};

/// Where the damaged file has been put, or `None` if another copy has seen to it. The caller holds the lock.
pub(super) fn mend(path: &Path) -> Result<Option<PathBuf>, Failure> {
    let old = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    let verdict = old.query_row("PRAGMA integrity_check(1)", [], |row| row.get::<_, String>(0));
    match verdict.map_err(Failure::from) {
        Ok(verdict) if verdict == "ok" && !has_senseless_row(&old) => return Ok(None),
        Err(Failure::Locked) => return Err(Failure::Locked),
        _ => {}
    }
    let draft = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?.into_temp_path();
    fill(&mut Connection::open(&draft)?, &old)?;
    drop(old);
    let aside = files::name_for_damaged(path);
    // SQLite would apply a log that is left behind to the new file.
    for suffix in ["-wal", "-journal", "-shm"] {
        _ = fs::rename(with_suffix(path, suffix), with_suffix(&aside, suffix));
    }
    fs::rename(path, &aside)?;
    draft.persist(path).map_err(|failed| failed.error)?;
    Ok(Some(aside))
}

fn table_names(db: &Connection) -> rusqlite::Result<Vec<String>> {
    sql::all(db, "SELECT name FROM sqlite_schema WHERE type = 'table'", [], |row| row.get(0))
}

/// A row of an older schema, which lacks a column, is not senseless.
fn is_senseless(table: &str, row: &Row) -> bool {
    tables::check_row(table, row).is_err_and(|error| Failure::from(error) == Failure::Damaged)
}

fn has_senseless_row(db: &Connection) -> bool {
    let has_one = |table: &String| {
        let select = format!("SELECT * FROM \"{}\"", table.replace('"', "\"\""));
        sql::all(db, &select, [], |row| Ok(is_senseless(table, row))).is_ok_and(|rows| rows.contains(&true))
    };
    table_names(db).is_ok_and(|tables| tables.iter().any(has_one))
}

fn fill(new: &mut Connection, old: &Connection) -> Result<(), Failure> {
    // With this, SQLite reads a file that is shorter than its header says.
    _ = old.pragma_update(None, "writable_schema", true);
    let new = new.transaction()?;
    schema::migrate(&new)?;
    for table in table_names(&new)? {
        // Reading ends at the damage, so the table is read from both ends.
        for order in ["NOT INDEXED", "ORDER BY rowid DESC"] {
            _ = copy_rows(old, &format!("SELECT * FROM {table} {order}"), &new, &table);
        }
    }
    for entry in sql::all(&new, "SELECT DISTINCT subject FROM facts", [], |row| row.get(0))? {
        super::progress::derive(&new, crate::study::identity::EntryId(entry))?;
    }
    games::derive(&new)?;
    Ok(new.commit()?)
}

fn copy_rows(old: &Connection, select: &str, new: &Connection, table: &str) -> rusqlite::Result<()> {
    let mut select = old.prepare(select)?;
    let columns = select.column_count();
    let names = select.column_names().collect::<Vec<_>>().join(", ");
    let places = vec!["?"; columns].join(", ");
    let mut insert = new.prepare(&format!("INSERT OR IGNORE INTO {table} ({names}) VALUES ({places})"))?;
    let mut rows = select.query([])?;
    while let Some(row) = rows.next()? {
        if is_senseless(table, row) {
            continue;
        }
        let values: rusqlite::Result<Vec<Value>> = (0..columns).map(|column| row.get(column)).collect();
        _ = values.and_then(|values| insert.execute(params_from_iter(values)));
    }
    Ok(())
}
