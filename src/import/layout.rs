//! How a table is to be read.

use std::ops::Range;

use super::options::Role;
use crate::vocabulary::{Languages, Script};

pub(super) struct Layout {
    /// The index of the header row.
    pub header: Option<usize>,
    pub names: Vec<String>,
    pub roles: Vec<Role>,
    pub term: Side,
    pub meaning: Side,
    /// As far as the options or the header say.
    pub languages: Languages,
    pub blocks: Blocks,
    /// The columns that stand in for an empty side in Chinese characters.
    pub spellings: Vec<usize>,
    /// The cells of a usual row.
    pub width: usize,
    /// Whether `Day 3` in the term's column is a heading, as it is unless most terms look so.
    pub has_headings: bool,
    /// Whether a line with no separator goes on with the meaning above.
    pub joins_lines: bool,
}

/// The column of the terms or of the meanings, and the marks that it has as a whole.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub column: usize,
    pub script: Script,
    pub has_sentences: bool,
    pub has_bullets: bool,
    pub is_numbered: bool,
    pub has_brackets: bool,
    pub has_emphasis: bool,
    pub has_readings: bool,
    pub has_tags: bool,
}

impl Layout {
    pub fn column(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|&given| given == role)
    }

    pub fn has_two_scripts(&self) -> bool {
        self.term.script != self.meaning.script
    }
}

/// A handout may have several blocks of columns side by side.
pub(super) struct Blocks {
    /// The columns of the first block that the others repeat. All blocks share the rest.
    pub first: Range<usize>,
    /// How far right of the first each block stands.
    pub shifts: Vec<usize>,
}

impl Blocks {
    pub fn single() -> Self {
        Self { first: 0..0, shifts: vec![0] }
    }

    /// Where `block` has what the first has in `column`.
    pub fn column(&self, column: usize, block: usize) -> usize {
        if self.first.contains(&column) { column + self.shifts[block] } else { column }
    }

    /// The block that a column is in. A shared one counts for the first.
    pub fn holding(&self, column: usize) -> usize {
        let holds = |&shift: &usize| column.checked_sub(shift).is_some_and(|own| self.first.contains(&own));
        self.shifts.iter().position(holds).unwrap_or(0)
    }
}
