//! Guesses what a file does not say: the roles of its columns, and how to split a text that has no grammar.

mod blocks;
mod candidates;
mod chance;
mod doubts;
mod fit;
mod header;
mod learning;
mod profile;
mod roles;
mod sides;
mod splits;
mod table;

pub(super) use splits::{Ranking, rank};
pub(super) use table::{lay_out, turn_if_sideways};
