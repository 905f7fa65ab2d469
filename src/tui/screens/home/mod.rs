//! The main page.

mod draw;
mod form;
mod item;
mod labels;
mod page;

pub(super) use page::Home;
