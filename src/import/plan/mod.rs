//! Makes the plans by which a text or a table could be read, and picks the one that explains most.

mod columns;
mod header;
mod profile;
mod splits;
mod table;

pub(super) use splits::{Ranking, rank};
pub(super) use table::{lay_out, turn_if_sideways};
