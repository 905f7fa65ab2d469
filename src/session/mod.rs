//! A game as a person plays it: the rules, joined to the clock and to what is stored. The screens and
//! the plain mode both drive these.

pub(crate) mod bingo;
pub(crate) mod lesson;
pub(crate) mod mines;
mod quiz;
#[cfg(test)]
mod tests;
pub(crate) mod words;
