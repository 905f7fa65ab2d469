//! The Bingo of a day's study, in which every call is a question to the player.

use super::strategy::choose_in_quiz;
use super::{Board, BySide, Face, Level, Mark, Outcome, Side, WordId};
use crate::grid::{Cell, bits};
use crate::seed::{self, Rng, Stream};

#[derive(Clone, Debug)]
pub(crate) struct Quiz {
    /// Both hold the words from 0 to n² − 1.
    boards: BySide<Board>,
    /// Each word called, and whether the player knew it. The player calls first.
    calls: Vec<(WordId, bool)>,
    level: Level,
    seed: u64,
}

impl Quiz {
    pub fn deal(size: usize, level: Level, seed: u64) -> Self {
        let mut rng = Rng::new(seed, Stream::Boards);
        Self {
            boards: BySide::new(|_| Board::deal(size, size * size, &mut rng)),
            calls: Vec::new(),
            level,
            seed,
        }
    }

    pub fn calls(&self) -> &[(WordId, bool)] {
        &self.calls
    }

    pub fn board(&self, side: Side) -> &Board {
        &self.boards[side]
    }

    pub fn turn(&self) -> Option<Side> {
        let is_over = self.calls.len() == self.boards.player.words().len();
        (!is_over).then(|| caller(self.calls.len()))
    }

    pub fn is_open(&self, word: WordId) -> bool {
        self.boards.player.find(word).is_some() && self.calls.iter().all(|&(called, _)| called != word)
    }

    fn open_cells(&self, side: Side) -> u64 {
        let board = &self.boards[side];
        self.calls.iter().fold(board.lines.full, |open, &(word, _)| open & !board.bit_of(word))
    }

    /// The word that the side to move would call. For the player it is a suggestion, and not `avoided` if there
    /// is another.
    pub fn next_call(&self, avoided: Option<WordId>) -> Option<WordId> {
        let side = self.turn()?;
        let (board, open) = (&self.boards[side], self.open_cells(side));
        let mut rng = Rng::new(seed::nth(self.seed, self.calls.len() as u64), Stream::SecondCaller);
        if side == Side::Computer {
            return Some(board.words()[choose_in_quiz(self.level, board.lines, board.marks, open, &mut rng)]);
        }
        let others = open & !avoided.map_or(0, |word| board.bit_of(word));
        let wanted = if others == 0 { open } else { others };
        Some(board.words()[choose_in_quiz(Level::Expert, board.lines, board.marks, wanted, &mut rng)])
    }

    /// Takes the player's answer to `word`, which must be open.
    pub fn call(&mut self, word: WordId, is_known: bool) {
        if is_known {
            self.boards.player.mark(word);
        }
        if !is_known || caller(self.calls.len()) == Side::Computer {
            self.boards.computer.mark(word);
        }
        self.calls.push((word, is_known));
    }

    /// Makes the last answer right.
    pub fn overrule(&mut self) {
        if let Some(word) = self.take_back() {
            self.call(word, true);
        }
    }

    /// Opens the last call again, and gives its word.
    pub fn take_back(&mut self) -> Option<WordId> {
        let mut calls = std::mem::take(&mut self.calls);
        let last = calls.pop().map(|(word, _)| word);
        self.boards = BySide::new(|side| self.boards[side].cleared());
        calls.into_iter().for_each(|(word, is_known)| self.call(word, is_known));
        last
    }

    pub fn lines(&self) -> BySide<usize> {
        BySide::new(|side| self.boards[side].lines())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.turn().is_none().then(|| Outcome::of(self.lines()))
    }

    /// The open word at `cell` of the player's board.
    pub fn word_at(&self, cell: Cell) -> Option<WordId> {
        self.boards.player.word(cell).filter(|&word| self.is_open(word))
    }

    pub fn face<T>(&self, side: Side, content: impl Fn(WordId) -> T) -> Face<T> {
        let board = &self.boards[side];
        let mut face = board.face(content);
        for index in bits(board.open_cells() & !self.open_cells(side)) {
            face.cells[index].1 = Mark::Lost;
        }
        face
    }
}

fn caller(calls: usize) -> Side {
    if calls.is_multiple_of(2) { Side::Player } else { Side::Computer }
}
