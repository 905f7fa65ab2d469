//! Where a list comes from: a file, or the built-in deck.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::import::{self, Options};
use crate::store::{ListChoice, Source};
use crate::vocabulary::{Deck, List};

const DEFAULT_FILE: &str = "words.txt";

#[derive(Debug)]
pub(crate) struct ListError {
    pub path: PathBuf,
    pub cause: import::Error,
}

/// When a file was last changed, and its length.
pub(super) type Stamp = (SystemTime, u64);

impl Source {
    /// `words.txt` in the working directory if there is one, else the built-in deck. On the main page, a
    /// `remembered` choice goes before the deck, and before the `words.txt` that it was chosen over.
    pub fn by_default(remembered: Option<ListChoice>) -> Self {
        let has_file = Path::new(DEFAULT_FILE).is_file();
        let is_here =
            |choice: &ListChoice| std::env::current_dir().is_ok_and(|here| here == choice.chosen_in);
        match remembered {
            Some(choice) if !has_file || is_here(&choice) => choice.source,
            _ if has_file => Self::File(DEFAULT_FILE.into()),
            _ => Self::Deck(Deck::All),
        }
    }

    pub fn path(&self) -> Option<PathBuf> {
        match self {
            Self::File(path) => Some(path.clone()),
            Self::Deck(_) | Self::Elsewhere { .. } => None,
        }
    }

    pub fn is_stdin(&self) -> bool {
        matches!(self, Self::File(path) if path == Path::new("-"))
    }

    /// The same from any working directory. On Windows, `dunce` leaves out the `\\?\` that messages would show.
    pub fn absolute(&self) -> Self {
        match self {
            Self::File(path) if !self.is_stdin() => Self::File(
                dunce::canonicalize(path)
                    .or_else(|_| std::path::absolute(path))
                    .unwrap_or_else(|_| path.clone()),
            ),
            _ => self.clone(),
        }
    }

    pub fn read(&self, options: &Options) -> Result<import::List, ListError> {
        match self {
            Self::Deck(deck) => Ok(import::List {
                words: deck.list(),
                languages: Deck::languages(),
                ..import::List::default()
            }),
            Self::File(path) => {
                import::open(path, options).map_err(|cause| ListError { path: path.clone(), cause })
            }
            Self::Elsewhere { path, .. } => Err(ListError {
                path: path.clone(),
                cause: import::Error::Io(std::io::ErrorKind::NotFound.into()),
            }),
        }
    }

    /// Reads it with remembered `options`, whose roles follow their columns if the file has been edited. `kept`
    /// gives the words that it last had.
    pub(super) fn read_following_columns(
        &self,
        options: &mut Options,
        kept: impl FnOnce() -> Option<List>,
    ) -> Result<import::List, ListError> {
        let reading = self.read(options);
        if options.roles.is_empty() {
            return reading;
        }
        let unaided = || self.read(&Options { roles: BTreeMap::new(), ..options.clone() }).ok();
        let account =
            reading.as_ref().map(|list| list.account.clone()).ok().or_else(|| Some(unaided()?.account));
        let kept = kept().unwrap_or_default();
        match account.map(|account| options.moved_roles(&account, &kept.rows)) {
            Some(roles) if roles != options.roles => {
                options.roles = roles;
                self.read(options)
            }
            _ => reading,
        }
    }

    /// `None` for anything but a file that is there.
    pub(super) fn stamp(&self) -> Option<Stamp> {
        let Self::File(path) = self else { return None };
        path.metadata().ok().and_then(|about| Some((about.modified().ok()?, about.len())))
    }
}
