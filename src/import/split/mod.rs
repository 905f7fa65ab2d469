//! Cuts a text into a table, by a given separator.

mod fields;
mod lines;
mod text;

pub(super) use fields::record;
pub(super) use text::{Split, Text, is_decoration};
