//! Ways to pick a cell from one board's marks alone. The board is not full.

use crate::bingo::lines::{Lines, MAX_CELLS, MAX_LINES};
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
    let line = lines.cells_of(rng.pick_bit(lines.fullest(marks)));
    rng.pick_bit(line & !marks)
}

/// For each cell, the sum over its lines of 4^(marks in the line).
pub(super) fn potentials(lines: &Lines, marks: u64) -> [i32; MAX_CELLS] {
    let (size, count) = (lines.size, lines.counts(marks));
    let weights: [i32; MAX_LINES] = std::array::from_fn(|line| 1 << (2 * count(line)));
    let mut sums = [0; MAX_CELLS];
    for (row, cells) in sums.chunks_exact_mut(size).take(size).enumerate() {
        for (sum, column) in cells.iter_mut().zip(&weights[size..]) {
            *sum = weights[row] + column;
        }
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
