//! Perfect play when few layouts are left: list them all, and search every way to go on.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::Spot;
use super::facts::{Facts, Kind};
use super::problem::{Constraint, Problem};
use crate::grid::bits;
use crate::seed::mix;

/// A layout is a `u64` with one bit for each unknown square.
pub(super) const MAX_SQUARES: usize = 64;
/// The work that one search may take, counted in layouts looked at.
const MAX_WORK: usize = 4_000_000;

/// The square that wins in the most layouts, and their share, or `None` if the work limit comes first.
/// `spots` are all the unknown squares, with those of one number close together.
pub(super) fn best_move(facts: &Facts, problem: &Problem, spots: &[Spot]) -> Option<(Spot, f64)> {
    let (mut search, layouts) = list(facts, problem, spots)?;
    let (wins, square) = search.guess(layouts, all(spots), 0)?;
    Some((spots[square], wins as f64 / layouts.len as f64))
}

/// The share of the layouts that best play wins, where some squares are proved safe and not yet open.
pub(super) fn win_chance(facts: &Facts, problem: &Problem, unknown: &[Spot]) -> Option<f64> {
    let is_telling = |&spot: &Spot| facts.kind(spot) == Kind::Safe && facts.unknown_count(spot) > 0;
    let safe: Vec<Spot> = facts.spots().filter(is_telling).collect();
    let spots = [&safe, unknown].concat();
    if spots.len() > MAX_SQUARES {
        return None;
    }
    let mut problem = problem.clone();
    problem.constraints.extend(safe.iter().map(|&spot| Constraint::new([spot], 0)));
    let (mut search, layouts) = list(facts, &problem, &spots)?;
    Some(search.wins(layouts, all(&spots), 0)? as f64 / layouts.len as f64)
}

fn all(spots: &[Spot]) -> u64 {
    u64::MAX >> (MAX_SQUARES - spots.len())
}

/// A search, with every layout on its stack.
fn list(facts: &Facts, problem: &Problem, spots: &[Spot]) -> Option<(Search, Set)> {
    let bit = |spot: Spot| spots.iter().position(|&other| other == spot).map_or(0, |index| 1 << index);
    let mask = |members: &mut dyn Iterator<Item = Spot>| members.fold(0, |mask, spot| mask | bit(spot));
    let rules =
        problem.constraints.iter().map(|rule| (mask(&mut rule.spots().iter().copied()), rule.need as u32));
    let rules: Vec<(u64, u32)> = rules.chain([(all(spots), problem.mines as u32)]).collect();
    let rules_at = |index: usize| rules.iter().copied().filter(|(mask, _)| mask >> index & 1 == 1).collect();
    let mut lister =
        Lister { rules_at: (0..spots.len()).map(rules_at).collect(), layouts: Vec::new(), budget: MAX_WORK };
    lister.list(0, 0)?;
    let around = spots.iter().map(|&spot| mask(&mut facts.unknown_around(spot))).collect();
    let layouts = Set { start: 0, len: lister.layouts.len() };
    Some((
        Search { around, stack: lister.layouts, known: FxHashMap::default(), budget: lister.budget },
        layouts,
    ))
}

struct Lister {
    rules_at: Vec<Vec<(u64, u32)>>,
    layouts: Vec<u64>,
    budget: usize,
}

impl Lister {
    fn list(&mut self, index: usize, mines: u64) -> Option<()> {
        self.budget = self.budget.checked_sub(4)?;
        if index == self.rules_at.len() {
            self.layouts.push(mines);
            return Some(());
        }
        for mines in [mines, mines | 1 << index] {
            let fits = |&(mask, need): &(u64, u32)| {
                let placed = (mask & mines).count_ones();
                placed <= need && placed + (mask >> index >> 1).count_ones() >= need
            };
            if self.rules_at[index].iter().all(fits) {
                self.list(index + 1, mines)?;
            }
        }
        Some(())
    }
}

/// The layouts that still fit, as a stretch of the stack.
#[derive(Clone, Copy, Default)]
struct Set {
    start: usize,
    len: usize,
}

#[derive(Clone, Copy)]
enum Known {
    Exactly(usize),
    AtMost(usize),
}

struct Search {
    around: Vec<u64>,
    stack: Vec<u64>,
    known: FxHashMap<u64, Known>,
    budget: usize,
}

impl Search {
    fn layouts(&self, set: Set) -> &[u64] {
        &self.stack[set.start..set.start + set.len]
    }

    /// Whether `square`, when it is safe, does not always show the same number.
    fn tells(&self, set: Set, square: usize) -> bool {
        let safe = self.layouts(set).iter().filter(|&layout| layout >> square & 1 == 0);
        let mut numbers = safe.map(|layout| (layout & self.around[square]).count_ones());
        numbers.next().is_some_and(|first| numbers.any(|number| number != first))
    }

