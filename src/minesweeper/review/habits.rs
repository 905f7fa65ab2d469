//! What one player's games have in common.

use std::sync::atomic::AtomicBool;

use super::Review;
use super::practice::{Practice, Wastes};
use super::time::Cost;
use crate::minesweeper::drill::Rung;
use crate::minesweeper::replay::Replay;

/// With fewer moves in either half of the games, a pattern has no trend.
const LEAST_FOR_A_TREND: usize = 5;

/// What is kept of one game's review.
pub(crate) struct Played {
    costs: Vec<Cost>,
    wastes: Wastes,
    seconds: f64,
}

pub(crate) struct Habit {
    pub cost: Cost,
    /// The seconds lost a move in the earlier half of the games, and in the later.
    pub trend: Option<(f64, f64)>,
}

pub(crate) struct Habits {
    pub player: Option<String>,
    pub games: usize,
    pub seconds: f64,
    /// The dearest first.
    pub patterns: Vec<Habit>,
    pub wastes: Wastes,
    pub practice: Practice,
    /// What to drill against the clock.
    pub rungs: Vec<Rung>,
}

impl Played {
    /// `None` if `is_abandoned` is set.
    pub fn of(replay: &Replay, is_abandoned: &AtomicBool) -> Option<Self> {
        let Review { costs, wastes, .. } = Review::of(replay, is_abandoned)?;
        Some(Self { costs, wastes, seconds: replay.millis as f64 / 1000.0 })
    }
}

impl Habits {
    /// The oldest of `games` comes first.
    pub fn of(player: Option<String>, games: &[Played]) -> Self {
        let (earlier, later) = games.split_at(games.len() / 2);
        let each = |cost: Cost| (cost.moves >= LEAST_FOR_A_TREND).then(|| cost.lost / cost.moves as f64);
        let rungs = Rung::ALL.map(Some).into_iter().chain([None]);
        let mut costs: Vec<Cost> =
            rungs.map(|rung| total(rung, games)).filter(|cost| cost.moves > 0).collect();
        costs.sort_by(|one, other| other.lost.total_cmp(&one.lost));
        let habit = |&cost: &Cost| Habit {
            cost,
            trend: each(total(cost.rung, earlier)).zip(each(total(cost.rung, later))),
        };
        let mut wastes = Wastes::default();
        games.iter().for_each(|game| wastes.add(game.wastes));
        let seconds = games.iter().map(|game| game.seconds).sum();
        let practice = Practice::dearest(&costs, wastes, seconds);
        let (patterns, rungs) = (costs.iter().map(habit).collect(), practice.rungs(&costs));
        Self { player, games: games.len(), seconds, patterns, wastes, practice, rungs }
    }
}

fn total(rung: Option<Rung>, games: &[Played]) -> Cost {
    let costs = games.iter().flat_map(|game| &game.costs).filter(|cost| cost.rung == rung);
    Cost { rung, moves: costs.clone().map(|cost| cost.moves).sum(), lost: costs.map(|cost| cost.lost).sum() }
}
