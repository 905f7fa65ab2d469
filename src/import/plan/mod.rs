//! Makes the plans by which a text or a table could be read, and picks the one that explains most.

mod blocks;
mod header;
mod profile;
mod roles;
mod sides;
mod splits;
mod table;

pub(super) use splits::{Ranking, rank};
pub(super) use table::{lay_out, turn_if_sideways};
