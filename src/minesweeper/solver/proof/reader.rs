//! Reads a board as a player does: around one square at a time, remembering what has been worked out.

use rustc_hash::FxHashMap;

use super::closure::{Closure, Reached};
use super::known::Known;
use super::pattern;
use super::refute::Refuter;
use super::step::{Insight, Rule, Step};
use crate::grid::Cell;
use crate::minesweeper::View;

/// How far from a square the numbers are looked at: first a glance, and then a search.
const REACHES: [usize; 2] = [3, 7];

/// It follows one game from its start.
pub(crate) struct Reader {
    /// The hidden squares that have been worked out, and whether each is a mine.
    memory: FxHashMap<Cell, bool>,
    mines: usize,
    hidden: usize,
    refuter: Refuter,
}

impl Reader {
    pub fn new(view: &View) -> Self {
        Self { memory: FxHashMap::default(), mines: 0, hidden: view.grid.area(), refuter: Refuter::new(view) }
    }

    /// Takes in squares that have just been opened.
    pub fn observe(&mut self, opened: &[Cell]) {
        self.hidden -= opened.len();
        opened.iter().for_each(|cell| _ = self.memory.remove(cell));
    }

    pub fn knows_mine(&self, cell: Cell) -> bool {
        self.memory.get(&cell) == Some(&true)
    }

    /// What it takes to see that the hidden `square` is a mine, or is safe, or `None` if nothing near it shows that.
    /// What has been seen on the way is remembered, and takes nothing the next time.
    pub fn read(&mut self, view: &View, square: Cell, is_mine: bool) -> Option<Insight> {
        if !self.memory.contains_key(&square) {
            let Some(steps) = self.steps_to(view, square) else { return self.chain(view, square, is_mine) };
            for step in &steps {
                step.safe.iter().for_each(|&cell| self.remember(cell, false));
                step.mines.iter().for_each(|&cell| self.remember(cell, true));
            }
            return (self.memory.get(&square) == Some(&is_mine)).then(|| Insight::of(&steps));
        }
        (self.memory[&square] == is_mine).then(|| Insight::unnamed(Rule::Single))
    }

    fn remember(&mut self, cell: Cell, is_mine: bool) {
        let is_new = self.memory.insert(cell, is_mine).is_none();
        self.mines += usize::from(is_new && is_mine);
    }

    fn steps_to(&self, view: &View, square: Cell) -> Option<Vec<Step>> {
        let mut known = Known::counted(view, &self.memory, self.hidden, self.mines);
        let is_enough = |&cell: &Cell| view.number(cell).is_some() && known.single(cell).is_some();
        let within = |reach| {
            let mut closure = Closure::new(known.clone().around(square, reach));
            matches!(closure.reach(&[square]), Reached::Square(_)).then(|| closure.steps_for(&[square]))
        };
        let lone = view.grid.neighbours(square).find(is_enough).map(|number| vec![vec![number]]);
        let sets = lone.or_else(|| REACHES.into_iter().find_map(within))?;
        Some(pattern::follow(&mut known, &sets))
    }

    fn chain(&mut self, view: &View, square: Cell, is_mine: bool) -> Option<Insight> {
        let known = Known::counted(view, &self.memory, self.hidden, self.mines);
        if !self.refuter.has_chain_nearby(&known, square, is_mine) {
            return None;
        }
        self.remember(square, is_mine);
        Some(Insight::unnamed(Rule::Chain))
    }
}
