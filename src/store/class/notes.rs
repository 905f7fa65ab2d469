//! What a class has one of.

use rusqlite::Connection;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::file::ClassFile;
use crate::class::{Board, Homework, Words};
use crate::store::failure::Failure;
use crate::store::tables::sql::{self, Json};

const ABOUT: &str = "about";
const WORDS: &str = "words";
const HOMEWORK: &str = "homework";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct About {
    /// It is empty for the class that has been given none.
    pub name: String,
    pub teacher_key: String,
    pub rules: HouseRules,
    /// The digest of what was last hosted, by which the same command is known after a restart.
    pub order: i64,
    /// The last lesson whose results the teacher has left of their own accord.
    pub left: Option<i64>,
}

/// The teacher's choices, which stay from week to week.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct HouseRules {
    /// For each call.
    pub seconds: Option<u32>,
    pub is_in_turn: bool,
    /// The game goes on without the teacher, once everybody has answered.
    pub is_automatic: bool,
    /// No new pupil can join.
    pub is_locked: bool,
    pub board: Board,
}

fn put(db: &Connection, name: &str, value: &impl Serialize) -> rusqlite::Result<()> {
    sql::execute(db, "INSERT OR REPLACE INTO notes VALUES (?, ?)", (name, Json(value)))
}

impl ClassFile {
    fn note<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, Failure> {
        let note = sql::one(&self.db, "SELECT json FROM notes WHERE name = ?", [name], |row| row.get(0))?;
        Ok(note.map(|Json(value)| value))
    }

    pub fn about(&self) -> Result<About, Failure> {
        self.note(ABOUT)?.ok_or(Failure::Damaged)
    }

    pub fn put_about(&mut self, about: &About) -> Result<(), Failure> {
        self.write(|db| put(db, ABOUT, about))
    }

    /// Those that games and tests are dealt from.
    pub fn words(&self) -> Result<Words, Failure> {
        Ok(self.note(WORDS)?.unwrap_or_default())
    }

    pub fn put_words(&mut self, words: &Words) -> Result<(), Failure> {
        self.write(|db| put(db, WORDS, words))
    }

    pub fn homework(&self) -> Result<Option<Homework>, Failure> {
        self.note(HOMEWORK)
    }

    pub fn put_homework(&mut self, homework: Option<&Homework>) -> Result<(), Failure> {
        self.write(|db| match homework {
            Some(homework) => put(db, HOMEWORK, homework),
            None => sql::execute(db, "DELETE FROM notes WHERE name = ?", [HOMEWORK]),
        })
    }
}
