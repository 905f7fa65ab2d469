//! The computer's call in a quiz. It sees its own board only: the player's marks do not depend on it.

use super::Level;
use crate::bingo::lines::Lines;
use crate::grid::bits;
use crate::seed::Rng;

/// One of the `open` cells, of which there are some. A cell that is neither open nor marked is lost.
pub(in crate::bingo) fn choose(level: Level, lines: &Lines, marks: u64, open: u64, rng: &mut Rng) -> usize {
    let can_be_finished = |line: &u64| line & open != 0 && line & !(marks | open) == 0;
    let live: Vec<u64> = lines.masks().iter().copied().filter(can_be_finished).collect();
    let fullness = |line: u64| (line & marks).count_ones();
    let cells = match level {
        _ if live.is_empty() => open,
        Level::Random => open,
        Level::Greedy => {
            let most = live.iter().map(|&line| fullness(line)).max();
            let fullest: Vec<u64> =
                live.iter().copied().filter(|&line| Some(fullness(line)) == most).collect();
            rng.pick(&fullest).unwrap_or(open) & open
        }
        Level::Expert | Level::Peeker => {
            let through = |cell: usize| live.iter().filter(move |&&line| line >> cell & 1 == 1);
            let worth = |cell: usize| through(cell).map(|&line| 1 << (2 * fullness(line))).sum::<u32>();
            let most = bits(open).map(worth).max();
            bits(open).filter(|&cell| Some(worth(cell)) == most).fold(0, |cells, cell| cells | 1 << cell)
        }
    };
    rng.pick_bit(cells)
}
