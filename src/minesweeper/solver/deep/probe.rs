//! Shows the trainer what the network is asked.

use super::Plan;
use super::features::{Features, describe};
use super::network::Network;
use crate::grid::Cell;
use crate::minesweeper::solver::counter::Counter;
use crate::minesweeper::solver::{Solver, guess};

/// A position that a guess can lead to.
pub(crate) struct Outcome {
    pub number: u8,
    pub share: f64,
    /// `None` if it leaves nothing in doubt.
    pub features: Option<Features>,
    pub is_stuck: bool,
}

impl Solver {
    /// By `network` alone, one move deep, with the guesses that come within the share `close` of the best.
    pub(crate) fn practice_plan(&mut self, network: &Network, close: f64) -> Option<Plan> {
        self.plan_by(network, |search, lookahead, candidates| search.rank(lookahead, candidates, close))
    }

    pub(crate) fn next_safe_cell(&mut self) -> Option<Cell> {
        self.next_safe().map(|spot| self.facts.cell(spot))
    }

    /// The position as it stands. `None` if nothing is in doubt.
    pub(crate) fn features(&mut self) -> Option<Features> {
        let (lookahead, mut survey) = self.survey()?;
        describe(&mut survey, &lookahead, 1.0)
    }

    pub(crate) fn outcomes(&mut self, guess: Cell) -> Vec<Outcome> {
        let mut outcomes = Vec::new();
        let Some((mut lookahead, mut survey)) = self.survey() else { return outcomes };
        let spot = lookahead.facts.spot(guess);
        let known_mines = lookahead.facts.mines_around(spot);
        lookahead.open_fully(spot, 1.0 - lookahead.counter.chance(spot), |lookahead, share| {
            let number =
                known_mines + lookahead.problem.constraints.last().map_or(0, |shown| shown.need as u8);
            let features = describe(&mut survey, lookahead, share);
            outcomes.push(Outcome { number, share, features, is_stuck: survey.safe.is_empty() });
            share
        });
        outcomes
    }

    /// The chance of winning, if the endgame search finds it.
    pub(crate) fn endgame_chance(&mut self) -> Option<f64> {
        let problem = self.facts.problem();
        let total = self.counter.count(&problem).ok()?;
        guess::perfect(&self.facts, &self.counter, &problem, total).map(|(_, chance)| chance)
    }

    /// One that knows as much, to play on another way.
    pub(crate) fn fork(&self) -> Self {
        Self { facts: self.facts.clone(), counter: Counter::new(self.facts.span()) }
    }
}
