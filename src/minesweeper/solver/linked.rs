//! Walks the frontier outwards from some squares.

use std::hash::Hash;

use rustc_hash::FxHashSet;

/// The numbers that are tied to `squares` through unknown squares, the nearest first. It stops once it has `enough`.
pub(super) fn linked_numbers<Square, Numbers, Unknown>(
    squares: impl IntoIterator<Item = Square>,
    enough: usize,
    numbers_around: impl Fn(Square) -> Numbers,
    unknown_around: impl Fn(Square) -> Unknown,
) -> Vec<Square>
where
    Square: Copy + Eq + Hash,
    Numbers: IntoIterator<Item = Square>,
    Unknown: IntoIterator<Item = Square>,
{
    let mut seen = FxHashSet::default();
    let mut is_new = |number: &Square| seen.insert(*number);
    let mut numbers: Vec<Square> =
        squares.into_iter().flat_map(&numbers_around).filter(&mut is_new).collect();
    let mut next = 0;
    while numbers.len() < enough
        && let Some(&number) = numbers.get(next)
    {
        numbers.extend(unknown_around(number).into_iter().flat_map(&numbers_around).filter(&mut is_new));
        next += 1;
    }
    numbers
}
