//! Which word list is in use.

use std::path::{Path, PathBuf};

use crate::import::{self, List, Options};
use crate::store::{ListChoice, Source};
use crate::vocabulary::Deck;

const DEFAULT_FILE: &str = "words.txt";

#[derive(Debug)]
pub(crate) struct ListError {
    pub path: PathBuf,
    pub cause: import::Error,
}

impl Source {
    /// `words.txt` in the working directory if there is one, else the built-in deck. On the main page,
    /// a `remembered` choice goes before the deck, and before the `words.txt` that it was chosen over.
    pub fn by_default(remembered: Option<ListChoice>) -> Self {
        let has_file = Path::new(DEFAULT_FILE).is_file();
        match remembered {
            Some(choice)
                if !has_file || std::env::current_dir().is_ok_and(|here| here == choice.chosen_in) =>
            {
                choice.source
            }
            _ if has_file => Self::File(DEFAULT_FILE.into()),
            _ => Self::Deck(Deck::All),
        }
    }

    pub fn load(&self, options: &Options) -> Result<List, ListError> {
        match self {
            Self::Deck(deck) => Ok(List { words: deck.list(), ..List::default() }),
            Self::File(path) => {
                import::open(path, options).map_err(|cause| ListError { path: path.clone(), cause })
            }
        }
    }
}
