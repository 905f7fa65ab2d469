//! The best play that a fair view allows.
//!
//! With the hidden board reduced to a [`Forecast`], the game is a solitaire against chance. It is
//! searched exactly when few cells are left, and by its [`plans`] before that.

use super::forecast::Forecast;
use super::plans;
use crate::bingo::Rules;
use crate::bingo::lines::Lines;
use crate::grid::bits;

/// A whole 3×3 board. On larger ones, searching from 12 cells gains under 0.05 points.
const EXACT_CELLS: u32 = 9;
const MAX_MEMO: usize = 200_000;
/// Small enough that a cell's merit only settles ties of the exact search.
const TIE_BREAK: f64 = 1e-5;

/// All that the expert sees. The opponent's board is not in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Sight {
    pub marks: u64,
    /// The rounds that are complete.
    pub round: usize,
    /// The words of the pool that have not been called.
    pub uncalled: usize,
    /// The opponent's lines after the last round.
    pub their_lines: usize,
}

#[derive(Debug)]
pub(super) struct Expert {
    rules: Rules,
    lines: &'static Lines,
    calls_first: bool,
    forecast: Forecast,
}

/// Values by the sight, and by whether our call of the round is made.
pub(super) type Memo = rustc_hash::FxHashMap<(Sight, bool), f32>;

impl Expert {
    pub fn new(rules: Rules, pool: usize, calls_first: bool) -> Self {
        let lines = Lines::of(rules.size());
        Self { rules, lines, calls_first, forecast: Forecast::new(lines, pool, calls_first) }
    }

    /// `memo` may come from earlier moves and games: it saves work and changes no choice.
    pub fn choose(&self, sight: Sight, memo: &mut Memo) -> usize {
        let ours = self.lines.finished(sight.marks);
        let needed = self.rules.lines().saturating_sub(ours).max(1);
        let mut merits = plans::merits(self.lines, sight.marks, needed);
        let open = self.lines.full & !sight.marks;
        if open.count_ones() <= EXACT_CELLS {
            if memo.len() > MAX_MEMO {
                memo.clear();
            }
            bits(open).for_each(|cell| {
                merits[cell] =
                    merits[cell] * TIE_BREAK + f64::from(self.after_call(sight.called(1 << cell), memo));
            });
        }
        bits(open).max_by(|&a, &b| merits[a].total_cmp(&merits[b])).unwrap_or(0)
    }

    // The exact search goes round these four, in an order that depends on who calls first.

    fn our_turn(&self, sight: Sight, memo: &mut Memo) -> f32 {
        let key = (sight, false);
        if let Some(&value) = memo.get(&key) {
            return value;
        }
        let calls =
            bits(self.lines.full & !sight.marks).map(|cell| self.after_call(sight.called(1 << cell), memo));
        let value = calls.reduce(f32::max).unwrap_or_else(|| self.after_call(sight, memo));
        memo.insert(key, value);
        value
    }

    fn after_call(&self, sight: Sight, memo: &mut Memo) -> f32 {
        let key = (sight, true);
        if let Some(&value) = memo.get(&key) {
            return value;
        }
        let value = if self.calls_first { self.their_turn(sight, memo) } else { self.round_end(sight, memo) };
        memo.insert(key, value);
        value
    }

    fn their_turn(&self, sight: Sight, memo: &mut Memo) -> f32 {
        let mut next = |hit: u64| match self.calls_first {
            true => self.round_end(sight.called(hit), memo),
            false => self.our_turn(sight.called(hit), memo),
        };
        let open = self.lines.full & !sight.marks;
        let misses = sight.uncalled.saturating_sub(open.count_ones() as usize).max(usize::from(open == 0));
        let hits: f32 = bits(open).map(|cell| next(1 << cell)).sum();
        let missed = if misses == 0 { 0.0 } else { misses as f32 * next(0) };
        (hits + missed) / (misses as f32 + open.count_ones() as f32)
    }

    fn round_end(&self, sight: Sight, memo: &mut Memo) -> f32 {
        let ours = self.lines.finished(sight.marks);
        let spread = self.forecast.after(sight.round, sight.their_lines);
        let mut go_on = |their_lines: usize| {
            let sight = Sight { round: sight.round + 1, their_lines, ..sight };
            if self.calls_first { self.our_turn(sight, memo) } else { self.their_turn(sight, memo) }
        };
        let counts = spread.iter().enumerate().filter(|&(_, &chance)| chance > 0.0);
        counts
            .map(|(theirs, chance)| chance * self.rules.score(ours, theirs).unwrap_or_else(|| go_on(theirs)))
            .sum()
    }
}

impl Sight {
    fn called(self, hit: u64) -> Self {
        Self { marks: self.marks | hit, uncalled: self.uncalled.saturating_sub(1), ..self }
    }
}
