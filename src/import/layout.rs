//! How a table is to be read.

use super::options::Role;
use crate::vocabulary::Script;

pub(super) struct Layout {
    /// The index of the header row.
    pub header: Option<usize>,
    pub names: Vec<String>,
    pub roles: Vec<Role>,
    pub term: Side,
    pub meaning: Side,
    /// How far right each block of columns stands. A handout may have several side by side.
    pub shifts: Vec<usize>,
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
