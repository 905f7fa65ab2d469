//! Chooses a square when none is certainly safe.

use super::counter::Counter;
use super::facts::{Facts, Spot};
use super::lookahead::Lookahead;
use super::number::{Count, Wide};
use super::{endgame, estimate, twins};

pub static P: [std::sync::atomic::AtomicU64; 32] = [const { std::sync::atomic::AtomicU64::new(0) }; 32];
pub fn p(i: usize) -> f64 {
    f64::from_bits(P[i].load(std::sync::atomic::Ordering::Relaxed))
}

#[derive(Clone, Copy)]
struct Candidate {
    spot: Spot,
    safety: f64,
    bonus: f64,
    value: f64,
}

pub(super) fn choose(facts: &mut Facts, counter: &mut Counter) -> Option<Spot> {
    if facts.is_solved() {
        return None;
    }
    let problem = facts.problem();
    let Ok(total) = counter.count(&problem) else {
        return safest(facts, &estimate::chances(facts, &problem));
    };
    if facts.unknown <= endgame::MAX_SQUARES && total.over(Wide::of(p(0))) <= 1.0 {
        let mut spots = counter.groups.spots.clone();
        spots.extend(facts.unknown_spots().filter(|&spot| counter.groups.group_of(spot) == 0));
        if let Some(spot) = endgame::best_move(facts, &problem, &spots, p(1) as usize) {
            return Some(spot);
        }
    }
    let chances: Vec<f64> = (0..facts.span() as Spot).map(|spot| counter.chance(spot)).collect();
    let mut spots = counter.groups.spots.clone();
    spots.extend(untouched(facts, counter, &chances));
    let mut lookahead = Lookahead::new(facts, counter, problem, total);
    let mut twins = vec![0.0; chances.len()];
    for (spot, share) in twins::shares(&mut lookahead, &chances) {
        if share > chances[spot as usize] * (1.0 - 1e-9) {
            return Some(spot);
        }
        twins[spot as usize] += share;
    }
    let mut candidates: Vec<Candidate> = spots
        .iter()
        .map(|&spot| {
            let safety = 1.0 - chances[spot as usize];
            let bonus = 1.0 + p(9) * twins[spot as usize].min(chances[spot as usize]) / safety;
            Candidate { spot, safety, bonus, value: safety * bonus }
        })
        .collect();
    rank(&mut candidates);
    let safest = candidates[0];
    candidates.retain(|c| c.value >= safest.value * p(10));
    weigh(&mut lookahead, &mut candidates, 0, p(11));
    candidates.truncate(p(12) as usize);
    if candidates.len() > 1 && p(13) > 0.0 {
        weigh(&mut lookahead, &mut candidates, p(13) as u32, 1.0);
    }
    Some(candidates.first().unwrap_or(&safest).spot)
}

fn rank(candidates: &mut [Candidate]) {
    candidates.sort_by(|a, b| b.value.total_cmp(&a.value));
}

fn weigh(lookahead: &mut Lookahead, candidates: &mut Vec<Candidate>, depth: u32, margin: f64) {
    let mut best = 0.0f64;
    for candidate in candidates.iter_mut() {
        if lookahead.is_spent() {
            candidate.value = 0.0;
            continue;
        }
        let (value, outcomes) =
            lookahead.open(candidate.spot, candidate.safety, depth, best * margin / candidate.bonus);
        candidate.value = value * candidate.bonus * if outcomes == 1 { p(21) } else { 1.0 };
        best = best.max(candidate.value);
    }
    candidates.retain(|c| c.value > 0.0 && c.value >= best * margin);
    rank(candidates);
}

fn untouched(facts: &Facts, counter: &Counter, chances: &[f64]) -> Vec<Spot> {
    let mut near = Vec::new();
    let mut far: [Option<Spot>; 9] = [None; 9];
    for spot in facts.unknown_spots().filter(|&spot| counter.groups.group_of(spot) == 0) {
        if facts.unknown_around(spot).all(|other| counter.groups.group_of(other) == 0) {
            far[facts.unknown_count(spot)].get_or_insert(spot);
            continue;
        }
        let blank: f64 = facts
            .unknown_around(spot)
            .map(
                |other| {
                    if counter.groups.group_of(other) == 0 { 1.0 - chances[other as usize] } else { p(22) }
                },
            )
            .product();
        near.push((blank, spot));
    }
    near.sort_by(|a, b| b.0.total_cmp(&a.0));
    far.into_iter()
        .flatten()
        .take(3)
        .chain(near.into_iter().take(p(2) as usize).map(|(_, spot)| spot))
        .collect()
}

pub(super) fn safest(facts: &Facts, chances: &[f64]) -> Option<Spot> {
    facts.unknown_spots().min_by(|&a, &b| chances[a as usize].total_cmp(&chances[b as usize]))
}
