//! The solver plays on screen.

use std::time::Duration;

use crate::grid::Cell;
use crate::minesweeper::advice::Advice;
use crate::minesweeper::solver::Effort;
use crate::minesweeper::{Square, autoplay};
use crate::session::mines::View;

const DELAYS_MS: [u64; 5] = [1000, 500, 250, 80, 15];
/// A guess is shown for this many ordinary moves before it is made.
const GUESS_PAUSE: u32 = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Move {
    Open,
    Flag,
    Guess,
}

pub(super) struct Watch {
    speed: usize,
    /// In the clock's ticks.
    next: Duration,
    /// The cursor is on a guess, and the viewer has had time to see it.
    is_aiming: bool,
}

impl Default for Watch {
    fn default() -> Self {
        Self { speed: 2, next: Duration::ZERO, is_aiming: false }
    }
}

impl Watch {
    pub fn change_speed(&mut self, step: isize) {
        self.speed = self.speed.saturating_add_signed(step).min(DELAYS_MS.len() - 1);
    }

    pub fn delay(&self, now: Duration) -> Duration {
        self.next.saturating_sub(now)
    }

    /// Starts the wait for the next step, and tells whether this move may be made now.
    pub fn lets(&mut self, kind: Move, now: Duration) -> bool {
        self.is_aiming = kind == Move::Guess && !self.is_aiming;
        let moves = if self.is_aiming { GUESS_PAUSE } else { 1 };
        self.next = now + Duration::from_millis(DELAYS_MS[self.speed]) * moves;
        !self.is_aiming
    }
}

/// The certain move nearest to the cursor, or else the solver's guess.
pub(super) fn next_move(view: View, advice: Option<&Advice>, cursor: Cell) -> Option<(Cell, Move)> {
    let Some(Advice { analysis, .. }) = advice else {
        return Some((autoplay::first_move(view.config(), Effort::Deep), Move::Open));
    };
    let unflagged = analysis.mines().iter().filter(|&&mine| view.square(mine) != Square::Flag);
    let flags = unflagged.map(|&mine| (mine, Move::Flag));
    let certain = flags.chain(analysis.safe().iter().map(|&safe| (safe, Move::Open)));
    let nearest = certain.min_by_key(|(cell, _)| cell.distance(cursor));
    nearest.or(analysis.best().map(|best| (best, Move::Guess)))
}