    /// The layouts of `set` that best play wins. A result of at most `to_beat` is only an upper bound.
    fn wins(&mut self, set: Set, mut hidden: u64, to_beat: usize) -> Option<usize> {
        if set.len <= 1.max(to_beat) {
            return Some(set.len);
        }
        self.budget = self.budget.checked_sub(set.len + 8)?;
        let (mut some, mut every, mut key) = (0, u64::MAX, 0u64);
        for &layout in self.layouts(set) {
            (some, every, key) = (some | layout, every & layout, key.wrapping_add(mix(layout)));
        }
        match self.known.get(&key) {
            Some(&Known::Exactly(wins)) => return Some(wins),
            Some(&Known::AtMost(bound)) if bound <= to_beat => return Some(bound),
            _ => {}
        }
        let uncertain = some & !every;
        let free = bits(hidden & !some).find(|&square| {
            hidden &= !(1 << square);
            self.around[square] & uncertain != 0 && self.tells(set, square)
        });
        let wins = match free {
            Some(square) => self.open(set, square, hidden, to_beat)?,
            None => self.guess(set, uncertain, to_beat)?.0,
        };
        self.known.insert(key, if wins > to_beat { Known::Exactly(wins) } else { Known::AtMost(wins) });
        Some(wins)
    }

    /// The best guess among `uncertain`, and its wins as in [`Self::wins`].
    fn guess(&mut self, set: Set, uncertain: u64, to_beat: usize) -> Option<(usize, usize)> {
        self.budget = self.budget.checked_sub(set.len * uncertain.count_ones() as usize / 8)?;
        let mut squares = [(Reverse(0), 0); MAX_SQUARES];
        let squares = &mut squares[..uncertain.count_ones() as usize];
        for (entry, square) in squares.iter_mut().zip(bits(uncertain)) {
            let mined: u64 = self.layouts(set).iter().map(|layout| layout >> square & 1).sum();
            *entry = (Reverse(set.len as u32 - mined as u32), square as u8);
        }
        squares.sort_unstable();
        // With nothing more to learn, one layout is won whatever is opened.
        let mut best = (1, usize::from(squares[0].1));
        for &(Reverse(safe), square) in &*squares {
            let (bar, square) = (best.0.max(to_beat), usize::from(square));
            if safe as usize <= bar {
                return Some((best.0.max(safe as usize), best.1));
            }
            // A square that tells nothing is never a better guess than one that does.
            let wins = if self.tells(set, square) { self.open(set, square, uncertain, bar)? } else { 0 };
            best = if wins > best.0 { (wins, square) } else { best };
        }
        Some(best)
    }

    /// The wins after opening `square`, as in [`Self::wins`].
    fn open(&mut self, set: Set, square: usize, hidden: u64, to_beat: usize) -> Option<usize> {
        self.budget = self.budget.checked_sub(set.len)?;
        let base = self.stack.len();
        let outcomes = self.split(set, square);
        let mut bound = self.stack.len() - base;
        for outcome in outcomes.into_iter().filter(|outcome| outcome.len > 1) {
            if bound <= to_beat {
                break;
            }
            let others = bound - outcome.len;
            bound = others + self.wins(outcome, hidden & !(1 << square), to_beat.saturating_sub(others))?;
        }
        self.stack.truncate(base);
        Some(bound)
    }

    /// Copies the layouts where `square` is safe to the top of the stack, sorted by its number.
    fn split(&mut self, set: Set, square: usize) -> [Set; 9] {
        const MINED: usize = 9;
        let around = self.around[square];
        let number = |layout: u64| {
            if layout >> square & 1 == 1 { MINED } else { (layout & around).count_ones() as usize }
        };
        let mut outcomes = [Set::default(); 10];
        for &layout in self.layouts(set) {
            outcomes[number(layout)].len += 1;
        }
        let mut top = self.stack.len();
        for outcome in &mut outcomes {
            (outcome.start, top) = (top, top + std::mem::take(&mut outcome.len));
        }
        self.stack.resize(top, 0);
        for index in set.start..set.start + set.len {
            let outcome = &mut outcomes[number(self.stack[index])];
            self.stack[outcome.start + outcome.len] = self.stack[index];
            outcome.len += 1;
        }
        self.stack.truncate(outcomes[MINED].start);
        let mut safe: [Set; 9] = std::array::from_fn(|number| outcomes[number]);
        safe.sort_unstable_by_key(|outcome| (Reverse(outcome.len), outcome.start));
        safe
    }
}
