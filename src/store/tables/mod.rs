//! The SQL, one file for each group of tables.

pub(super) mod aliases;
pub(super) mod cards;
pub(super) mod facts;
pub(super) mod games;
pub(super) mod listings;
pub(super) mod local;
pub(super) mod notes;
pub(super) mod old_terms;
pub(super) mod reader;
pub(super) mod rows;
pub(super) mod saves;
pub(super) mod settings;
pub(super) mod shelf;
pub(super) mod sql;
