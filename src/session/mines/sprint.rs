//! A run of positions against the clock, of the patterns that cost a player most.

use std::time::Duration;

use crate::minesweeper::drill::Rung;

pub(crate) struct Sprint {
    /// Never empty. They take turns.
    rungs: Vec<Rung>,
    pub answers: usize,
    pub right: usize,
    /// The clock runs only while a position is open.
    pub time: Duration,
}

impl Sprint {
    pub const LENGTH: usize = 10;

    /// `None` with no rungs.
    pub(super) fn new(rungs: Vec<Rung>) -> Option<Self> {
        (!rungs.is_empty()).then_some(Self { rungs, answers: 0, right: 0, time: Duration::ZERO })
    }

    pub fn is_over(&self) -> bool {
        self.answers == Self::LENGTH
    }

    pub(super) fn next_rung(&self) -> Rung {
        self.rungs[self.answers % Self::LENGTH % self.rungs.len()]
    }

    pub(super) fn start_over_if_done(&mut self) {
        if self.is_over() {
            (self.answers, self.right, self.time) = (0, 0, Duration::ZERO);
        }
    }

    pub(super) fn count(&mut self, is_right: bool, time: Duration) {
        self.answers += 1;
        self.right += usize::from(is_right);
        self.time += time;
    }
}
