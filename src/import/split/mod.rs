//! Cuts a text that follows no grammar into a table, by a given separator.

mod alternating;
mod fields;
mod labels;
mod lines;
mod text;

pub(super) use text::{Split, alternates, has_labels};
