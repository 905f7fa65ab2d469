//! The terminal, its input, and what runs beside the screens.

mod basic_colours;
pub(super) mod env;
pub(super) mod input;
pub(super) mod job;
pub(super) mod keys;
pub(super) mod route;
pub(super) mod serving;
pub(super) mod terminal;
pub(super) mod theme;
mod windows_keys;
