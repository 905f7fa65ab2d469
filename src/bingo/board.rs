use super::face::{Face, Mark};
use super::lines::{Lines, MAX_CELLS};
use crate::grid::{Cell, Grid, bits};
use crate::seed::Rng;

/// A word's number. The pool has the lowest numbers; the rest of the list follows.
pub(crate) type WordId = u32;

const PLACES: usize = 128;
const NOWHERE: u8 = u8::MAX;

/// One side's board and its marks.
#[derive(Clone, Debug)]
pub struct Board {
    pub(crate) lines: &'static Lines,
    words: [WordId; MAX_CELLS],
    /// By a word's lowest bits, one cell whose word has those bits. The arena looks words up at every call.
    places: [u8; PLACES],
    pub(crate) marks: u64,
}

impl Board {
    pub(super) fn deal(size: usize, pool: usize, rng: &mut Rng) -> Self {
        let mut words = [0; MAX_CELLS];
        rng.deal(pool, &mut words[..size * size]);
        let mut board = Self { lines: Lines::of(size), words, places: [NOWHERE; PLACES], marks: 0 };
        board.note_places();
        board
    }

    pub(super) fn cleared(&self) -> Self {
        Self { marks: 0, ..self.clone() }
    }

    fn note_places(&mut self) {
        for index in 0..self.grid().area() {
            self.places[self.words[index] as usize % PLACES] = index as u8;
        }
    }

    pub(crate) fn grid(&self) -> Grid {
        Grid::square(self.lines.size)
    }

    /// The words in reading order.
    pub(crate) fn words(&self) -> &[WordId] {
        &self.words[..self.grid().area()]
    }

    pub(crate) fn word(&self, cell: Cell) -> Option<WordId> {
        self.grid().checked_index(cell).map(|index| self.words[index])
    }

    pub(crate) fn find(&self, word: WordId) -> Option<Cell> {
        bits(self.bit_of(word)).next().map(|index| self.grid().cell(index))
    }

    /// The bit of the cell that holds `word`, or 0.
    pub(super) fn bit_of(&self, word: WordId) -> u64 {
        let place = usize::from(self.places[word as usize % PLACES]);
        match self.words.get(place) {
            None => 0,
            Some(&held) if held == word => 1 << place,
            Some(_) => self.words().iter().position(|&held| held == word).map_or(0, |index| 1 << index),
        }
    }

    pub(crate) fn mark(&mut self, word: WordId) {
        self.marks |= self.bit_of(word);
    }

    pub(super) fn exchange(&mut self, words: [WordId; 2]) {
        let places = words.map(|word| bits(self.bit_of(word) & !self.marks).next());
        if let [Some(first), Some(second)] = places {
            self.words.swap(first, second);
            self.note_places();
        }
    }

    pub(crate) fn face<T>(&self, content: impl Fn(WordId) -> T) -> Face<T> {
        let mark = |cell| match (self.is_in_line(cell), self.is_marked(cell)) {
            (true, _) => Mark::InLine,
            (_, true) => Mark::Marked,
            _ => Mark::Open,
        };
        let cells =
            self.words().iter().zip(self.grid().cells()).map(|(&word, cell)| (content(word), mark(cell)));
        Face { grid: self.grid(), cells: cells.collect(), lines: self.lines() }
    }

    /// Whether `cell` is marked.
    pub fn is_marked(&self, cell: Cell) -> bool {
        self.grid().checked_index(cell).is_some_and(|index| self.marks >> index & 1 == 1)
    }

    /// Whether `cell` is part of a finished line.
    pub fn is_in_line(&self, cell: Cell) -> bool {
        let is_finished_through = |index: usize, line: u64| line >> index & 1 == 1 && line & !self.marks == 0;
        let index = self.grid().checked_index(cell);
        index.is_some_and(|index| self.lines.masks().iter().any(|&line| is_finished_through(index, line)))
    }

    /// The cells that are not marked, in reading order.
    pub fn unmarked(&self) -> impl Iterator<Item = Cell> + use<> {
        let grid = self.grid();
        bits(self.open_cells()).map(move |index| grid.cell(index))
    }

    pub(crate) fn open_cells(&self) -> u64 {
        self.lines.full & !self.marks
    }

    /// The number of finished rows, columns and diagonals.
    pub fn lines(&self) -> usize {
        self.lines.finished(self.marks)
    }
}
