//! How the hidden board's line count grows, round by round.
//!
//! A call hits the hidden board with the same chance, and in a uniformly random place, whichever
//! word it is. So that board's progress does not depend on the choice of word, and can be sampled once.

use super::simple;
use crate::bingo::lines::{Lines, MAX_LINES};
use crate::grid::bits;
use crate::seed::{Rng, Stream};

/// The rounds of a `greedy` opponent that are sampled.
const SAMPLED_ROUNDS: usize = 50_000;

/// A chance for each line count.
pub(super) type Spread = [f32; MAX_LINES + 1];

#[derive(Debug)]
pub(super) struct Forecast {
    /// By round, then by the count before it.
    steps: Vec<[Spread; MAX_LINES + 1]>,
}

impl Forecast {
    pub fn new(lines: &Lines, pool: usize, we_call_first: bool) -> Self {
        let mut steps = vec![[[0.0; MAX_LINES + 1]; MAX_LINES + 1]; lines.size * lines.size];
        let mut rng = Rng::new(0, Stream::Forecast);
        let mut sampled = 0;
        while sampled < SAMPLED_ROUNDS {
            sampled += sample(lines, pool, &mut steps, &mut rng, we_call_first);
        }
        for (before, spread) in steps.iter_mut().flat_map(|step| step.iter_mut().enumerate()) {
            // What the samples never met is taken to stay as it is or gain a line.
            spread[before] += 0.01;
            spread[(before + 1).min(lines.masks().len())] += 0.01;
            let total: f32 = spread.iter().sum();
            spread.iter_mut().for_each(|chance| *chance /= total);
        }
        Self { steps }
    }

    /// The line count after `round`, counted from 0, when it was `before` at the start.
    pub fn after(&self, round: usize, before: usize) -> &Spread {
        &self.steps[round.min(self.steps.len() - 1)][before]
    }
}

/// Plays one board until it is full, and returns the rounds that it took.
fn sample(
    lines: &Lines,
    pool: usize,
    steps: &mut [[Spread; MAX_LINES + 1]],
    rng: &mut Rng,
    we_call_first: bool,
) -> usize {
    let (mut marks, mut before) = (0, 0);
    for (round, step) in steps.iter_mut().enumerate() {
        for (turn, is_theirs) in [!we_call_first, we_call_first].into_iter().enumerate() {
            marks |= match is_theirs && marks != lines.full {
                true => 1 << simple::greedy(lines, marks, rng),
                false => {
                    hit(lines.full & !marks, pool.saturating_sub(2 * round + turn), rng.next_u64() as u32)
                }
            };
        }
        let after = lines.finished(marks);
        step[std::mem::replace(&mut before, after)][after] += 1.0;
        if marks == lines.full {
            return round + 1;
        }
    }
    steps.len()
}

/// The bit of the cell among `open` that a random one of `uncalled` words marks, or 0.
fn hit(open: u64, uncalled: usize, luck: u32) -> u64 {
    let place = (u64::from(luck) * uncalled.max(open.count_ones() as usize) as u64) >> 32;
    bits(open).nth(place.min(64) as usize).map_or(0, |cell| 1 << cell)
}
