//! HTML to print.

pub(crate) mod cards;
mod html;
pub(crate) mod sheet;
