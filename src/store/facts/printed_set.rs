//! Cards that were made for a class.

use serde::{Deserialize, Serialize};

use super::source::Source;
use crate::calendar::Day;

/// All that it takes to deal the same cards again, whatever has become of their list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PrintedSet {
    /// It stands on each card, and follows from what they show.
    pub code: String,
    pub day: Day,
    pub source: Source,
    /// The chosen units, or nothing for all.
    pub units: String,
    pub is_swapped: bool,
    pub shows_terms: bool,
    pub size: usize,
    pub count: usize,
    pub seed: u64,
    /// Terms and meanings, in the order that they are called.
    pub words: Vec<[String; 2]>,
}
