//! Turns what earlier releases stored into facts. Their IDs follow from what they say, so two copies of one
//! old store merge without doubling what they share.

mod answers;
pub(super) mod files;
mod order;
mod play;
mod shelf;
mod study;
mod tables;

pub(super) use tables::OldTables;
