//! Play with both boards in sight, against an opponent taken to be `greedy`.

use rustc_hash::FxHashMap;

use super::duel::{Duel, Policy, State, US};
use super::race;
use crate::grid::bits;
use crate::seed::Rng;

const EXACT_CELLS: usize = 9;
const CANDIDATES: usize = 16;
/// The playouts of one move. In a game of several lines each is longer, and there are fewer.
const PLAYOUTS: usize = 500;
const LONG_PLAYOUTS: usize = 300;
/// A first choice that wins this many playouts in a row needs no rival.
const SURE_PLAYOUTS: usize = 100;

pub(super) fn choose(duel: &Duel, rng: &mut Rng) -> usize {
    let merit = duel.merits(duel.start);
    let mut cells: Vec<usize> = bits(duel.open_cells(duel.start)).collect();
    cells.sort_by_key(|&cell| std::cmp::Reverse((merit(cell), cell)));
    let after = |cell: usize| duel.after(duel.start, Some(cell));
    if duel.start.marks.iter().all(|marks| (duel.lines.full & !marks).count_ones() as usize <= EXACT_CELLS) {
        let mut memo = FxHashMap::default();
        let values = cells.iter().rev().map(|&cell| (value(duel, after(cell), &mut memo), cell));
        return values.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(cells[0], |(_, cell)| cell);
    }
    let mut play_out = |cell: usize| duel.play_out(after(cell), [Policy::Peeking, Policy::Greedy], rng);
    if (0..SURE_PLAYOUTS).all(|_| play_out(cells[0]) == 1.0) {
        return cells[0];
    }
    cells.truncate(CANDIDATES);
    race::best_of(&cells, if duel.rules.lines() == 1 { PLAYOUTS } else { LONG_PLAYOUTS }, play_out)
}

/// Our score with best play.
fn value(duel: &Duel, state: State, memo: &mut FxHashMap<State, f64>) -> f64 {
    if let Some(score) = duel.result(state).or_else(|| memo.get(&state).copied()) {
        return score;
    }
    let (open, marks) = (duel.open_cells(state), state.marks[state.turn]);
    let mut next = |cell: Option<usize>| value(duel, duel.after(state, cell), memo);
    let score = match state.turn {
        _ if open == 0 => next(None),
        US => {
            bits(open).fold(0.0, |best: f64, cell| if best < 1.0 { best.max(next(Some(cell))) } else { best })
        }
        _ if marks == 0 => mean(open, |cell| next(Some(cell))),
        _ => mean(duel.lines.fullest(marks), |line| {
            mean(duel.lines.cells_of(line) & open, |cell| next(Some(cell)))
        }),
    };
    memo.insert(state, score);
    score
}

fn mean(choices: u64, value: impl FnMut(usize) -> f64) -> f64 {
    bits(choices).map(value).sum::<f64>() / f64::from(choices.count_ones())
}
