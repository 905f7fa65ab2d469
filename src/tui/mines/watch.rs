//! The solver plays on screen.

use std::time::{Duration, Instant};

use super::MinesScreen;
use crate::grid::Cell;
use crate::minesweeper::{Status, autoplay};
use crate::session::mines::MinesSession;
use crate::tui::Env;

const DELAYS_MS: [u64; 5] = [1000, 500, 250, 80, 15];
/// A guess is shown for this many ordinary moves before it is made.
const GUESS_PAUSE: u32 = 5;

pub(super) struct Watch {
    speed: usize,
    next: Instant,
    /// The cursor is on a guess, and the viewer has had time to see it.
    is_aiming: bool,
}

impl Default for Watch {
    fn default() -> Self {
        Self { speed: 2, next: Instant::now(), is_aiming: false }
    }
}

impl Watch {
    pub fn change_speed(&mut self, step: isize) {
        self.speed = self.speed.saturating_add_signed(step).min(DELAYS_MS.len() - 1);
    }

    fn wait(&mut self, is_aiming: bool) {
        self.next = Instant::now()
            + Duration::from_millis(DELAYS_MS[self.speed]) * if is_aiming { GUESS_PAUSE } else { 1 };
        self.is_aiming = is_aiming;
    }
}

impl MinesScreen {
    /// The time until the next move. While the solver thinks there is none: its job wakes the screen.
    pub(super) fn watch_delay(&self) -> Option<Duration> {
        let can_move = match self.game().status() {
            Status::Ready => self.laying.is_none(),
            status => status == Status::Playing && self.advice().is_some() && !self.is_paused,
        };
        self.watch
            .as_ref()
            .filter(|_| can_move)
            .map(|watch| watch.next.saturating_duration_since(Instant::now()))
    }

    pub(super) fn watch_step(&mut self, env: &Env) {
        let Some((cell, is_mine, is_guess)) =
            self.watch_delay().filter(Duration::is_zero).and_then(|_| self.watched_move())
        else {
            return;
        };
        let Some(watch) = &mut self.watch else { return };
        watch.wait(is_guess && !watch.is_aiming);
        self.cursor = cell;
        if watch.is_aiming {
            return;
        }
        self.session.assist(true);
        if is_mine || self.game().is_flagged(cell) {
            self.play(cell, MinesSession::flag)
        } else {
            self.click(cell, env)
        }
    }

    /// The nearest certain move, or else the solver's guess: the square, whether it is a mine to flag,
    /// and whether it is a guess.
    fn watched_move(&self) -> Option<(Cell, bool, bool)> {
        let Some(advice) = self.advice() else {
            return Some((autoplay::first_move(self.game().config()), false, false));
        };
        let mines = advice
            .analysis
            .mines()
            .iter()
            .filter(|&&mine| !self.game().is_flagged(mine))
            .map(|&mine| (mine, true, false));
        let certain = mines.chain(advice.analysis.safe().iter().map(|&safe| (safe, false, false)));
        certain
            .min_by_key(|(cell, ..)| cell.distance(self.cursor))
            .or_else(|| Some((advice.analysis.best()?, false, true)))
    }
}
