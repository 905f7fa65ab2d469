//! Chances for a position that is too hard to count, by belief propagation.

use super::facts::Facts;
use super::problem::{Constraint, Problem};

/// The most constraint updates, and the most sweeps that they are spread over.
const MAX_UPDATES: usize = 300_000;
const MAX_SWEEPS: usize = 40;
/// An estimate never claims to be certain.
const DOUBT: f64 = 1e-4;

/// A chance of a mine for every unknown spot, indexed by spot.
pub(super) fn chances(facts: &Facts, problem: &Problem) -> Vec<f64> {
    let chance = |odds: f64| (odds / (1.0 + odds)).clamp(DOUBT, 1.0 - DOUBT);
    let density = (problem.mines as f64 / problem.squares as f64).clamp(DOUBT, 1.0 - DOUBT);
    let mut odds = vec![density / (1.0 - density); facts.span()];
    let mut messages = vec![[1.0; 8]; problem.constraints.len()];
    for _ in 0..(MAX_UPDATES / (problem.constraints.len() + problem.squares / 8 + 1)).clamp(1, MAX_SWEEPS) {
        let pairs = problem.constraints.iter().zip(&mut messages);
        for (constraint, sent) in pairs {
            update(constraint, sent, &mut odds);
        }
        let expected: f64 = facts.unknown_spots().map(|spot| chance(odds[spot as usize])).sum();
        let correction = (problem.mines as f64 / expected).clamp(0.5, 2.0);
        for odds in &mut odds {
            *odds *= correction;
        }
    }
    odds.into_iter().map(chance).collect()
}

/// Replaces what `constraint` last told each of its squares.
fn update(constraint: &Constraint, sent: &mut [f32; 8], odds: &mut [f64]) {
    let spots = constraint.spots();
    let mut heard = [0.0; 8];
    for index in 0..spots.len() {
        heard[index] = odds[spots[index] as usize] / f64::from(sent[index]);
    }
    let need = constraint.need as usize;
    for (index, &spot) in spots.iter().enumerate() {
        // `ways[k + 1]` is the weight of `k` mines in the other squares.
        let mut ways = [0.0; 10];
        ways[1] = 1.0;
        for other in (0..spots.len()).filter(|&other| other != index) {
            (1..=need + 1).rev().for_each(|mines| ways[mines] += ways[mines - 1] * heard[other]);
        }
        let message = (ways[need] / ways[need + 1].max(f64::MIN_POSITIVE)).clamp(DOUBT, 1.0 / DOUBT);
        sent[index] = (f64::from(sent[index]) * message).sqrt() as f32;
        odds[spot as usize] = heard[index] * f64::from(sent[index]);
    }
}
