//! What the main page remembers.

use std::path::PathBuf;

use rusqlite::{Connection, Result};
use serde::{Deserialize, Serialize};

use super::sql::{self, Json};
use crate::minesweeper::difficulty::Difficulty;
use crate::vocabulary::Deck;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// `en` or `ko`.
    pub language: Option<String>,
    pub list: Option<ListChoice>,
    pub size: Option<usize>,
    pub computer: Option<String>,
    pub recall: bool,
    pub swap: bool,
    /// Width, height and mines.
    pub board: Option<[usize; 3]>,
    pub no_guess: bool,
    pub difficulty: Option<Difficulty>,
    /// The new words of a day.
    pub new_words: Option<usize>,
    pub sound: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Source {
    Deck(Deck),
    File(PathBuf),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ListChoice {
    pub source: Source,
    /// The working directory at the time. Only there does the choice go before a `words.txt`.
    pub chosen_in: PathBuf,
}

pub(crate) fn get(db: &Connection) -> Result<Option<Settings>> {
    sql::one(db, "SELECT json FROM settings", [], |row| Ok(row.get::<_, Json<Settings>>(0)?.0))
}

pub(crate) fn put(db: &Connection, settings: &Settings) -> Result<()> {
    sql::execute(db, "INSERT OR REPLACE INTO settings VALUES (1, ?)", [Json(settings)])
}
