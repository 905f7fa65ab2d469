//! HTML to print.

pub(crate) mod cards;
