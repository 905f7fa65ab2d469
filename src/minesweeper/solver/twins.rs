//! Finds 50/50s, certain and possible.
//!
//! Two layouts are twins if swapping a few squares turns one into the other and no other square can
//! tell them apart. One of each pair of twins is lost whatever is played. Opening a swapped square
//! now loses nothing more in them, and gains what that square shows.

use super::Spot;
use super::facts::{Facts, Kind};
use super::lookahead::Lookahead;
use super::problem::Constraint;

/// Twins less likely than this, by a rough guess, are not worth a count.
const NEGLIGIBLE: f64 = 0.002;

type Steps = &'static [(i32, i32)];

/// The mines on one side of a swap, those on the other, and the squares that would see the change.
const SHAPES: [(Steps, Steps, Steps); 3] = [
    (&[(0, 0)], &[(0, 1)], &[(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)]),
    (&[(0, 0)], &[(1, 0)], &[(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)]),
    (&[(0, 0), (1, 1)], &[(0, 1), (1, 0)], &[(-1, -1), (-1, 2), (2, -1), (2, 2)]),
];

/// For some squares, the share of layouts that have a mine there and a twin that does not.
pub(super) fn shares(lookahead: &mut Lookahead, chances: &[f64]) -> Vec<(Spot, f64)> {
    let facts = lookahead.facts;
    let mut shares: Vec<(Spot, f64)> = Vec::new();
    for (corner, (mines, safe, witnesses)) in
        facts.unknown_spots().flat_map(|spot| SHAPES.map(|shape| (spot, shape)))
    {
        let at =
            |steps: Steps| steps.iter().map(move |&(rows, columns)| facts.shifted(corner, rows, columns));
        if !at(mines).chain(at(safe)).all(|spot| facts.kind(spot) == Kind::Unknown) {
            continue;
        }
        let rough: f64 = at(mines).chain(at(witnesses)).map(|spot| blindness(facts, chances, spot)).product();
        if rough < NEGLIGIBLE {
            continue;
        }
        let mined: Vec<Spot> =
            at(mines).chain(at(witnesses)).filter(|&spot| facts.kind(spot) == Kind::Unknown).collect();
        let share = lookahead.share_with(&[
            Constraint::new(mined.iter().copied(), mined.len() as i8),
            Constraint::new(at(safe), 0),
        ]);
        shares.extend(at(mines).chain(at(safe)).map(|spot| (spot, share)));
    }
    shares
}

/// The chance that `spot` will never show a number.
fn blindness(facts: &Facts, chances: &[f64], spot: Spot) -> f64 {
    match facts.kind(spot) {
        Kind::Unknown => chances[spot as usize],
        Kind::Mine | Kind::Margin => 1.0,
        Kind::Safe | Kind::Open => 0.0,
    }
}
