//! Finds 50/50s, certain and possible.
//!
//! Two layouts are twins if swapping a few squares turns one into the other and no other square can
//! tell them apart. One of each pair of twins is lost whatever is played. Opening a swapped square
//! now loses nothing more in them, and gains what that square shows.

use super::Spot;
use super::counter::Counter;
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
        let rough: f64 = at(mines)
            .chain(at(witnesses))
            .map(|spot| blindness(facts, spot, chances[spot as usize]))
            .product();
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

/// Without a further count, about the share of layouts with a twin by a swap of `spot` and the square to its right
/// or below.
pub(super) fn rough_share(facts: &Facts, counter: &Counter, spot: Spot) -> f64 {
    let [(_, right, beside), (_, below, around), _] = SHAPES;
    rough_pair(facts, counter, spot, right[0], beside) + rough_pair(facts, counter, spot, below[0], around)
}

/// The same, for a swap in any direction.
pub(super) fn rough_share_either_way(facts: &Facts, counter: &Counter, spot: Spot) -> f64 {
    let before = SHAPES[..2].iter().map(|&(_, safe, witnesses)| {
        rough_pair(facts, counter, facts.shifted(spot, -safe[0].0, -safe[0].1), safe[0], witnesses)
    });
    rough_share(facts, counter, spot) + before.sum::<f64>()
}

#[inline(always)]
fn rough_pair(
    facts: &Facts,
    counter: &Counter,
    spot: Spot,
    (rows, columns): (i32, i32),
    witnesses: Steps,
) -> f64 {
    let (other, group) = (facts.shifted(spot, rows, columns), counter.groups.group_of(spot));
    let is_unknown = |spot: Spot| facts.kind(spot) == Kind::Unknown;
    if counter.groups.group_of(other) != group || !is_unknown(spot) || !is_unknown(other) {
        return 0.0;
    }
    let (chance, size) = (counter.chances[group], f64::from(counter.groups.groups[group].size));
    // A group is taken to hold one of the two whole numbers of mines that are nearest to its mean.
    let excess = chance * size - f64::from((chance * size) as u8);
    let one_of_two = match group {
        0 => chance * (1.0 - chance),
        _ => {
            (size * size * chance * (1.0 - chance) - excess * (1.0 - excess)).max(0.0) / (size * (size - 1.0))
        }
    };
    let witnesses = witnesses.iter().map(|&(rows, columns)| facts.shifted(spot, rows, columns));
    witnesses.fold(one_of_two, |share, witness| share * blindness(facts, witness, counter.chance(witness)))
}

/// The chance that `spot` will never show a number.
fn blindness(facts: &Facts, spot: Spot, chance: f64) -> f64 {
    match facts.kind(spot) {
        Kind::Unknown => chance,
        Kind::Mine | Kind::Margin => 1.0,
        Kind::Safe | Kind::Open => 0.0,
    }
}
