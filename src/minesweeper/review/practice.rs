//! The one thing to practise.

use super::clicks::{Click, Effect};
use super::time::{Cost, Timing};
use crate::minesweeper::drill::Rung;

/// A drill against the clock has the dearest few patterns.
const MOST_DRILLED: usize = 3;
/// What costs under a second, and under this share of the time, is not worth practice.
const LEAST_SHARE: f64 = 0.01;
/// A pattern that costs fewer seconds a move is within the scatter of a hand.
const LEAST_A_MOVE: f64 = 0.1;

/// Clicks of one kind that a game did not need.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Waste {
    pub clicks: usize,
    pub seconds: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Wastes {
    pub idle: Waste,
    /// Flags that no chord counted on, and the clicks that took flags off.
    pub flags: Waste,
    /// What chords would have saved.
    pub chords: Waste,
    /// All the flags that were put down, used or not.
    flagged: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Practice {
    /// Not seeing it lost the game.
    Missed(Rung),
    Pattern {
        rung: Rung,
        seconds: f64,
    },
    IdleClicks(Waste),
    SpareFlags(Waste),
    Chords(Waste),
    /// Nothing stands out, so what is left is to read single numbers sooner.
    Reading,
}

impl Wastes {
    pub(super) fn of(clicks: &[Click], timing: &Timing) -> Self {
        let flagged = clicks.iter().filter(|click| matches!(click.effect, Effect::Flagged { .. })).count();
        let mut wastes = Self { flagged, ..Self::default() };
        for (click, split) in clicks.iter().zip(&timing.moves) {
            let seconds = (split.travelling + split.idle) as f64 / 1000.0;
            match (click.effect, click.missed_chord) {
                (Effect::Nothing, _) => wastes.idle.add(Waste { clicks: 1, seconds }),
                (effect, _) if effect.is_spare_flag() => wastes.flags.add(Waste { clicks: 1, seconds }),
                (_, Some(chord)) => wastes.chords.clicks += chord.saved(),
                _ => {}
            }
        }
        // The clicks that a chord saves are the quick ones, from a square to its neighbour.
        let mut times: Vec<u64> = timing.moves.iter().map(|split| split.travelling).collect();
        times.retain(|&millis| millis > 0);
        times.sort_unstable();
        let quick = times.get(times.len() / 4).map_or(0.0, |&millis| millis as f64 / 1000.0);
        wastes.chords.seconds = wastes.chords.clicks as f64 * quick;
        wastes
    }

    pub(super) fn add(&mut self, other: Self) {
        self.idle.add(other.idle);
        self.flags.add(other.flags);
        self.chords.add(other.chords);
        self.flagged += other.flagged;
    }
}

impl Waste {
    fn add(&mut self, other: Self) {
        self.clicks += other.clicks;
        self.seconds += other.seconds;
    }
}

impl Practice {
    /// What took most of a game's `seconds`, or of many games'.
    pub(super) fn dearest(costs: &[Cost], wastes: Wastes, seconds: f64) -> Self {
        let pattern = |cost: &Cost| Some((cost.lost, Self::Pattern { rung: cost.rung?, seconds: cost.lost }));
        // To play with no flags is a style of its own, and no fault.
        let chords = if wastes.flagged >= wastes.chords.clicks { wastes.chords.seconds } else { 0.0 };
        let habits = [
            (wastes.idle.seconds, Self::IdleClicks(wastes.idle)),
            (wastes.flags.seconds, Self::SpareFlags(wastes.flags)),
            (chords, Self::Chords(wastes.chords)),
        ];
        let all = costs.iter().filter(is_slow).filter_map(pattern).chain(habits);
        let worthy = all.filter(|&(lost, _)| lost > (LEAST_SHARE * seconds).min(1.0));
        worthy.max_by(|one, other| one.0.total_cmp(&other.0)).map_or(Self::Reading, |(_, practice)| practice)
    }

    /// What to drill against the clock. It is never empty.
    pub(super) fn rungs(self, costs: &[Cost]) -> Vec<Rung> {
        let dear: Vec<Rung> = costs.iter().filter(is_slow).filter_map(|cost| cost.rung).collect();
        match self {
            Self::Missed(rung) => vec![rung],
            _ if self == Self::Reading || dear.is_empty() => vec![Rung::Single],
            _ => dear.into_iter().take(MOST_DRILLED).collect(),
        }
    }
}

fn is_slow(cost: &&Cost) -> bool {
    cost.lost > LEAST_A_MOVE * cost.moves as f64
}
