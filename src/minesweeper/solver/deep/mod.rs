//! The deep effort: it guesses by a learned chance of winning the positions that a guess can lead to.

pub(crate) mod features;
mod prospect;
mod regions;
mod survey;
