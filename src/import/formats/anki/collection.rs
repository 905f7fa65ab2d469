//! The database inside a deck, in its old schema or its new one.

use std::collections::BTreeMap;

use rusqlite::{Connection, MAIN_DB, Row};
use rustc_hash::FxHashMap;
use serde_json::Value;

use super::template;
use crate::import::error::Error;
use crate::import::limits::{MAX_COLUMNS, read_packed};
use crate::vocabulary::clean;

const ZSTD_MARK: [u8; 4] = [0x28, 0xB5, 0x2F, 0xFD];
/// Where an SQLite header says that the file has a write-ahead log, which memory cannot have.
const JOURNAL_BYTES: std::ops::Range<usize> = 18..20;

pub(super) struct Collection(Connection);

pub(super) fn number(row: &Row, column: &str) -> i64 {
    row.get(column).unwrap_or(0)
}

pub(super) fn name(text: &str) -> String {
    clean(&text.chars().take(200).collect::<String>()).into_owned()
}

impl Collection {
    pub fn open(mut database: Vec<u8>) -> Result<Self, Error> {
        if database.starts_with(&ZSTD_MARK) {
            database =
                read_packed(ruzstd::decoding::StreamingDecoder::new(&database[..]).map_err(Error::damaged)?)?;
        }
        database.get_mut(JOURNAL_BYTES).ok_or_else(|| Error::damaged("SQLite"))?.fill(1);
        let mut db = Connection::open_in_memory().map_err(Error::damaged)?;
        db.deserialize_read_exact(MAIN_DB, &database[..], database.len(), true).map_err(Error::damaged)?;
        db.create_collation("unicase", |first: &str, second: &str| first.cmp(second))
            .map_err(Error::damaged)?;
        db.query_row("SELECT count(*) FROM sqlite_schema", [], |_| Ok(())).map_err(Error::damaged)?;
        Ok(Self(db))
    }

    /// Visits the rows of a table, if it is there. A view or a computed column could run for any time.
    pub fn each(&self, table: &str, mut visit: impl FnMut(&Row) -> Result<(), Error>) -> Result<(), Error> {
        let is_plain = "SELECT 1 FROM sqlite_schema WHERE name = ?1 AND type = 'table' AND rootpage > 0
                        AND NOT EXISTS (SELECT 1 FROM pragma_table_xinfo(?1) WHERE hidden)";
        if self.0.query_row(is_plain, [table], |_| Ok(())).is_err() {
            return Ok(());
        }
        let mut query = self.0.prepare(&format!("SELECT * FROM {table}")).map_err(Error::damaged)?;
        let mut rows = query.query([]).map_err(Error::damaged)?;
        while let Some(row) = rows.next().map_err(Error::damaged)? {
            visit(row)?;
        }
        Ok(())
    }

    /// Old decks keep their note types and their decks as JSON, by ID.
    fn old_json(&self, column: &str) -> Result<Vec<(i64, Value)>, Error> {
        let mut found = Vec::new();
        self.each("col", |row| {
            let text: String = row.get(column).unwrap_or_default();
            let objects: BTreeMap<i64, Value> = serde_json::from_str(&text).unwrap_or_default();
            found.extend(objects);
            Ok(())
        })?;
        Ok(found)
    }

    pub fn field_names(&self) -> Result<FxHashMap<i64, Vec<String>>, Error> {
        let mut names: FxHashMap<i64, Vec<String>> = FxHashMap::default();
        for (kind, model) in self.old_json("models")? {
            let fields = model["flds"].as_array().into_iter().flatten();
            names.insert(kind, fields.map(|field| name(field["name"].as_str().unwrap_or(""))).collect());
        }
        self.each("fields", |row| {
            let fields = names.entry(number(row, "ntid")).or_default();
            let place = (number(row, "ord") as usize).min(MAX_COLUMNS);
            fields.resize(fields.len().max(place + 1), String::new());
            fields[place] = name(&row.get::<_, String>("name").unwrap_or_default());
            Ok(())
        })?;
        Ok(names)
    }

    /// In full, as in `TOEIC::Day 1`.
    pub fn deck_names(&self) -> Result<FxHashMap<i64, String>, Error> {
        let old = self.old_json("decks")?.into_iter();
        let mut names: FxHashMap<i64, String> =
            old.map(|(id, deck)| (id, deck["name"].as_str().unwrap_or("").to_owned())).collect();
        self.each("decks", |row| {
            let full: String = row.get("name").unwrap_or_default();
            names.insert(number(row, "id"), full.replace('\x1f', "::"));
            Ok(())
        })?;
        Ok(names)
    }

    /// The question of each template, by its note type and its number from 0.
    pub fn questions(&self) -> Result<FxHashMap<(i64, i64), String>, Error> {
        let mut questions = FxHashMap::default();
        for (kind, model) in self.old_json("models")? {
            for (template, card) in model["tmpls"].as_array().into_iter().flatten().zip(0..) {
                questions.insert((kind, card), template["qfmt"].as_str().unwrap_or("").to_owned());
            }
        }
        self.each("templates", |row| {
            let config: Vec<u8> = row.get("config").unwrap_or_default();
            let question = template::question(&config).unwrap_or_default().to_owned();
            questions.insert((number(row, "ntid"), number(row, "ord")), question);
            Ok(())
        })?;
        Ok(questions)
    }

    /// In seconds since 1970.
    pub fn creation(&self) -> Result<i64, Error> {
        let mut seconds = 0;
        self.each("col", |row| {
            seconds = number(row, "crt");
            Ok(())
        })?;
        Ok(seconds)
    }

    /// It is 1 if the deck does not say.
    pub fn scheduler_version(&self) -> Result<u64, Error> {
        const KEY: &str = "schedVer";
        let json = |bytes: &[u8]| serde_json::from_slice::<Value>(bytes).unwrap_or_default();
        let mut version = None;
        self.each("col", |row| {
            version = json(row.get::<_, String>("conf").unwrap_or_default().as_bytes())[KEY].as_u64();
            Ok(())
        })?;
        self.each("config", |row| {
            if row.get::<_, String>("key").is_ok_and(|key| key == KEY) {
                version = json(&row.get::<_, Vec<u8>>("val").unwrap_or_default()).as_u64();
            }
            Ok(())
        })?;
        Ok(version.unwrap_or(1))
    }
}
