//! The shelf: a person's lists, and their units.

mod class;
mod draw;
mod homework;
mod known;
mod page;
mod panes;
mod paper;
mod paste;

pub(super) use page::ShelfScreen;
