//! Rows that end in a checksum. SQLite finds damage to its own structure, but not to a value.

use rusqlite::types::{Value, ValueRef};
use rusqlite::{Connection, Params, Result, Row, params_from_iter};

use super::sql;
use crate::digest;

/// Makes the values of a row.
macro_rules! values {
    ($($value:expr),* $(,)?) => { vec![$(rusqlite::types::Value::from($value)),*] };
}

pub(crate) use values;

/// Stores a whole row, in place of any with its key.
pub(crate) fn put(db: &Connection, table: &str, mut values: Vec<Value>) -> Result<()> {
    values.push(checksum(values.iter().map(ValueRef::from)).into());
    let places = vec!["?"; values.len()].join(", ");
    sql::execute(db, &format!("INSERT OR REPLACE INTO {table} VALUES ({places})"), params_from_iter(values))
}

/// `select` must give whole rows. One that has changed since it was stored fails the read, as damage.
pub(crate) fn all<T>(
    db: &Connection,
    select: &str,
    values: impl Params,
    read: impl Fn(&Row) -> Result<T>,
) -> Result<Vec<T>> {
    sql::all(db, select, values, |row| verify(row).and_then(|()| read(row)))
}

pub(crate) fn one<T>(
    db: &Connection,
    select: &str,
    values: impl Params,
    read: impl Fn(&Row) -> Result<T>,
) -> Result<Option<T>> {
    Ok(all(db, select, values, read)?.pop())
}

pub(crate) fn verify(row: &Row) -> Result<()> {
    let last = row.as_ref().column_count() - 1;
    if checksum((0..last).flat_map(|column| row.get_ref(column))) != row.get::<_, i64>(last)? {
        return Err(sql::damaged());
    }
    Ok(())
}

fn checksum<'a>(values: impl Iterator<Item = ValueRef<'a>>) -> i64 {
    let mut bytes = Vec::with_capacity(256);
    for value in values {
        let (kind, content): (u8, &[u8]) = match value {
            ValueRef::Null => (0, &[]),
            ValueRef::Integer(number) => (1, &number.to_le_bytes()),
            ValueRef::Real(number) => (2, &number.to_le_bytes()),
            ValueRef::Text(text) => (3, text),
            ValueRef::Blob(blob) => (4, blob),
        };
        bytes.push(kind);
        bytes.extend(content);
    }
    digest::of_bytes(&bytes)
}
