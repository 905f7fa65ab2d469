//! Describes a position by a fixed list of numbers. Any change here needs the network trained again.

use super::prospect::{Prospect, is_uncertain};
use super::survey::{Area, Survey};
use crate::minesweeper::solver::groups::Part;
use crate::minesweeper::solver::lookahead::Lookahead;
use crate::minesweeper::solver::number::log2;
use crate::minesweeper::solver::{Spot, twins};

pub(crate) const FEATURES: usize = 38 + SAFE_SQUARES * (1 + PROMISE) + GUESSES * (2 + PROMISE);
pub(crate) type Features = [f32; FEATURES];

/// How many of the best safe squares and guesses are described one by one, and by how many numbers.
const SAFE_SQUARES: usize = 3;
const GUESSES: usize = 4;
const PROMISE: usize = 7;
/// No guess is described as riskier, and a missing one is described as this risky.
const COIN_TOSS: f32 = 0.5;

/// The position just counted, which has `share` of the layouts. `None` if nothing is in doubt.
pub(super) fn describe(survey: &mut Survey, lookahead: &Lookahead, share: f64) -> Option<Features> {
    if !survey.look_over(lookahead) {
        return None;
    }
    let mut list = List { survey, lookahead, features: [0.0; FEATURES], len: 0 };
    let bits = (lookahead.total.log2() + log2(share)).max(0.0) as f32;
    list.add([bits, scale(bits)]);
    list.add_sizes();
    list.add_twins();
    list.add_enclosures();
    list.add_safe_squares();
    list.add_guesses();
    debug_assert_eq!(list.len, FEATURES);
    Some(list.features)
}

struct List<'a> {
    survey: &'a Survey,
    lookahead: &'a Lookahead<'a>,
    features: Features,
    len: usize,
}

impl List<'_> {
    fn add<const N: usize>(&mut self, values: [f32; N]) {
        self.features[self.len..self.len + N].copy_from_slice(&values);
        self.len += N;
    }

    /// How much is left, how dense it is, and the shape of the untouched area.
    fn add_sizes(&mut self) {
        let Self { survey, lookahead, .. } = *self;
        let (frontier, untouched) = (&survey.frontier, survey.untouched_with(0..=8));
        let (doubts, mines) = (frontier.doubts + untouched, lookahead.problem.mines as f32 - frontier.mines);
        let density = lookahead.untouched_chance().map_or(mines / doubts, |chance| chance as f32);
        // Guesses grow steeply more frequent with density, until all is guesswork.
        let capped = density.min(0.35);
        let hazard = capped * capped * capped;
        let [corners, nooks, edges, sides] =
            [0..=3, 4..=4, 5..=5, 6..=7].map(|around| survey.untouched_with(around));
        self.add([doubts, scale(doubts), mines, scale(mines), mines / doubts, density]);
        self.add([scale(untouched), untouched * hazard, edges * hazard, corners * hazard]);
        self.add([corners, nooks, scale(edges), sides, scale(survey.rim.len() as f32)]);
        self.add([frontier.doubts, frontier.spread, frontier.sealed]);
    }

    /// 50/50s that are there, and that may form.
    fn add_twins(&mut self) {
        let (facts, counter) = (self.lookahead.facts, &*self.lookahead.counter);
        let share = |&spot: &Spot| twins::rough_share(facts, counter, spot);
        let shares = counter.groups.spots.iter().map(share);
        let (all, worst) =
            shares.fold((0.0, 0.0), |(all, worst), share: f64| (all + share, share.max(worst)));
        let rim = self.survey.rim.iter().filter(|&&spot| facts.unknown_count(spot) < 8).map(share).sum();
        self.add([all, worst, rim].map(|share| share as f32));
    }

    /// The regions that will each need a guess, and the independent parts of the frontier.
    fn add_enclosures(&mut self) {
        let (areas, counter) = (&self.survey.areas, &*self.lookahead.counter);
        let stuck = || areas.iter().filter(|area| area.doubts > 0.0 && area.least_risk > 0.0);
        let risk = |area: &Area| area.least_risk;
        let closed = stuck().filter(|area| area.untouched == 0.0);
        self.add([stuck().count() as f32, stuck().map(risk).sum(), closed.map(risk).sum()]);
        let least_risk = |part: &Part| {
            let steps = &counter.groups.steps[part.steps.clone()];
            let chances = steps.iter().map(|step| counter.chances[step.group as usize]);
            chances.filter(|&chance| is_uncertain(chance)).reduce(f64::min)
        };
        let risks = counter.groups.parts.iter().filter_map(least_risk);
        self.add(risks.fold([0.0; 2], |[parts, sum], risk| [parts + 1.0, sum + risk as f32]));
    }

    fn add_safe_squares(&mut self) {
        let safe = &self.survey.safe;
        let count = safe.len() as f32;
        let none_frees: f32 = safe.iter().map(|safe| 1.0 - safe.freed).product();
        let none_clear: f32 = safe.iter().map(|safe| 1.0 - safe.clear).product();
        let outward = safe.iter().filter(|safe| safe.untouched > 0.0).count() as f32;
        self.add([scale(count), 1.0 / (1.0 + count), none_frees, none_clear, 1.0 / (1.0 + outward)]);
        for place in 0..SAFE_SQUARES {
            self.add([f32::from(place < safe.len())]);
            self.add_promise(safe.get(place));
        }
    }

    fn add_guesses(&mut self) {
        let Self { survey: Survey { safe, guesses, .. }, lookahead, .. } = *self;
        let least = guesses.iter().map(|guess| guess.risk).fold(COIN_TOSS, f32::min);
        let near_best: f32 = guesses.iter().map(|guess| (1.0 - (guess.risk - least) * 10.0).max(0.0)).sum();
        let merit = guesses.first().map_or(COIN_TOSS, Prospect::merit);
        // Each safe square about halves the chance that the guess is needed.
        let needed = 1.0 / (1 << safe.len().min(12)) as f32;
        self.add([least, near_best, merit, least * needed, least * f32::from(safe.is_empty())]);
        let twinned =
            |spot: Spot| twins::rough_share_either_way(lookahead.facts, lookahead.counter, spot) as f32;
        for guess in (0..GUESSES).map(|place| guesses.get(place)) {
            self.add(
                guess.map_or([COIN_TOSS, 0.0], |guess| [guess.risk.min(COIN_TOSS), twinned(guess.spot)]),
            );
            self.add_promise(guess);
        }
    }

    fn add_promise(&mut self, prospect: Option<&Prospect>) {
        let Some(&Prospect { spot, doubts, untouched, clear, spread, freed, overlap, .. }) = prospect else {
            return self.add([0.0; PROMISE]);
        };
        let room = self.survey.areas[self.survey.area_beside(self.lookahead.facts, spot)].doubts;
        self.add([doubts, untouched, clear, spread, freed, overlap, scale(room)]);
    }
}

fn scale(count: f32) -> f32 {
    log2(f64::from(1.0 + count)) as f32
}
