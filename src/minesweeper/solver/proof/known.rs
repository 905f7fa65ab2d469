//! The squares that a proof has settled so far, and what one number or two add to them.

use rustc_hash::FxHashMap;

use super::step::{Line, Number, Reason};
use crate::grid::{Cell, MAX_SIDE};
use crate::minesweeper::View;

#[derive(Clone)]
pub(super) struct Known<'a> {
    pub view: &'a View,
    /// Hidden squares that need no proof, and whether each is a mine.
    given: &'a FxHashMap<Cell, bool>,
    settled: FxHashMap<Cell, bool>,
    pub unknown: usize,
    pub mines_left: isize,
    /// Only the numbers within `reach` of `centre` are in play.
    centre: Cell,
    reach: usize,
}

impl<'a> Known<'a> {
    pub fn new(view: &'a View, given: &'a FxHashMap<Cell, bool>) -> Self {
        let hidden = view.grid.cells().filter(|&cell| view.number(cell).is_none()).count();
        Self::counted(view, given, hidden, given.values().filter(|&&is_mine| is_mine).count())
    }

    /// For a caller that knows how many squares are `hidden`, and how many of those given are mines.
    pub fn counted(view: &'a View, given: &'a FxHashMap<Cell, bool>, hidden: usize, mines: usize) -> Self {
        Self {
            view,
            given,
            settled: FxHashMap::default(),
            unknown: hidden - given.len(),
            mines_left: view.mines() as isize - mines as isize,
            centre: Cell::default(),
            reach: MAX_SIDE,
        }
    }

    pub fn around(self, centre: Cell, reach: usize) -> Self {
        Self { centre, reach, ..self }
    }

    pub fn numbers_in_play(&self) -> impl Iterator<Item = Cell> {
        self.view.grid.within(self.centre, self.reach).filter(|&cell| self.is_in_play(cell))
    }

    pub fn is_settled(&self, cell: Cell) -> bool {
        self.settled.contains_key(&cell)
    }

    fn is_mine(&self, cell: Cell) -> bool {
        self.view.number(cell).is_none()
            && self.given.get(&cell).or_else(|| self.settled.get(&cell)) == Some(&true)
    }

    pub fn is_unknown(&self, cell: Cell) -> bool {
        self.view.number(cell).is_none() && !self.is_settled(cell) && !self.given.contains_key(&cell)
    }

    pub fn unknown_around(&self, cell: Cell) -> Vec<Cell> {
        self.view.grid.neighbours(cell).filter(|&other| self.is_unknown(other)).collect()
    }

    pub fn is_in_play(&self, cell: Cell) -> bool {
        self.view.number(cell).is_some()
            && cell.distance(self.centre) <= self.reach
            && self.view.grid.neighbours(cell).any(|other| self.is_unknown(other))
    }

    pub fn number(&self, cell: Cell) -> Number {
        let shown = self.view.number(cell).unwrap_or(0);
        let mines = self.view.grid.neighbours(cell).filter(|&other| self.is_mine(other)).count();
        Number { cell, shown, need: shown as i8 - mines as i8 }
    }

    pub fn settle(&mut self, cell: Cell, is_mine: bool) {
        if self.settled.insert(cell, is_mine).is_none() {
            self.unknown -= 1;
            self.mines_left -= isize::from(is_mine);
        }
    }

    pub fn learn(&mut self, line: &Line) {
        line.safe.iter().for_each(|&cell| self.settle(cell, false));
        line.mines.iter().for_each(|&cell| self.settle(cell, true));
    }

    pub fn single(&self, cell: Cell) -> Option<Line> {
        let (number, squares) = (self.number(cell), self.unknown_around(cell));
        let reason = match number.need {
            _ if squares.is_empty() => return None,
            0 => Reason::Filled(number),
            need if need == squares.len() as i8 => Reason::NoRoom(number),
            _ => return None,
        };
        Some(Line::new(reason, &[cell]).settling(squares, number.need > 0))
    }

    pub fn pair(&self, first: Cell, second: Cell) -> Option<Line> {
        let [one, other] = [first, second].map(|cell| self.unknown_around(cell));
        let (shared, only_first): (Vec<Cell>, Vec<Cell>) =
            one.iter().partition(|square| other.contains(square));
        let only_second: Vec<Cell> = other.into_iter().filter(|square| !shared.contains(square)).collect();
        if shared.is_empty() || only_first.len() + only_second.len() == 0 {
            return None;
        }
        let [first, second] = [first, second].map(|cell| self.number(cell));
        let (reason, mines, safe) = match first.need - second.need {
            more if more == only_first.len() as i8 => (Reason::Pair(first, second), only_first, only_second),
            more if -more == only_second.len() as i8 => {
                (Reason::Pair(second, first), only_second, only_first)
            }
            _ => return None,
        };
        Some(Line { shaded: shared, mines, safe, ..Line::new(reason, &[first.cell, second.cell]) })
    }

    /// What up to two numbers settle.
    pub fn deduce(&self, numbers: &[Cell]) -> Option<Line> {
        let together = if let &[first, second] = numbers { self.pair(first, second) } else { None };
        together.or_else(|| numbers.iter().find_map(|&number| self.single(number)))
    }

    /// Tells how `numbers` go wrong if `square` is not what it is.
    pub fn suppose(mut self, numbers: &[Cell], square: Cell, is_mine: bool) -> Vec<Line> {
        let pairs: Vec<(Cell, Cell)> = numbers
            .iter()
            .flat_map(|&first| numbers.iter().map(move |&second| (first, second)))
            .filter(|(first, second)| first != second && first.distance(*second) <= 2)
            .collect();
        let mut lines = Vec::new();
        let mut next =
            Some(Line::new(Reason::Suppose { is_mine: !is_mine }, numbers).settling(vec![square], !is_mine));
        let mut end = None;
        while end.is_none()
            && let Some(line) = next
        {
            self.learn(&line);
            lines.push(Line { is_supposed: true, ..line });
            end = numbers.iter().find_map(|&number| self.broken(number));
            next = numbers.iter().find_map(|&number| self.single(number));
            if end.is_none() && next.is_none() {
                end = pairs.iter().find_map(|&(first, second)| self.clash(first, second));
                next = pairs.iter().find_map(|&(first, second)| self.pair(first, second));
            }
        }
        lines.push(Line { is_supposed: true, ..end.unwrap_or_else(|| Line::new(Reason::NoWay, numbers)) });
        lines.push(Line::new(Reason::Refuted, numbers).settling(vec![square], is_mine));
        lines
    }

    fn broken(&self, cell: Cell) -> Option<Line> {
        let number = self.number(cell);
        let reason = match number.need {
            ..0 => Reason::TooMany(number),
            need if need > self.unknown_around(cell).len() as i8 => Reason::TooFew(number),
            _ => return None,
        };
        Some(Line::new(reason, &[cell]))
    }

    fn clash(&self, first: Cell, second: Cell) -> Option<Line> {
        let (shaded, own): (Vec<Cell>, Vec<Cell>) =
            self.unknown_around(first).into_iter().partition(|square| square.distance(second) == 1);
        let [more, less] = [first, second].map(|cell| self.number(cell));
        (more.need - less.need > own.len() as i8)
            .then(|| Line { shaded, ..Line::new(Reason::Clash(more, less), &[first, second]) })
    }
}
