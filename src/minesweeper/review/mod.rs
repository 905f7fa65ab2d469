//! Goes over a finished game. `docs/coach.md` has the method.

mod clicks;
pub(crate) mod habits;
mod moment;
mod practice;
#[cfg(test)]
mod tests;
mod time;
mod verdict;

pub(crate) use clicks::{Click, Effect};
pub(crate) use moment::{Finding, Hesitation, Hindsight, Loss, Moment, judge_loss};
pub(crate) use practice::{Practice, Waste, Wastes};
pub(crate) use time::{Cost, Split, Timing};
pub(crate) use verdict::{Judged, Verdict};

use std::sync::atomic::{AtomicBool, Ordering};

use super::drill::Rung;
use super::moves::Act;
use super::replay::Replay;
use super::results::Work;
use super::solver::Solver;
use super::zini::zini;
use super::{Game, Status};
use clicks::Tracker;

/// What the solver may spend on counting large positions whole: so much, and so much more with each move.
const WORK: usize = 20_000_000;
const WORK_A_MOVE: usize = 2_000;
const SMALL_BOARD: usize = 10_000;

pub(crate) struct Review {
    /// Those that opened something.
    pub moves: Vec<Judged>,
    /// One for each of the replay's moves.
    pub clicks: Vec<Click>,
    /// In the order of the game.
    pub moments: Vec<Moment>,
    pub status: Status,
    pub work: Work,
    /// `None` for a large board that was not cleared, where it would cost more than all the moves.
    pub zini: Option<usize>,
    pub timing: Timing,
    /// The dearest first.
    pub costs: Vec<Cost>,
    pub wastes: Wastes,
    pub practice: Practice,
}

impl Review {
    pub fn whole(replay: &Replay) -> Self {
        Self::of(replay, &AtomicBool::new(false)).expect("nothing abandons it")
    }

    /// `None` if `is_abandoned` is set.
    pub fn of(replay: &Replay, is_abandoned: &AtomicBool) -> Option<Self> {
        let mut game = Game::with_field(replay.field.clone());
        let mut solver = Solver::new(game.view()).ok()?;
        let mut tracker = Tracker::new(&replay.field, &replay.moves);
        let (mut moves, mut missed) = (Vec::new(), None);
        for (place, &one) in replay.moves.iter().enumerate() {
            if is_abandoned.load(Ordering::Relaxed) {
                return None;
            }
            let judged = verdict::judge(&game, place, one, &mut solver, WORK + place * WORK_A_MOVE);
            tracker.before(&game, one, judged.as_ref());
            if let Some(judged) = judged.filter(|judged| judged.is_fatal && judged.verdict.is_mistake()) {
                missed = Some(tracker.missed(&game, &judged));
            }
            moves.extend(judged);
            let opened = game.opened().len();
            game.make(one);
            solver.observe(game.view(), &game.opened()[opened..]);
            tracker.after(&game.opened()[opened..]);
        }
        Some(Self::sum_up(replay, moves, tracker.clicks, game.status(), missed))
    }

    fn sum_up(
        replay: &Replay,
        moves: Vec<Judged>,
        clicks: Vec<Click>,
        status: Status,
        missed: Option<Rung>,
    ) -> Self {
        let timing = Timing::of(replay, &clicks);
        let (costs, wastes) = (timing.costs(&clicks), Wastes::of(&clicks, &timing));
        let dearest = Practice::dearest(&costs, wastes, replay.millis as f64 / 1000.0);
        let made = replay.moves.iter().zip(&clicks).skip(moves.first().map_or(0, |first| first.place));
        let counted = made.filter(|(_, click)| click.effect != Effect::HalfChord);
        let count = |act| counted.clone().filter(|(one, _)| one.act == act).count();
        let work = Work {
            three_bv: replay.field.three_bv(),
            cleared: clicks.last().map_or(0, |last| last.cleared),
            opens: count(Act::Open),
            chords: count(Act::Chord),
            flags: count(Act::Flag),
        };
        Self {
            moments: moment::find(replay, &moves, &clicks, &timing),
            zini: (status == Status::Won || replay.field.grid.area() <= SMALL_BOARD)
                .then(|| zini(&replay.field)),
            practice: missed.map_or(dearest, Practice::Missed),
            moves,
            clicks,
            status,
            work,
            timing,
            costs,
            wastes,
        }
    }

    pub fn count(&self, verdict: Verdict) -> usize {
        self.moves.iter().filter(|judged| judged.verdict == verdict).count()
    }

    /// The chance of surviving the guesses that were made, blunders apart.
    pub fn luck(&self) -> f64 {
        self.moves
            .iter()
            .filter(|judged| judged.verdict != Verdict::Blunder)
            .map(|judged| 1.0 - judged.chance)
            .product()
    }

    pub fn millis(&self) -> u64 {
        self.timing.whole.millis()
    }

    /// What to drill against the clock.
    pub fn rungs(&self) -> Vec<Rung> {
        self.practice.rungs(&self.costs)
    }

    /// The 3BV a second in each of so many equal parts of the time. A game that took no time has none.
    pub fn pace(&self, replay: &Replay, parts: usize) -> Vec<f64> {
        if replay.millis == 0 || parts == 0 {
            return Vec::new();
        }
        let length = replay.millis as f64 / parts as f64;
        let (mut pace, mut cleared) = (vec![0.0; parts], 0);
        for (one, click) in replay.moves.iter().zip(&self.clicks) {
            let part = ((one.millis as f64 / length) as usize).min(parts - 1);
            pace[part] += (click.cleared - cleared) as f64 * 1000.0 / length;
            cleared = click.cleared;
        }
        pace
    }
}
