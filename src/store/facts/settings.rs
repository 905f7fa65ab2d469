//! What the main page remembers.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::source::Source;
use crate::minesweeper::difficulty::Difficulty;
use crate::study::Retention;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// `en` or `ko`.
    pub language: Option<String>,
    /// It names a file of this computer, and so is not logged.
    pub list: Option<ListChoice>,
    pub size: Option<usize>,
    pub computer: Option<String>,
    pub recall: bool,
    pub swap: bool,
    /// Width, height and mines.
    pub board: Option<[usize; 3]>,
    pub no_guess: bool,
    pub difficulty: Option<Difficulty>,
    pub question_marks: bool,
    pub flag_around: bool,
    pub quick_restart: bool,
    /// The new words of a day.
    pub new_words: Option<usize>,
    /// The most that a day is to take.
    pub minutes: Option<u32>,
    pub retention: Retention,
    pub sound: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ListChoice {
    pub source: Source,
    /// The working directory at the time. Only there does the choice go before a `words.txt`.
    pub chosen_in: PathBuf,
}

impl Settings {
    pub fn of_fields(fields: Map<String, Value>) -> Option<Self> {
        serde_json::from_value(fields.into()).ok()
    }

    /// The fields to log, to get from `old` to these.
    pub fn changes_since(&self, old: &Self) -> Map<String, Value> {
        let (mut fields, old) = (self.logged_fields(), old.logged_fields());
        fields.retain(|name, value| old.get(name) != Some(value));
        fields
    }

    fn logged_fields(&self) -> Map<String, Value> {
        match serde_json::to_value(Self { list: None, ..self.clone() }) {
            Ok(Value::Object(fields)) => fields,
            _ => Map::new(),
        }
    }
}
