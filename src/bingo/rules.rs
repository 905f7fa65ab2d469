use std::ops::RangeInclusive;

use super::Side;
use crate::vocabulary::{clean, fold};

pub(crate) const SIZES: RangeInclusive<usize> = 3..=7;
/// Words are numbered with 32 bits.
const MAX_POOL: usize = 1_000_000_000;

/// Why a game cannot be dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The size is not from 3 to 7.
    #[error("a size of {0} is out of range: sizes run from 3 to 7")]
    Size(usize),
    /// The board does not have that many lines, or none were asked for.
    #[error("{lines} lines is out of range: on this board, lines run from 1 to {most}")]
    #[non_exhaustive]
    Lines {
        /// The lines asked for.
        lines: usize,
        /// The lines that the board has.
        most: usize,
    },
    /// The pool cannot fill a board.
    #[error("a pool of {pool} words is too small: this board needs {needed}")]
    #[non_exhaustive]
    Pool {
        /// The pool asked for.
        pool: usize,
        /// The cells of a board.
        needed: usize,
    },
    /// The word list cannot fill a board.
    #[error("the list has {words} words, and this board needs {needed}: use a smaller size or a longer list")]
    #[non_exhaustive]
    TooFewWords {
        /// The different terms in the list.
        words: usize,
        /// The cells of a board.
        needed: usize,
    },
}

/// How many words of the list a game draws to deal both boards from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pool {
    /// Twice the cells of a board.
    #[default]
    Standard,
    /// This many.
    Words(usize),
    /// The whole list.
    All,
}

/// A valid set of rules. The default is 3×3, one line to win, and the player first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    size: usize,
    lines: usize,
    pool: Pool,
    first: Side,
    is_strict: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self { size: 3, lines: 1, pool: Pool::Standard, first: Side::Player, is_strict: false }
    }
}

impl Rules {
    /// The default rules on a board of `size` × `size`.
    ///
    /// # Errors
    /// If `size` is not from 3 to 7.
    pub fn new(size: usize) -> Result<Self, Error> {
        if SIZES.contains(&size) { Ok(Self { size, ..Self::default() }) } else { Err(Error::Size(size)) }
    }

    /// The same rules, where the leader also needs at least `lines` lines.
    ///
    /// # Errors
    /// If `lines` is 0 or more than the board has.
    pub fn with_lines(self, lines: usize) -> Result<Self, Error> {
        let most = 2 * self.size + 2;
        if (1..=most).contains(&lines) {
            Ok(Self { lines, ..self })
        } else {
            Err(Error::Lines { lines, most })
        }
    }

    /// The same rules with another pool. A pool larger than the list takes the whole list.
    ///
    /// # Errors
    /// If the pool cannot fill a board.
    pub fn with_pool(self, pool: Pool) -> Result<Self, Error> {
        match pool {
            Pool::Words(pool) if pool < self.cells() => Err(Error::Pool { pool, needed: self.cells() }),
            _ => Ok(Self { pool, ..self }),
        }
    }

    /// The same rules, where `first` calls first in every round.
    #[must_use]
    pub fn with_first(self, first: Side) -> Self {
        Self { first, ..self }
    }

    /// The same rules, where if `is_strict` a wrong entry loses the turn and any word of the list
    /// may be called.
    #[must_use]
    pub fn with_strict(self, is_strict: bool) -> Self {
        Self { is_strict, ..self }
    }

    /// The side of a board.
    pub fn size(self) -> usize {
        self.size
    }

    /// The lines that the leader needs.
    pub fn lines(self) -> usize {
        self.lines
    }

    /// The side that calls first.
    pub fn first(self) -> Side {
        self.first
    }

    /// Whether a wrong entry loses the turn.
    pub fn is_strict(self) -> bool {
        self.is_strict
    }

    pub(crate) fn cells(self) -> usize {
        self.size * self.size
    }

    /// The words that a game draws from a list of `words`.
    pub(crate) fn pool_size(self, words: usize) -> Result<usize, Error> {
        if words < self.cells() {
            return Err(Error::TooFewWords { words, needed: self.cells() });
        }
        let wanted = match self.pool {
            Pool::Standard => 2 * self.cells(),
            Pool::Words(pool) => pool,
            Pool::All => words,
        };
        Ok(wanted.min(words).min(MAX_POOL))
    }

    /// Whether a round that ends with these counts ends the game.
    pub(super) fn is_decisive(self, ours: usize, theirs: usize) -> bool {
        let leader = ours.max(theirs);
        (ours != theirs && leader >= self.lines) || leader == 2 * self.size + 2
    }

    /// Our score if these counts end the game: 1 for a win, and ½ for a draw.
    pub(crate) fn score(self, ours: usize, theirs: usize) -> Option<f32> {
        let score = if ours == theirs { 0.5 } else { f32::from(ours > theirs) };
        self.is_decisive(ours, theirs).then_some(score)
    }
}

/// What is wrong with a size of board that a person typed, and what they typed.
#[derive(Debug)]
pub(crate) enum SizeError {
    OutOfRange(String),
    NotANumber(String),
}

pub(crate) fn parse_size(entry: &str) -> Result<Rules, SizeError> {
    let entry = clean(&fold(entry)).into_owned();
    let digits = entry.strip_prefix('-').unwrap_or(&entry);
    if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
        return Err(SizeError::NotANumber(entry));
    }
    entry.parse().ok().and_then(|size| Rules::new(size).ok()).ok_or(SizeError::OutOfRange(entry))
}
