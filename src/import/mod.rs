//! Word lists as people have them: bytes in, words out. `docs/word-lists.md` is the manual.
//!
//! `formats` reads a file by its grammar, and `split` cuts a text that has none. `plan` guesses what the file
//! does not say. `apply` follows a plan, and `read` takes a file through them all.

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
