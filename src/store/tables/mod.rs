//! The SQL, one file for each group of tables.

pub(super) mod answers;
pub(super) mod card_sets;
pub(super) mod coach;
pub(super) mod games;
pub(super) mod saves;
pub(super) mod settings;
pub(super) mod shelf;
pub(super) mod sql;
pub(super) mod study;
