//! Small helpers for queries.

use rusqlite::config::DbConfig;
use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, Type, Value, ValueRef};
use rusqlite::{Connection, Error, Params, Result, Row, ToSql};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::calendar::Day;
use crate::study::Key;
use crate::study::identity::EntryId;
use crate::vocabulary::Direction;

pub(crate) fn tune(db: &Connection) -> Result<()> {
    /// Enough for all the program's statements.
    const CACHED_STATEMENTS: usize = 96;
    /// Only a merge fills it: a long log is inserted at random places of its indexes, which then fit.
    const CACHE_KIB: i64 = 48 << 10;
    db.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
    db.pragma_update(None, "cache_size", -CACHE_KIB)?;
    // Without stable plans, SQLite compiles a statement again for each new value, which takes ten times its run.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true).map(drop)
}

pub(crate) fn execute(db: &Connection, sql: &str, values: impl Params) -> Result<()> {
    db.prepare_cached(sql)?.execute(values).map(drop)
}

/// A row whose values make no sense fails the whole read, as damage.
pub(crate) fn all<T>(
    db: &Connection,
    sql: &str,
    values: impl Params,
    read: impl Fn(&Row) -> Result<T>,
) -> Result<Vec<T>> {
    db.prepare_cached(sql)?.query_map(values, read)?.collect()
}

pub(crate) fn one<T>(
    db: &Connection,
    sql: &str,
    values: impl Params,
    read: impl Fn(&Row) -> Result<T>,
) -> Result<Option<T>> {
    Ok(all(db, sql, values, read)?.pop())
}

/// Whether SQLite finds its own structure in order, in one table and its indexes or in all.
pub(crate) fn is_intact(db: &Connection, table: Option<&str>) -> Result<bool> {
    let check = format!("PRAGMA integrity_check({})", table.unwrap_or("1"));
    db.query_row(&check, [], |row| Ok(row.get_ref(0)? == ValueRef::Text(b"ok")))
}

pub(crate) fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

/// The error for a row that holds what no release has written.
pub(crate) fn damaged() -> Error {
    Error::FromSqlConversionFailure(0, Type::Text, "damaged".into())
}

/// From the first two columns of a table of words.
pub(crate) fn read_key(row: &Row) -> Result<Key> {
    Ok(Key { entry: EntryId(row.get(0)?), direction: row.get(1)? })
}

/// A path that is not Unicode has no JSON. It can be used, but is not remembered.
pub(crate) fn is_storable(value: &impl Serialize) -> bool {
    serde_json::to_string(value).is_ok()
}

/// A value that is stored as JSON text. A bare name, as of an enum, is stored without its quotes.
pub(crate) struct Json<T>(pub T);

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self, place: Assign) -> Result<()> {
        let text =
            serde_json::to_string(&self.0).map_err(|error| Error::ToSqlConversionFailure(error.into()))?;
        text.trim_matches('"').to_sql(place)
    }
}

impl<T: Serialize> From<Json<T>> for Value {
    fn from(Json(value): Json<T>) -> Self {
        let text = serde_json::to_string(&value).expect("a path that is not Unicode is never stored");
        Self::Text(text.trim_matches('"').to_owned())
    }
}

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        let text = value.as_str()?;
        let parsed = if text.starts_with(['{', '[']) {
            serde_json::from_str(text)
        } else {
            serde_json::from_value(text.into())
        };
        parsed.map(Self).map_err(FromSqlError::other)
    }
}

impl ToSql for Day {
    fn to_sql(&self, place: Assign) -> Result<()> {
        self.0.to_sql(place)
    }
}

impl FromSql for Day {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        i32::column_result(value).map(Self)
    }
}

impl ToSql for Direction {
    fn to_sql(&self, place: Assign) -> Result<()> {
        self.is_swapped().to_sql(place)
    }
}

impl FromSql for Direction {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        bool::column_result(value).map(Self::swapped_if)
    }
}
