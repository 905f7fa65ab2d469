//! Other people on the same computer. Each has a data directory of their own, inside the usual one.

use std::fs;
use std::path::{Path, PathBuf};

use crate::vocabulary::{clean, fold};

/// With it, no name is one that Windows keeps for itself, such as `Con`.
const PREFIX: &str = "profile-";
pub(crate) const MAX_LETTERS: usize = 30;
/// Some system has no file names with these.
pub(crate) const BARRED: &str = r#"/\:*?"<>|"#;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Profile {
    name: String,
}

impl Profile {
    /// `None` if `name` cannot be one.
    pub fn named(name: &str) -> Option<Self> {
        let name = clean(name).trim().to_owned();
        let has_barred = name.chars().chain(fold(&name).chars()).any(|letter| BARRED.contains(letter));
        let fits = (1..=MAX_LETTERS).contains(&name.chars().count());
        (fits && !has_barred && !name.ends_with('.')).then_some(Self { name })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Those that have a folder in the data directory `home`, by name.
    pub(super) fn all(home: &Path) -> Vec<Self> {
        let folders =
            fs::read_dir(home).into_iter().flatten().flatten().filter(|entry| entry.path().is_dir());
        let named =
            folders.filter_map(|entry| Self::named(entry.file_name().to_str()?.strip_prefix(PREFIX)?));
        let mut all: Vec<Self> = named.collect();
        all.sort_by_cached_key(|profile| fold(&profile.name));
        all
    }

    /// `mina` is the `Mina` that is there already, as it would be on Windows.
    pub(super) fn spelled_as_in(self, home: &Path) -> Self {
        Self::all(home).into_iter().find(|known| fold(&known.name) == fold(&self.name)).unwrap_or(self)
    }

    pub(super) fn dir(&self, home: &Path) -> PathBuf {
        home.join(format!("{PREFIX}{}", self.name))
    }

    /// Its part of a sync folder, which the whole family may use.
    pub(super) fn sync_folder(&self, folder: &Path) -> PathBuf {
        let name = format!("{PREFIX}{}", fold(&self.name));
        if folder.ends_with(&name) { folder.to_owned() } else { folder.join(name) }
    }
}

#[test]
fn no_name_leads_out_of_the_data_directory() {
    for name in ["", " ", "..", "../x", r"a\b", "C:", "a／b", &"x".repeat(31)] {
        assert_eq!(Profile::named(name), None, "{name}");
    }
    assert_eq!(Profile::named(" 김민수\x1b[31m ").unwrap().name(), "김민수");
}
