//! The main page.

mod day;
mod draw;
mod files;
mod form;
mod item;
mod labels;
mod page;
mod study;

pub(super) use page::Home;
