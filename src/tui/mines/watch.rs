//! The solver plays on screen.

use std::time::{Duration, Instant};

use super::MinesScreen;
use super::advisor::Advice;
use crate::grid::Cell;
use crate::minesweeper::{Status, autoplay};
use crate::session::mines::MinesSession;
use crate::tui::Env;

const DELAYS_MS: [u64; 5] = [1000, 500, 250, 80, 15];
/// A guess is shown for this many ordinary moves before it is made.
const GUESS_PAUSE: u32 = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    Open,
    Flag,
    Guess,
}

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
    fn wait(&mut self, is_aiming: bool) {
        self.next = Instant::now()
            + Duration::from_millis(DELAYS_MS[self.speed]) * if is_aiming { GUESS_PAUSE } else { 1 };
        self.is_aiming = is_aiming;
    }
}

impl MinesScreen {
    pub(super) fn change_speed(&mut self, step: isize) {
        if let Some(watch) = &mut self.watch {
            watch.speed = watch.speed.saturating_add_signed(step).min(DELAYS_MS.len() - 1);
        }
    }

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
        if self.watch_delay() != Some(Duration::ZERO) {
            return;
        }
        let (Some((cell, step)), Some(watch)) = (self.watched_move(), &mut self.watch) else { return };
        watch.wait(step == Step::Guess && !watch.is_aiming);
        self.cursor = cell;
        if watch.is_aiming {
            return;
        }
        self.session.assist(true);
        // A wrong flag of the player's comes off first.
        if step == Step::Flag || self.game().is_flagged(cell) {
            return self.play(cell, MinesSession::flag);
        }
        self.click(cell, env);
    }

    /// The nearest certain move, or else the solver's guess.
    fn watched_move(&self) -> Option<(Cell, Step)> {
        let Some(Advice { analysis, .. }) = self.advice() else {
            return Some((autoplay::first_move(self.game().config()), Step::Open));
        };
        let unflagged = analysis.mines().iter().filter(|&&mine| !self.game().is_flagged(mine));
        let flags = unflagged.map(|&mine| (mine, Step::Flag));
        let certain = flags.chain(analysis.safe().iter().map(|&safe| (safe, Step::Open)));
        let nearest = certain.min_by_key(|(cell, _)| cell.distance(self.cursor));
        nearest.or(analysis.best().map(|best| (best, Step::Guess)))
    }
}
