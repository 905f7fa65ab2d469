use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::strategy::Computer;
use super::{Error, Game, Level, Rules, Side, Word, WordId};
use crate::grid::Cell;
use crate::seed::{Rng, Stream};
use crate::vocabulary::grade::Index;
use crate::vocabulary::{fold, hangul};

/// Why an entry is not a call.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rejection {
    /// Nothing was typed. It never loses the turn.
    Empty,
    /// The game is over, or the computer is to call.
    OutOfTurn,
    /// The entry is no term of the list. It holds the closest unmarked term, if one is close.
    Unknown(Option<String>),
    /// The term is in the list, and not on the player's board.
    NotOnBoard,
    /// The term has been called.
    AlreadyCalled,
}

/// A game between a person and the computer, with words on its boards.
#[derive(Debug)]
pub struct Match {
    /// The pool, and then the rest of the list. A word's place here is its number in the game.
    words: Vec<Word>,
    /// Made at the first entry, so that a long list does not hold up the first frame.
    by_term: OnceLock<FxHashMap<String, WordId>>,
    by_form: OnceLock<Index>,
    game: Game,
    computer: Computer,
    level: Level,
    seed: u64,
}

/// Moves a uniform pool of `pool` words to the front.
pub(crate) fn draw_pool<T>(words: &mut [T], pool: usize, seed: u64) {
    let mut rng = Rng::new(seed, Stream::Pool);
    for place in 0..pool {
        words.swap(place, place + rng.below(words.len() - place));
    }
}

impl Match {
    /// Draws a pool from `words` and deals both boards. Of words with the same term, the first is kept.
    ///
    /// # Errors
    /// If the words cannot fill a board.
    pub fn new(mut words: Vec<Word>, rules: Rules, level: Level, seed: u64) -> Result<Self, Error> {
        let mut seen = rustc_hash::FxHashSet::default();
        words.retain(|word| seen.insert(fold(word.term())));
        let pool = rules.pool_size(words.len())?;
        draw_pool(&mut words, pool, seed);
        Self::from_front(words, rules, level, seed)
    }

    /// Deals from the front of `words`, whose terms all differ.
    pub(crate) fn from_front(words: Vec<Word>, rules: Rules, level: Level, seed: u64) -> Result<Self, Error> {
        let game = Game::deal(rules, rules.pool_size(words.len())?, seed);
        let computer = Computer::new(level, Side::Computer, rules, game.pool(), seed);
        Ok(Self { words, by_term: OnceLock::new(), by_form: OnceLock::new(), game, computer, level, seed })
    }

    /// The boards, the turn and the result.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The word in `cell` of the board of `side`.
    pub fn word_at(&self, side: Side, cell: Cell) -> Option<&Word> {
        self.game.board(side).word(cell).map(|id| self.word(id))
    }

    /// Calls the word that the player typed. Hangul is also read as the English keys that typed it.
    ///
    /// # Errors
    /// If the entry is not a call. Under strict rules, a wrong entry also loses the turn.
    pub fn enter(&mut self, text: &str) -> Result<&Word, Rejection> {
        let judged = self.judge(text);
        match &judged {
            Ok(id) => self.game.call(Some(*id)),
            Err(rejection) if self.loses_turn(rejection) => self.game.call(None),
            Err(_) => {}
        }
        judged.map(|id| self.word(id))
    }

    /// Lets the computer call, if it is its turn.
    pub fn computer_call(&mut self) -> Option<&Word> {
        let id = self.computer_choice()?;
        self.game.call(Some(id));
        Some(self.word(id))
    }

    /// The word that the computer calls now. Ask once a turn, as asking draws random numbers.
    pub(crate) fn computer_choice(&mut self) -> Option<WordId> {
        (self.game.turn() == Some(Side::Computer)).then(|| self.computer.choose(&self.game))
    }

    pub(crate) fn game_mut(&mut self) -> &mut Game {
        &mut self.game
    }

    pub(crate) fn words(&self) -> &[Word] {
        &self.words
    }

    pub(crate) fn word(&self, id: WordId) -> &Word {
        &self.words[id as usize]
    }

    pub(crate) fn level(&self) -> Level {
        self.level
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    /// The player's unmarked words, in reading order.
    pub(crate) fn unmarked(&self) -> impl Iterator<Item = WordId> {
        let board = self.game.board(Side::Player);
        board.unmarked().filter_map(|cell| board.word(cell))
    }

    pub(crate) fn loses_turn(&self, rejection: &Rejection) -> bool {
        self.game.rules().is_strict() && !matches!(rejection, Rejection::Empty | Rejection::OutOfTurn)
    }

    /// The word that `text` would call.
    pub(crate) fn judge(&self, text: &str) -> Result<WordId, Rejection> {
        let readings = [fold(text), fold(&hangul::keys(text))];
        if readings[0].is_empty() {
            return Err(Rejection::Empty);
        }
        if self.game.turn() != Some(Side::Player) {
            return Err(Rejection::OutOfTurn);
        }
        if let Some(&id) = readings.iter().find_map(|reading| self.by_term().get(reading)) {
            return self.admit(id);
        }
        Err(Rejection::Unknown(self.closest(&readings).map(|id| self.word(id).term().to_owned())))
    }

    fn by_term(&self) -> &FxHashMap<String, WordId> {
        self.by_term.get_or_init(|| self.words.iter().map(|word| fold(word.term())).zip(0..).collect())
    }

    pub(crate) fn by_form(&self) -> &Index {
        self.by_form.get_or_init(|| Index::of(self.words.iter().map(Word::term)))
    }

    /// Does now what would hold up the first answer to a long list.
    pub(crate) fn index_terms(&self) {
        self.by_term();
        self.by_form();
    }

    /// Whether the player may call a word of the list.
    pub(crate) fn admit(&self, id: WordId) -> Result<WordId, Rejection> {
        if self.game.is_called(id) {
            return Err(Rejection::AlreadyCalled);
        }
        let is_on_board = self.game.board(Side::Player).find(id).is_some();
        if is_on_board || self.game.rules().is_strict() { Ok(id) } else { Err(Rejection::NotOnBoard) }
    }

    /// The unmarked word that one of `readings` misses by at most a third of its letters.
    pub(crate) fn closest(&self, readings: &[String]) -> Option<WordId> {
        let distance = |id: WordId| {
            let term = fold(self.word(id).term());
            let (length, allowed) = (term.chars().count(), (term.chars().count() / 3).clamp(1, 3));
            let comparable =
                readings.iter().filter(|reading| reading.chars().count().abs_diff(length) <= allowed);
            let distance = comparable.map(|reading| strsim::osa_distance(reading, &term)).min()?;
            (distance <= allowed && distance < length).then_some((distance, id))
        };
        self.unmarked().filter_map(distance).min().map(|(_, id)| id)
    }

    /// Whether `text` is Korean that lacks only its last syllable to be an unmarked term. An input
    /// method can send Enter ahead of that syllable.
    pub(crate) fn awaits_syllable(&self, text: &str) -> bool {
        self.unmarked().any(|id| crate::vocabulary::lacks_last_syllable(text, &fold(self.word(id).term())))
    }
}
