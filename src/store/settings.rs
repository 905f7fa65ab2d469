//! What the main page remembers.

use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Store;
use super::journal::{self, Format};
use crate::text::Language;
use crate::vocabulary::Deck;

const SETTINGS: Format = Format { name: "settings", version: 1 };

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub language: Option<Language>,
    pub list: Option<ListChoice>,
    pub size: Option<usize>,
    pub computer: Option<String>,
    pub recall: bool,
    pub swap: bool,
    /// Width, height and mines.
    pub board: Option<[usize; 3]>,
    pub no_guess: bool,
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

impl Store {
    pub fn settings(&self) -> Settings {
        self.read(SETTINGS).pop().unwrap_or_default()
    }

    /// Changes the settings as they are on disk now, which keeps what another copy has changed.
    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) {
        let rewrite = || {
            let _lock = self.lock()?;
            let old: Settings = self.read_locked(SETTINGS)?.pop().unwrap_or_default();
            let mut new = old.clone();
            change(&mut new);
            // A path that is not Unicode cannot be stored.
            serde_json::to_string(&new)?;
            if new != old && journal::can_append(&self.path(SETTINGS), SETTINGS)? {
                self.draft(&journal::render(SETTINGS, &[new]))?.persist(self.path(SETTINGS))?;
            }
            io::Result::Ok(())
        };
        if let Err(error) = rewrite() {
            self.warn_unsaved(&error);
        }
    }
}
