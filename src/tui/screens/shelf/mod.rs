//! The shelf: a person's lists, and their units.

mod class;
mod draw;
mod page;
mod paste;
mod racks;

pub(super) use page::ShelfScreen;
