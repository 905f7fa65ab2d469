//! The deep effort: it guesses by a learned chance of winning the positions that a guess can lead to.

pub(crate) mod features;
mod finals;
pub(crate) mod network;
#[cfg(feature = "lab")]
pub(crate) mod probe;
mod prospect;
mod regions;
mod search;
mod survey;
#[cfg(test)]
mod tests;

use super::counter::Counter;
use super::facts::Facts;
use super::guess::{self, Candidate};
use super::lookahead::Lookahead;
use super::problem::Problem;
use super::{Solver, Spot, endgame};
use crate::grid::Cell;
use network::Network;
use regions::Regions;
use search::{Guess, Search};
use survey::Survey;

/// The network has met no position with more unknown squares, and few with more mines than this allows.
pub(crate) const MOST_SQUARES: usize = 1500;
const SQUARES_PER_MINE: usize = 4;
const SPARE_MINES: usize = 30;

/// The chance that the solver wins from a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct WinChance {
    pub chance: f64,
    /// Whether every way to go on was searched. If not, it is the network's estimate.
    pub is_exact: bool,
}

/// What to do where no square is safe.
pub(crate) struct Plan {
    /// Best first, and never empty.
    pub guesses: Vec<Cell>,
    pub win_chance: WinChance,
}

impl Solver {
    /// `None` if only mines are left, or the position is past the work limit or unlike those that were learned.
    pub(crate) fn plan(&mut self) -> Option<Plan> {
        self.plan_by(Network::trained(), |search, lookahead, candidates| {
            finals::winner(search, lookahead, candidates).into_iter().collect()
        })
    }

    fn plan_by(
        &mut self,
        network: &Network,
        weigh: impl FnOnce(&mut Search, &mut Lookahead, &[Candidate]) -> Vec<Guess>,
    ) -> Option<Plan> {
        let Self { facts, counter } = self;
        if facts.is_solved() {
            return None;
        }
        let problem = facts.problem();
        let total = counter.count(&problem).ok()?;
        if let Some((spot, chance)) = guess::perfect(facts, counter, &problem, total) {
            return Some(Plan {
                guesses: vec![facts.cell(spot)],
                win_chance: WinChance { chance, is_exact: true },
            });
        }
        if !is_familiar(facts) {
            return None;
        }
        let regions = Regions::new(facts, counter, &problem);
        let closed = (0..regions.members.len())
            .find_map(|region| closed_off(facts, counter, &problem, &regions, region));
        let mut lookahead = Lookahead::new(facts, counter, problem, total);
        let candidates = match closed {
            Some(spot) => vec![Candidate::forced(spot, 1.0 - lookahead.counter.chance(spot))],
            None => guess::candidates(&mut lookahead),
        };
        let mut search = Search { network, survey: Survey::new(facts, regions) };
        let guesses = weigh(&mut search, &mut lookahead, &candidates);
        let win_chance = WinChance { chance: guesses.first()?.chance, is_exact: false };
        Some(Plan {
            guesses: guesses.iter().map(|guess| facts.cell(guess.candidate.spot)).collect(),
            win_chance,
        })
    }

    /// For a position that has safe squares to open, and so no plan. All that is certain has been settled.
    pub(super) fn win_chance_before_opening(&mut self) -> Option<WinChance> {
        if self.facts.unknown == 0 {
            return Some(WinChance { chance: 1.0, is_exact: true });
        }
        let (lookahead, survey) = self.survey()?;
        let Lookahead { facts, ref counter, ref problem, total, .. } = lookahead;
        let is_endgame = guess::is_endgame(facts.unknown, total);
        if let Some(chance) = is_endgame
            .then(|| endgame::win_chance(facts, problem, &guess::in_order(facts, counter)))
            .flatten()
        {
            return Some(WinChance { chance, is_exact: true });
        }
        let chance = Search { network: Network::trained(), survey }.worth(&lookahead, 1.0);
        is_familiar(facts).then_some(WinChance { chance, is_exact: false })
    }

    /// Counts the position as it stands.
    fn survey(&mut self) -> Option<(Lookahead<'_>, Survey)> {
        let Self { facts, counter } = self;
        let problem = facts.problem();
        let total = counter.count(&problem).ok()?;
        let survey = Survey::new(facts, Regions::new(facts, counter, &problem));
        Some((Lookahead::new(facts, counter, problem, total), survey))
    }
}

fn is_familiar(facts: &Facts) -> bool {
    facts.unknown <= MOST_SQUARES
        && facts.mines_left as usize <= SPARE_MINES + facts.unknown / SQUARES_PER_MINE
}

/// The best guess in a region, if its mines are known in number. Nothing outside can help there, so the guess is as
/// well made now, and the region is a small game of its own.
fn closed_off(
    facts: &Facts,
    counter: &Counter,
    problem: &Problem,
    regions: &Regions,
    region: usize,
) -> Option<Spot> {
    let spots = &regions.members[region];
    if spots.len() > endgame::MAX_SQUARES || spots.iter().any(|&spot| counter.is_untouched(spot)) {
        return None;
    }
    let mut own = Counter::new(facts.span());
    let constraints = regions.constraints(region, problem);
    let (mines, _) = own.mine_range(&constraints).filter(|(fewest, most)| fewest == most)?;
    let problem = Problem { constraints, squares: spots.len(), mines: mines as isize };
    if !guess::is_endgame(spots.len(), own.weigh(&problem).ok()?) {
        return None;
    }
    endgame::best_move(facts, &problem, &own.groups.spots).map(|(spot, _)| spot)
}
