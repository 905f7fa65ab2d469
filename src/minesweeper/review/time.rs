//! Splits the time of a game. `docs/coach.md` has the method.

use std::ops::Add;

use super::clicks::{Click, Effect};
use crate::grid::Cell;
use crate::minesweeper::drill::Rung;
use crate::minesweeper::replay::Replay;

/// A longer wait is a break, and counts against a pattern only so far.
const MOST_THINKING: u64 = 30_000;

/// In milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Split {
    pub thinking: u64,
    pub travelling: u64,
    /// On clicks that did nothing.
    pub idle: u64,
}

/// What the moves of one rung took.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cost {
    /// `None` for the guesses.
    pub rung: Option<Rung>,
    pub moves: usize,
    /// The seconds beyond what as many moves by one number take this player. It may be below 0.
    pub lost: f64,
}

/// How the time of a move grows with its distance.
#[derive(Clone, Copy)]
enum Hand {
    Mouse,
    Arrows,
    Typing,
}

/// The way to a move from the one before it.
struct Leg {
    from: Cell,
    to: Cell,
    millis: u64,
}

pub(crate) struct Timing {
    /// For each move. The thinking before a click that did nothing goes to the next that does something.
    pub moves: Vec<Split>,
    /// It adds up to the time of the game.
    pub whole: Split,
    /// The median milliseconds of a click that did something.
    pub usual: u64,
}

impl Split {
    pub fn millis(self) -> u64 {
        self.thinking + self.travelling + self.idle
    }
}

impl Add for Split {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            thinking: self.thinking + other.thinking,
            travelling: self.travelling + other.travelling,
            idle: self.idle + other.idle,
        }
    }
}

impl Hand {
    fn effort(self, leg: &Leg) -> f64 {
        let (rows, columns) = (leg.from.row.abs_diff(leg.to.row), leg.from.column.abs_diff(leg.to.column));
        match self {
            Self::Mouse => (1.0 + (rows as f64).hypot(columns as f64)).sqrt(),
            Self::Arrows => (1 + rows + columns) as f64,
            Self::Typing => 1.0,
        }
    }

    /// The milliseconds of a unit of effort in the quickest quarter of the legs, and how much the legs differ in that.
    fn fit(self, legs: &[&Leg]) -> (f64, f64) {
        let mut units: Vec<f64> = legs.iter().map(|leg| leg.millis as f64 / self.effort(leg)).collect();
        units.sort_by(f64::total_cmp);
        let Some(&median) = units.get(units.len() / 2) else { return (0.0, 0.0) };
        (units[units.len() / 4], units.iter().map(|unit| (unit / median).ln().abs()).sum())
    }
}

impl Timing {
    pub(super) fn of(replay: &Replay, clicks: &[Click]) -> Self {
        let legs = legs(replay, clicks);
        let working = legs.iter().zip(clicks).filter(|(_, click)| click.effect != Effect::Nothing);
        // Several flags from one key take no time, and say nothing of the hand.
        let timed: Vec<&Leg> = working.map(|(leg, _)| leg).filter(|leg| leg.millis > 0).collect();
        let fits = [Hand::Mouse, Hand::Arrows, Hand::Typing].map(|hand| (hand, hand.fit(&timed)));
        let best = fits.into_iter().min_by(|(_, (_, one)), (_, (_, other))| one.total_cmp(other));
        let (hand, (unit, _)) = best.unwrap_or(fits[0]);
        let mut thinking = 0;
        let split = |(leg, click): (&Leg, &Click)| {
            let moving = leg.millis.min((unit * hand.effort(leg)).round() as u64);
            thinking += leg.millis - moving;
            match click.effect {
                Effect::Nothing | Effect::HalfChord => Split { idle: moving, ..Split::default() },
                _ => Split { thinking: std::mem::take(&mut thinking), travelling: moving, idle: 0 },
            }
        };
        let moves: Vec<Split> = legs.iter().zip(clicks).map(split).collect();
        let mut whole = moves.iter().copied().fold(Split::default(), Add::add);
        whole.thinking += replay.millis - whole.millis();
        let mut times: Vec<u64> = timed.iter().map(|leg| leg.millis).collect();
        times.sort_unstable();
        Self { moves, whole, usual: times.get(times.len() / 2).copied().unwrap_or(0) }
    }

    /// Of each rung that came up, and of the guesses. The dearest first.
    pub(super) fn costs(&self, clicks: &[Click]) -> Vec<Cost> {
        let start =
            clicks.iter().position(|click| click.effect == Effect::Opened).map_or(0, |first| first + 1);
        let thinking = |rung: Option<Rung>| {
            let is_decision = |click: &Click| matches!(click.effect, Effect::Opened | Effect::Flagged { .. });
            let moves = self.moves.iter().zip(clicks).skip(start);
            let of_rung = moves.filter(|(_, click)| click.rung == rung && is_decision(click));
            let seconds = of_rung.map(|(split, _)| split.thinking.min(MOST_THINKING) as f64 / 1000.0);
            (seconds.clone().count(), seconds.sum::<f64>())
        };
        let (plain_moves, plain_seconds) = thinking(Some(Rung::Single));
        let plain = plain_seconds / plain_moves.max(1) as f64;
        let cost = |rung| {
            let (moves, seconds) = thinking(rung);
            (moves > 0).then_some(Cost { rung, moves, lost: seconds - moves as f64 * plain })
        };
        let rungs = Rung::ALL.into_iter().filter(|&rung| rung != Rung::Single);
        let mut costs: Vec<Cost> = rungs.map(Some).chain([None]).filter_map(cost).collect();
        costs.sort_by(|one, other| other.lost.total_cmp(&one.lost));
        costs
    }
}

/// A file's times may run backwards, or past its end. Such a move takes no time.
fn legs(replay: &Replay, clicks: &[Click]) -> Vec<Leg> {
    let (mut from, mut now) = (replay.moves.first().map_or_else(Cell::default, |first| first.cell), 0);
    let legs = replay.moves.iter().zip(clicks).map(|(one, click)| {
        if click.effect == Effect::HalfChord {
            return Leg { from, to: from, millis: 0 };
        }
        let leg = Leg { from, to: one.cell, millis: one.millis.min(replay.millis).saturating_sub(now) };
        (from, now) = (one.cell, now + leg.millis);
        leg
    });
    legs.collect()
}
