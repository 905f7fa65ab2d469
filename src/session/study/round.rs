//! Some words that are asked one after another, with a board or without.

use super::answers::MixUp;
use super::game::Game;
use crate::bingo::quiz::Quiz;
use crate::bingo::{BySide, Side, WordId};
use crate::grid::{Cell, Offset};
use crate::store::Transaction;
use crate::study::question::Attempt;

pub(super) struct Round {
    /// In a game, a word's place here is its number on the boards.
    pub words: Vec<usize>,
    pub game: Option<Box<Game>>,
    /// The place of the word being asked. It is past the end when all have been.
    at: usize,
    pub attempt: Attempt,
    /// At any try of the open question.
    pub mix_up: Option<MixUp>,
    /// Its two words have just been compared.
    pub is_pair: bool,
}

impl Round {
    pub fn of_questions(words: Vec<usize>) -> Self {
        Self { words, game: None, at: 0, attempt: Attempt::default(), mix_up: None, is_pair: false }
    }

    pub fn of_pair(pair: [usize; 2]) -> Self {
        Self { is_pair: true, ..Self::of_questions(pair.into()) }
    }

    /// `last` is the word that was asked last, which should not open the game.
    pub fn of_game(words: Vec<usize>, game: Game, last: Option<usize>) -> Self {
        let avoided = words.iter().position(|&word| Some(word) == last).map(|place| place as WordId);
        let at = game.quiz.next_call(avoided).map_or(words.len(), |id| id as usize);
        Self { game: Some(Box::new(game)), at, ..Self::of_questions(words) }
    }

    pub fn quiz(&self) -> Option<&Quiz> {
        self.game.as_ref().map(|game| &game.quiz)
    }

    /// The finished lines on each board, or none without boards.
    pub fn lines(&self) -> BySide<usize> {
        self.quiz().map(Quiz::lines).unwrap_or_default()
    }

    /// `None` once every word has been answered.
    pub fn asked(&self) -> Option<usize> {
        self.words.get(self.at).copied()
    }

    /// Whether `word` is being asked, or will be.
    pub fn will_ask(&self, word: usize) -> bool {
        let Some(place) = self.words.iter().position(|&other| other == word) else { return false };
        self.quiz().map_or(place >= self.at, |quiz| quiz.is_open(place as WordId))
    }

    /// For a word that it will ask.
    pub fn ask_now(&mut self, word: usize) {
        let Some(place) = self.words.iter().position(|&other| other == word) else { return };
        if self.game.is_some() {
            self.at = place;
        } else {
            self.words.swap(self.at, place);
        }
    }

    /// The cell of the word being asked, on the player's board.
    pub fn cell(&self) -> Option<Cell> {
        self.quiz()?.board(Side::Player).find(self.at as WordId)
    }

    /// Takes the answer to the word being asked, and goes on to the next.
    pub fn answer(&mut self, is_right: bool, tx: &mut Transaction) {
        (self.attempt, self.mix_up) = (Attempt::default(), None);
        let Some(game) = &mut self.game else {
            self.at += 1;
            return;
        };
        game.call(self.at as WordId, is_right, tx);
        self.at = game.quiz.next_call(None).map_or(self.words.len(), |id| id as usize);
    }

    /// Asks the last call of the game again.
    pub fn take_back(&mut self, tx: &mut Transaction) {
        (self.attempt, self.mix_up) = (Attempt::default(), None);
        if let Some(id) = self.game.as_mut().and_then(|game| game.take_back(tx)) {
            self.at = id as usize;
        }
    }

    /// Whether `word` was the last call of a game whose result is still open.
    pub fn can_take_back(&self, word: usize) -> bool {
        let last = |game: &Game| game.quiz.calls().last().map(|&(id, _)| self.words[id as usize]);
        self.game.as_deref().is_some_and(|game| game.record.is_none() && last(game) == Some(word))
    }

    /// The player chooses a call until they have tried it.
    pub fn can_point(&self) -> bool {
        self.quiz().is_some_and(|quiz| quiz.turn() == Some(Side::Player)) && self.attempt.is_untouched()
    }

    /// Makes the word of an open cell the one that is asked.
    pub fn point(&mut self, cell: Cell) {
        if self.can_point()
            && let Some(id) = self.quiz().and_then(|quiz| quiz.word_at(cell))
        {
            self.at = id as usize;
        }
    }

    /// Points at the nearest open cell that lies that way, straight ahead if there is one.
    pub fn point_towards(&mut self, way: Offset) {
        let (Some(quiz), Some(from)) = (self.quiz(), self.cell()) else { return };
        let aside_and_ahead = |cell: Cell| {
            let down = cell.row as isize - from.row as isize;
            let right = cell.column as isize - from.column as isize;
            ((down * way.columns + right * way.rows).abs(), down * way.rows + right * way.columns)
        };
        let open = quiz.board(Side::Player).grid().cells().filter(|&cell| quiz.word_at(cell).is_some());
        let ahead = open.filter(|&cell| aside_and_ahead(cell).1 > 0);
        if let Some(cell) = ahead.min_by_key(|&cell| aside_and_ahead(cell)) {
            self.point(cell);
        }
    }
}
