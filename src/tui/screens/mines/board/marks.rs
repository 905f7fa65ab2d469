//! What is drawn over the squares to explain them.

use rustc_hash::FxHashMap;

use crate::grid::Cell;
use crate::minesweeper::advice::Hint;
use crate::minesweeper::solver::proof::Proof;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mark {
    /// A number that a sentence is about.
    Evidence,
    Shaded,
    /// `is_new` in the sentence at hand, and not from an earlier one.
    Settled {
        is_mine: bool,
        is_supposed: bool,
        is_new: bool,
    },
    Guess,
    Pressed,
    /// The player's own.
    Question,
    /// Where a ghost has just clicked.
    Ghost,
}

impl Mark {
    pub const SAFE: Self = Self::Settled { is_mine: false, is_supposed: false, is_new: true };
}

pub(crate) type Marks = FxHashMap<Cell, Mark>;

pub(crate) fn of_hint(hint: &Hint) -> Marks {
    match *hint {
        Hint::Look(proof) => {
            let steps =
                if proof.uses_count() { &proof.steps[proof.steps.len() - 1..] } else { &proof.steps[..] };
            steps.iter().flat_map(|step| &step.numbers).map(|&number| (number, Mark::Evidence)).collect()
        }
        Hint::Proof(proof, place) => of_proof(proof, place),
        Hint::Guess { square, .. } => Marks::from_iter([(square, Mark::Guess)]),
        _ => Marks::default(),
    }
}

/// What the lines up to `place` have settled. Suppositions go once they are refuted.
pub(crate) fn of_proof(proof: &Proof, place: usize) -> Marks {
    let (current, _) = proof.line(place);
    let mut marks: Marks = current.shaded.iter().map(|&cell| (cell, Mark::Shaded)).collect();
    for (line, _) in
        proof.lines().take(place + 1).filter(|(line, _)| current.is_supposed || !line.is_supposed)
    {
        let mark = |is_mine| Mark::Settled {
            is_mine,
            is_supposed: line.is_supposed,
            is_new: std::ptr::eq(line, current),
        };
        marks.extend(line.safe.iter().map(|&cell| (cell, mark(false))));
        marks.extend(line.mines.iter().map(|&cell| (cell, mark(true))));
    }
    marks.extend(current.numbers.iter().map(|&number| (number, Mark::Evidence)));
    marks
}

/// The square to keep in view for line `place`.
pub(crate) fn focus(proof: &Proof, place: usize) -> Cell {
    let (line, _) = proof.line(place);
    let is_last = place + 1 >= proof.lines().count();
    match line.numbers.first() {
        Some(&number) if !is_last => number,
        _ => proof.square,
    }
}
