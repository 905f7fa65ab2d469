//! The main page.

mod draw;
mod files;
mod form;
mod item;
mod labels;
mod page;
mod study;

pub(super) use page::Home;
