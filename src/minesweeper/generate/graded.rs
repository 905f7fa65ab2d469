//! Searches for a board of some difficulty.

use super::{NoGuess, uniform};
use crate::grid::Cell;
use crate::minesweeper::Field;
use crate::minesweeper::difficulty::{self, Difficulty, Effort};

/// Layouts are drawn afresh until this many squares have been laid out: 500 tries on a beginner board.
const RETRY_SQUARES: usize = 40_000;
/// A search that has gained nothing for so many moves starts again.
const PATIENCE: usize = 1500;
/// Places where a pair is needed are the ones that a small change turns into stalls.
const PAIRS_THAT_COUNT: usize = 4;

impl NoGuess<'_> {
    pub(super) fn graded(&mut self, wanted: Difficulty) -> Option<Field> {
        let limit = self.work_limit();
        let mut best: Option<(Field, Effort)> = None;
        for _ in 0..RETRY_SQUARES / self.config.grid.area() {
            let field = uniform(self.config, &self.clear, &mut self.rng);
            match self.effort(&field, wanted) {
                Some(effort) if effort.difficulty() == wanted => return Some(field),
                Some(effort) if best.as_ref().is_none_or(|best| merit(effort) > merit(best.1)) => {
                    best = Some((field, effort))
                }
                _ => {}
            }
        }
        while self.may_work(limit) {
            let field = best.take().map(|(field, _)| field).or_else(|| self.repair())?;
            if let Some(found) = self.climb(field, wanted, limit) {
                return Some(found);
            }
        }
        None
    }

    fn effort(&mut self, field: &Field, most: Difficulty) -> Option<Effort> {
        difficulty::effort(&mut self.solver, self.config, field, self.start, most)
    }

    /// Moves one mine at a time, and keeps each move that leaves the board solvable and no easier.
    fn climb(&mut self, mut field: Field, wanted: Difficulty, limit: usize) -> Option<Field> {
        let mut effort = self.effort(&field, wanted)?;
        let mut mines: Vec<Cell> = field.mines().collect();
        let mut fruitless = 0;
        while effort.difficulty() != wanted {
            if fruitless > PATIENCE || mines.is_empty() || !self.may_work(limit) {
                return None;
            }
            fruitless += 1;
            let place = self.rng.below(mines.len());
            let Some(to) = self.new_place(&field, &mines) else { continue };
            let moved = [mines[place], to];
            moved.into_iter().for_each(|cell| field.toggle(cell));
            let Some(next) = self.effort(&field, wanted).filter(|&next| merit(next) >= merit(effort)) else {
                moved.into_iter().for_each(|cell| field.toggle(cell));
                continue;
            };
            if merit(next) > merit(effort) {
                fruitless = 0;
            }
            (effort, mines[place]) = (next, to);
        }
        Some(field)
    }

    /// Close to another mine, as it is among mines that the logic gets hard.
    fn new_place(&mut self, field: &Field, mines: &[Cell]) -> Option<Cell> {
        let near: Vec<Cell> = self.config.grid.within(self.rng.pick(mines)?, 3).collect();
        self.rng.pick(&near).filter(|cell| !field.is_mine(*cell) && !self.clear.contains(cell))
    }
}

fn merit(effort: Effort) -> (usize, usize) {
    (effort.stalls, if effort.stalls == 0 { effort.pairs.min(PAIRS_THAT_COUNT) } else { 0 })
}
