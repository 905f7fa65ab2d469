//! Ways to pick a cell from one board's marks alone. The board is not full.

use crate::bingo::lines::{Lines, MAX_CELLS};
use crate::grid::bits;
use crate::seed::Rng;

pub(super) fn random(lines: &Lines, marks: u64, rng: &mut Rng) -> usize {
    rng.pick_bit(lines.full & !marks)
}

/// One of the fullest unfinished lines, then one of its cells.
pub(super) fn greedy(lines: &Lines, marks: u64, rng: &mut Rng) -> usize {
    if marks == 0 {
        return random(lines, marks, rng);
    }
    let line = lines.masks()[rng.pick_bit(fullest_lines(lines, marks))];
    rng.pick_bit(line & !marks)
}

/// One bit for each of the unfinished lines with the most marks.
pub(super) fn fullest_lines(lines: &Lines, marks: u64) -> u64 {
    // One less than the cells missing, so that a finished line wraps round to the most.
    let lacks = lines.padded_masks().map(|line| ((line & !marks).count_ones() as u8).wrapping_sub(1));
    let least = lacks.into_iter().fold(u8::MAX - 1, u8::min);
    lacks.into_iter().enumerate().fold(0, |found, (index, lack)| found | u64::from(lack == least) << index)
}

/// For each cell, the sum over its lines of 4^(marks in the line).
pub(super) fn potentials(lines: &Lines, marks: u64) -> [i32; MAX_CELLS] {
    let size = lines.size;
    let mut weights = [0; 16];
    for (weight, line) in weights.iter_mut().zip(lines.masks()) {
        *weight = 1 << (2 * (line & marks).count_ones());
    }
    let mut sums = [0; MAX_CELLS];
    for (row, cells) in sums.chunks_exact_mut(size).take(size).enumerate() {
        cells.iter_mut().zip(&weights[size..]).for_each(|(sum, column)| *sum = weights[row] + column);
        cells[row] += weights[2 * size];
        cells[size - 1 - row] += weights[2 * size + 1];
    }
    sums
}

/// The cell among `cells` with the highest score; of equals, the last.
pub(super) fn highest(cells: u64, score: impl Fn(usize) -> i32) -> usize {
    (bits(cells).map(|cell| score(cell) << 6 | cell as i32).max().unwrap_or(0) & 63) as usize
}

pub(super) fn potential(lines: &Lines, marks: u64) -> usize {
    let sums = potentials(lines, marks);
    highest(lines.full & !marks, |cell| sums[cell])
}
