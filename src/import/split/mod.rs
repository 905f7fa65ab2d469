//! Cuts a text that follows no grammar into a table, by a given separator.

mod fields;
mod labels;
mod lines;
mod text;

pub(super) use text::{Split, has_labels};
