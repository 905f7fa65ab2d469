//! Some words that are asked one after another, with a board or without.

use super::view::Retry;
use crate::bingo::quiz::Quiz;
use crate::bingo::{Side, WordId};
use crate::grid::{Cell, Offset};

/// What has happened to the question so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Attempt {
    pub retry: Option<Retry>,
    pub was_near: bool,
    pub is_hinted: bool,
}

pub(super) struct Round {
    /// In a game, a word's place here is its number on the boards.
    pub words: Vec<usize>,
    pub quiz: Option<Box<Quiz>>,
    /// The place of the word being asked. It is past the end when all have been.
    pub at: usize,
    pub attempt: Attempt,
}

impl Round {
    /// `last` is the word that was asked last, which should not open a game.
    pub fn new(words: Vec<usize>, quiz: Option<Quiz>, last: Option<usize>) -> Self {
        let avoided = words.iter().position(|&word| Some(word) == last).map(|place| place as WordId);
        let at =
            quiz.as_ref().map_or(0, |quiz| quiz.next_call(avoided).map_or(words.len(), |id| id as usize));
        Self { words, quiz: quiz.map(Box::new), at, attempt: Attempt::default() }
    }

    pub fn asked(&self) -> Option<usize> {
        self.words.get(self.at).copied()
    }

    pub fn cell(&self) -> Option<Cell> {
        self.quiz.as_deref()?.board(Side::Player).find(self.at as WordId)
    }

    pub fn answer(&mut self, is_right: bool) {
        self.attempt = Attempt::default();
        let Some(quiz) = &mut self.quiz else {
            self.at += 1;
            return;
        };
        quiz.call(self.at as WordId, is_right);
        self.at = quiz.next_call(None).map_or(self.words.len(), |id| id as usize);
    }

    /// The player chooses a call until they have tried it.
    pub fn can_point(&self) -> bool {
        let is_players = self.quiz.as_deref().is_some_and(|quiz| quiz.turn() == Some(Side::Player));
        is_players && self.attempt.retry.is_none() && !self.attempt.is_hinted
    }

    pub fn point(&mut self, cell: Cell) {
        if let Some(id) =
            self.quiz.as_deref().and_then(|quiz| quiz.word_at(cell)).filter(|_| self.can_point())
        {
            self.at = id as usize;
        }
    }

    /// Moves to the nearest open cell that lies that way, straight ahead if there is one.
    pub fn step(&mut self, step: Offset) {
        let (Some(quiz), Some(from)) = (&self.quiz, self.cell()) else { return };
        let offsets = |cell: Cell| {
            let (down, right) =
                (cell.row as isize - from.row as isize, cell.column as isize - from.column as isize);
            ((down * step.columns + right * step.rows).abs(), down * step.rows + right * step.columns)
        };
        let open = quiz.board(Side::Player).grid().cells().filter(|&cell| quiz.word_at(cell).is_some());
        if let Some(cell) = open.filter(|&cell| offsets(cell).1 > 0).min_by_key(|&cell| offsets(cell)) {
            self.point(cell);
        }
    }
}
