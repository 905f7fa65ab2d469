//! Weighs guesses by the learned worth of the positions that they can lead to.

use super::features::describe;
use super::network::Network;
use super::survey::Survey;
use crate::minesweeper::solver::Spot;
use crate::minesweeper::solver::guess::Candidate;
use crate::minesweeper::solver::lookahead::Lookahead;

/// The outcomes of a guess that are still unseen are taken to be worth at most this times the best mean so far.
const HOPE: f64 = 1.15;
/// A second move deep, so many guesses are tried. With more safe squares, or a smaller share, there is no second move.
const SECOND_GUESSES: usize = 3;
const FEW_SAFE_SQUARES: usize = 2;
const RARE: f64 = 0.02;

#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub candidate: Candidate,
    /// The chance of surviving it and winning.
    pub chance: f64,
}

pub(super) struct Search<'a> {
    pub network: &'a Network,
    pub survey: Survey,
}

impl Search<'_> {
    /// One move deep, best first. A guess is dropped once it cannot come within the share `close` of the best so far.
    pub fn rank(&mut self, lookahead: &mut Lookahead, candidates: &[Candidate], close: f64) -> Vec<Guess> {
        let (mut guesses, mut best, mut best_mean) = (Vec::new(), 0.0, 0.0);
        for &candidate in candidates {
            let Candidate { spot, safety, credit, .. } = candidate;
            let (to_beat, hope) = (best * close, best_mean * HOPE * credit);
            let is_hopeless = |value: f64, unseen: f64| value + unseen * hope < to_beat;
            let (chance, _) =
                lookahead.open(spot, safety, is_hopeless, |lookahead, share| self.worth(lookahead, share));
            if chance >= to_beat && !lookahead.is_exhausted() {
                guesses.push(Guess { candidate, chance });
                (best, best_mean) = (chance.max(best), (chance / safety / credit).max(best_mean));
            }
        }
        guesses.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        guesses
    }

    /// Two moves deep.
    pub fn look_again(&mut self, lookahead: &mut Lookahead, candidate: Candidate) -> Guess {
        let worth = |lookahead: &mut Lookahead, share: f64| self.by_next_move(lookahead, share);
        Guess { candidate, chance: lookahead.open_fully(candidate.spot, candidate.safety, worth).0 }
    }

    /// [`Self::worth`], found by trying the next move if there are few to choose from.
    fn by_next_move(&mut self, lookahead: &mut Lookahead, share: f64) -> f64 {
        let Some(features) = describe(&mut self.survey, lookahead, share) else { return share };
        let Survey { safe, guesses, .. } = &self.survey;
        let moves = match safe.len() {
            count if share < RARE || count > FEW_SAFE_SQUARES => &[][..],
            0 => &guesses[..guesses.len().min(SECOND_GUESSES)],
            _ => &safe[..1],
        };
        let safe_share = |spot: Spot| share * (1.0 - lookahead.counter.chance(spot));
        let moves: Vec<(Spot, f64)> = moves.iter().map(|next| (next.spot, safe_share(next.spot))).collect();
        let value = |(spot, safe)| {
            lookahead.open_fully(spot, safe, |lookahead, share| self.worth(lookahead, share)).0
        };
        let best = moves.into_iter().map(value).reduce(f64::max);
        best.unwrap_or_else(|| share * self.network.chance(&features))
    }

    /// The chance of winning the position just counted, times its `share`.
    pub fn worth(&mut self, lookahead: &Lookahead, share: f64) -> f64 {
        share
            * describe(&mut self.survey, lookahead, share)
                .map_or(1.0, |features| self.network.chance(&features))
    }
}
