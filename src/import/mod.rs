//! Word lists as people have them: bytes in, words out. `docs/word-lists.md` is the manual.
//!
//! `formats` turns a file into text or tables. `plan` makes the plans by which these could be read, and picks
//! the one that explains most. `apply` follows a plan, and guesses nothing.

mod apply;
mod error;
mod follow;
mod formats;
mod html;
mod layout;
mod limits;
mod list;
mod looks;
mod options;
mod plan;
mod read;
mod split;
mod table;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use apply::MAX_TERM_LETTERS;
pub(crate) use error::Error;
pub(crate) use limits::{MAX_BYTES, MAX_ROWS};
pub(crate) use list::{Account, Doubt, Flag, List, Reason};
pub(crate) use options::{Options, Role, Separator};
pub(crate) use read::{open, read};
