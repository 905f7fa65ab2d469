//! Errors with their exit status.

use anyhow::anyhow;

use crate::language::Language;
use crate::{bingo, minesweeper};

/// A wrong command line or value: exit status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct Usage(String);

pub(super) fn usage(message: String) -> anyhow::Error {
    Usage(message).into()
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
