//! The shelf: a person's lists, and their units.

mod class;
mod draw;
mod page;
mod panes;
mod paste;

pub(super) use page::ShelfScreen;
