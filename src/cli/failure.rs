//! Errors with their exit status.

use anyhow::anyhow;

use crate::language::Language;
use crate::{bingo, minesweeper, session};

/// A wrong command line or value: exit status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct Usage(String);

pub(super) fn usage(message: String) -> anyhow::Error {
    Usage(message).into()
}

/// So that `?` carries a session's error up to [`translate`].
impl std::error::Error for session::Error {}

impl std::fmt::Display for session::Error {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&Language::En.session_error(self))
    }
}

/// Gives a session's error its words in `lang`, and its exit status.
pub(super) fn translate(error: anyhow::Error, lang: Language) -> anyhow::Error {
    match error.downcast::<session::Error>() {
        Ok(session::Error::Bingo(error)) => bingo(error, lang),
        Ok(error @ session::Error::NoSuchUnit { .. }) => usage(lang.session_error(&error)),
        Ok(error) => anyhow!(lang.session_error(&error)),
        Err(other) => other,
    }
}

/// A list that is too short is the file's fault; the rest is the command line's.
pub(super) fn bingo(error: bingo::Error, lang: Language) -> anyhow::Error {
    let message = lang.bingo_error(error);
    if matches!(error, bingo::Error::TooFewWords { .. }) { anyhow!(message) } else { usage(message) }
}

pub(super) fn mines(error: minesweeper::Error, lang: Language) -> anyhow::Error {
    let message = lang.mines_error(error);
    if matches!(error, minesweeper::Error::NoGuessFailed | minesweeper::Error::DifficultyFailed) {
        anyhow!(message)
    } else {
        usage(message)
    }
}
