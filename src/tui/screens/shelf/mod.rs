//! The shelf: a person's lists, and their units.

mod class;
mod draw;
mod known;
mod page;
mod panes;
mod paste;

pub(super) use page::ShelfScreen;
