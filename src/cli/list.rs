//! The flags that choose a word list.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use super::args::ListArgs;
use super::failure::usage;
use super::lines::note;
use super::runtime::Runtime;
use crate::import::{List, Options, Reason};
use crate::store::Source;
use crate::text;
use crate::tui::Env;
use crate::vocabulary::{Direction, Word};

impl ListArgs {
    pub fn source(&self) -> Source {
        self.words
            .clone()
            .map(Source::File)
            .or(self.deck.map(Source::Deck))
            .unwrap_or_else(|| Source::by_default(None))
    }

    pub fn options(&self) -> Options {
        Options { encoding: self.encoding, columns: self.columns, sheet: self.sheet.clone() }
    }

    pub fn direction(&self) -> Direction {
        Direction::swapped_if(self.swap)
    }

    pub fn env(&self, runtime: &Runtime, alternative: &str) -> Result<Env> {
        let mut env = runtime.env(alternative)?;
        env.list_options = self.options();
        env.direction = self.direction();
        Ok(env)
    }

    /// The files that the list is read from.
    pub fn inputs(&self) -> Vec<PathBuf> {
        match self.source() {
            Source::File(path) if path == Path::new("-") => vec!["/dev/stdin".into()],
            Source::File(path) => vec![path],
            Source::Deck(_) => Vec::new(),
        }
    }

    /// For a command that reads its moves from standard input.
    pub fn refuse_stdin(&self) -> Result<()> {
        if self.words.as_deref() == Some(Path::new("-")) {
            return Err(usage(text::stdin_is_taken()));
        }
        Ok(())
    }

    pub fn load(&self) -> Result<List> {
        self.source().load(&self.options()).map_err(|error| anyhow!(text::list_error(&error)))
    }

    /// The words, after a warning about rows that look like words and were skipped.
    pub fn load_words(&self) -> Result<Vec<Word>> {
        let list = self.load()?;
        let lost = list
            .skipped
            .iter()
            .filter(|row| {
                !matches!(row.reason, Reason::Title | Reason::Heading | Reason::Comment | Reason::Example)
            })
            .count();
        if lost > 0 {
            note(&text::rows_skipped_warning(text::source(&self.source()), lost));
        }
        Ok(list.words.words(self.direction()))
    }
}
