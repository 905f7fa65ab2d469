//! Vocabulary Bingo: the rules, and the computer's four levels.
//!
//! A [`Game`] knows words only by number. A [`Match`] lays a word list over one, and judges what a
//! person types.
//!
//! ```
//! use bingosweeper::bingo::{Level, Match, Rules, Side, Word};
//!
//! let words = (0..18).map(|n| Word::new(format!("term {n}"), format!("meaning {n}")));
//! let mut play = Match::new(words.collect(), Rules::default(), Level::Greedy, 7)?;
//! while let Some(side) = play.game().turn() {
//!     if side == Side::Computer {
//!         play.computer_call();
//!         continue;
//!     }
//!     let cell = play.game().board(Side::Player).unmarked().next().unwrap();
//!     let term = play.word_at(Side::Player, cell).unwrap().term().to_uppercase();
//!     assert!(play.enter(&term).is_ok());
//! }
//! assert!(play.game().outcome().is_some());
//! # Ok::<(), bingosweeper::bingo::Error>(())
//! ```

pub(crate) mod arena;
mod board;
pub(crate) mod cards;
mod face;
mod game;
mod lines;
mod play;
pub(crate) mod quiz;
pub(crate) mod review;
mod rules;
mod side;
pub(crate) mod strategy;
#[cfg(test)]
mod tests;

pub use board::Board;
pub(crate) use board::WordId;
pub(crate) use face::{Face, Mark};
pub use game::{Game, Outcome};
pub(crate) use lines::Lines;
pub(crate) use play::draw_pool;
pub use play::{Match, Rejection};
pub use rules::{Error, Pool, Rules};
pub(crate) use rules::{SIZES, SizeError, parse_size};
pub(crate) use side::BySide;
pub use side::Side;
pub use strategy::Level;

pub use crate::vocabulary::Word;
