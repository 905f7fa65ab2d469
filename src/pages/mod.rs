//! HTML to print.

pub(crate) mod cards;
mod html;
pub(crate) mod sheet;

pub(crate) use html::Key;
