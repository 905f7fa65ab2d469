//! Chooses a square when none is certainly safe.

use super::Spot;
use super::counter::Counter;
use super::facts::Facts;
use super::lookahead::Lookahead;
use super::number::{Count, Wide};
use super::problem::Problem;
use super::{endgame, estimate, formula, twins};

/// With at most this many layouts, the endgame search is tried.
const ENDGAME_LAYOUTS: f64 = 4000.0;
/// A candidate is at least this safe, as a share of the safest.
const PLAUSIBLE: f64 = 0.88;
/// A few candidates within this share of the best are looked at a second move deep.
const CLOSE: f64 = 0.98;
const FINALISTS: usize = 4;
/// How many squares that no number touches are candidates, of those that are two steps from one.
const NEAR_UNTOUCHED: usize = 12;
/// The share of a possible 50/50 that is saved by opening one of its squares now.
const TWIN_CREDIT: f64 = 0.9;
/// What a guess keeps of its value if it can show only one number.
const MUTE_GUESS: f64 = 0.9;

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub spot: Spot,
    pub safety: f64,
    /// A factor of 1 or more, for the 50/50s that it would settle.
    pub credit: f64,
    value: f64,
}

impl Candidate {
    pub fn forced(spot: Spot, safety: f64) -> Self {
        Self { spot, safety, credit: 1.0, value: safety }
    }
}

/// `None` if only mines are left.
pub(super) fn choose(facts: &mut Facts, counter: &mut Counter) -> Option<Spot> {
    if facts.is_solved() {
        return None;
    }
    let problem = facts.problem();
    let Ok(total) = counter.count(&problem) else {
        return safest(facts, &estimate::chances(facts, &problem));
    };
    let perfect = perfect(facts, counter, &problem, total).map(|(spot, _)| spot);
    perfect.or_else(|| {
        let mut lookahead = Lookahead::new(facts, counter, problem, total);
        let candidates = candidates(&mut lookahead);
        favourite(&mut lookahead, candidates).map(|best| best.spot)
    })
}

pub(super) fn safest(facts: &Facts, chances: &[f64]) -> Option<Spot> {
    facts.unknown_spots().min_by(|&a, &b| chances[a as usize].total_cmp(&chances[b as usize]))
}

pub(super) fn is_endgame(squares: usize, layouts: Wide) -> bool {
    squares <= endgame::MAX_SQUARES && layouts.over(Wide::of(ENDGAME_LAYOUTS)) <= 1.0
}

pub(super) fn perfect(
    facts: &Facts,
    counter: &Counter,
    problem: &Problem,
    total: Wide,
) -> Option<(Spot, f64)> {
    if !is_endgame(facts.unknown, total) {
        return None;
    }
    endgame::best_move(facts, problem, &in_order(facts, counter))
}

/// The unknown squares, with those of one number close together.
pub(super) fn in_order(facts: &Facts, counter: &Counter) -> Vec<Spot> {
    let untouched = facts.unknown_spots().filter(|&spot| counter.is_untouched(spot));
    counter.groups.spots.iter().copied().chain(untouched).collect()
}

/// The best of `candidates` by the formula.
pub(super) fn favourite(lookahead: &mut Lookahead, mut candidates: Vec<Candidate>) -> Option<Candidate> {
    narrow(&mut candidates, lookahead, 0, CLOSE);
    candidates.truncate(FINALISTS);
    narrow(&mut candidates, lookahead, 1, 1.0);
    candidates.first().copied()
}

/// The plausible guesses in the position just counted, safest first.
pub(super) fn candidates(lookahead: &mut Lookahead) -> Vec<Candidate> {
    let (facts, counter) = (lookahead.facts, &*lookahead.counter);
    let chances = counter.chances_by_spot();
    let spots: Vec<Spot> =
        counter.groups.spots.iter().copied().chain(untouched_candidates(facts, counter)).collect();
    let mut twinned = vec![0.0; chances.len()];
    for (spot, share) in twins::shares(lookahead, &chances) {
        // Every layout with a mine here has a twin: this 50/50 cannot be avoided, so it comes first.
        if share > chances[spot as usize] * (1.0 - 1e-9) {
            return vec![Candidate::forced(spot, 1.0 - chances[spot as usize])];
        }
        twinned[spot as usize] += share;
    }
    let candidate = |spot: Spot| {
        let risk = chances[spot as usize];
        let credit = 1.0 + TWIN_CREDIT * twinned[spot as usize].min(risk) / (1.0 - risk);
        Candidate { spot, safety: 1.0 - risk, credit, value: (1.0 - risk) * credit }
    };
    let mut candidates: Vec<Candidate> = spots.into_iter().map(candidate).collect();
    keep_best(&mut candidates, PLAUSIBLE);
    candidates
}

/// Sorts the candidates, and keeps those within `share` of the best.
fn keep_best(candidates: &mut Vec<Candidate>, share: f64) {
    candidates.sort_by(|a, b| b.value.total_cmp(&a.value));
    let best = candidates.first().map_or(0.0, |best| best.value);
    candidates.retain(|candidate| candidate.value >= best * share);
}

/// Values the candidates at `depth`. Those that the work limit leaves out drop behind, in their order.
fn narrow(candidates: &mut Vec<Candidate>, lookahead: &mut Lookahead, depth: u32, share: f64) {
    if candidates.len() < 2 {
        return;
    }
    let mut best = 0.0;
    for candidate in candidates.iter_mut() {
        let (value, outcomes) = formula::open(
            lookahead,
            candidate.spot,
            candidate.safety,
            depth,
            best * share / candidate.credit,
        );
        candidate.value = value * candidate.credit * if outcomes == 1 { MUTE_GUESS } else { 1.0 };
        best = candidate.value.max(best);
    }
    keep_best(candidates, share);
}

/// Untouched squares are all equally safe, so only those likely to tell most are worth a look.
fn untouched_candidates(facts: &Facts, counter: &Counter) -> Vec<Spot> {
    /// A neighbour that some number touches adds little doubt to what a square will show.
    const TOUCHED_NEIGHBOUR: f64 = 0.95;
    let mut near = Vec::new();
    // Far from all numbers, squares with as many unknown neighbours are alike.
    let mut far = [None; 9];
    for spot in facts.unknown_spots().filter(|&spot| counter.is_untouched(spot)) {
        if facts.unknown_around(spot).all(|other| counter.is_untouched(other)) {
            far[facts.unknown_count(spot)].get_or_insert(spot);
            continue;
        }
        let clarity = |other: Spot| {
            if counter.is_untouched(other) { 1.0 - counter.chance(other) } else { TOUCHED_NEIGHBOUR }
        };
        near.push((facts.unknown_around(spot).map(clarity).product::<f64>(), spot));
    }
    near.sort_by(|a, b| b.0.total_cmp(&a.0));
    far.into_iter()
        .flatten()
        .take(3)
        .chain(near.into_iter().take(NEAR_UNTOUCHED).map(|(_, spot)| spot))
        .collect()
}
