//! ZiNi: the clicks of a short way through a board, with flags and chords, for one who knows its mines.
//!
//! It is the greedy kind that replay viewers show: always the chord that saves most, and else the next lone click.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::moves::{Act, Move};
use super::{Field, Game, Units};
use crate::grid::Cell;

struct Way<'a> {
    field: &'a Field,
    units: Units,
    game: Game,
    clicks: usize,
    /// What a chord saves, with its column and row: ties go to the left. An entry may be out of date.
    chords: BinaryHeap<(isize, Reverse<(usize, usize)>)>,
}

pub(crate) fn zini(field: &Field) -> usize {
    let game = Game::with_field(field.clone());
    let mut way = Way { field, units: field.units(), game, clicks: 0, chords: BinaryHeap::new() };
    field.grid.cells().for_each(|cell| way.weigh(cell));
    let rows = |column| (0..field.height()).map(move |row| Cell::new(row, column));
    for cell in (0..field.width()).flat_map(rows) {
        while let Some(number) = way.best_chord() {
            way.chord(number);
        }
        if way.units.of(cell).is_some() {
            way.click(Act::Open, cell);
        }
    }
    way.clicks
}

impl Way<'_> {
    /// The clicks that a chord on `cell` would save, after paying for itself, its flags and its opening.
    fn premium(&self, cell: Cell) -> isize {
        let (mut units, mut cost) = (Vec::new(), 1 + isize::from(self.game.can_open(cell)));
        for square in self.field.grid.within(cell, 1).filter(|&square| self.game.can_open(square)) {
            cost += isize::from(self.field.is_mine(square));
            units.extend(self.units.of(square).filter(|unit| !units.contains(unit)));
        }
        units.len() as isize - cost
    }

    fn weigh(&mut self, cell: Cell) {
        if self.field.is_mine(cell) || self.field.number(cell) == 0 {
            return;
        }
        let premium = self.premium(cell);
        if premium >= 0 {
            self.chords.push((premium, Reverse((cell.column, cell.row))));
        }
    }

    fn best_chord(&mut self) -> Option<Cell> {
        loop {
            let (premium, Reverse((column, row))) = self.chords.pop()?;
            if premium == self.premium(Cell::new(row, column)) {
                return Some(Cell::new(row, column));
            }
        }
    }

    fn chord(&mut self, number: Cell) {
        self.click(Act::Open, number);
        for square in self.field.grid.neighbours(number) {
            if self.field.is_mine(square) && !self.game.is_flagged(square) {
                self.click(Act::Flag, square);
            }
        }
        self.click(Act::Chord, number);
    }

    /// A click that would change nothing is not made.
    fn click(&mut self, act: Act, cell: Cell) {
        let opened = self.game.opened().len();
        if !self.game.make(Move { act, cell, millis: 0 }) {
            return;
        }
        self.clicks += 1;
        let changed = [&self.game.opened()[opened..], &[cell]].concat();
        for near in changed.into_iter().flat_map(|cell| self.field.grid.within(cell, 1)) {
            self.weigh(near);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::minesweeper::Preset;

    #[test]
    fn a_flag_and_a_chord_are_taken_where_they_save_clicks() {
        let field = |width, height, mine| Field::with_mines(width, height, &[mine]).unwrap();
        let ring = field(3, 3, Cell::new(1, 1));
        assert_eq!((ring.three_bv(), zini(&ring)), (8, 5));
        assert_eq!(zini(&field(5, 5, Cell::new(0, 0))), 1);
        assert_eq!(zini(&field(7, 1, Cell::new(0, 3))), 2);
    }

    #[test]
    fn it_is_never_above_the_three_bv() {
        for seed in 0..50 {
            let field = Field::generate(Preset::Expert.into(), None, seed).unwrap();
            assert!((field.three_bv() / 2..=field.three_bv()).contains(&zini(&field)), "{seed}");
        }
    }
}
