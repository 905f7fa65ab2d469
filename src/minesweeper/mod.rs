//! Minesweeper: the rules, boards that need no guess, and an exact solver.
//!
//! ```
//! use bingosweeper::Cell;
//! use bingosweeper::minesweeper::{Config, Game, Preset, Status, analyze};
//!
//! let mut game = Game::new(Config::from(Preset::Beginner).with_no_guess(true), 7);
//! game.open(Cell::new(4, 4))?;
//! while game.status() == Status::Playing {
//!     // The solver is handed a view, which holds no mines.
//!     let safe = analyze(game.view())?.safe()[0];
//!     game.open(safe)?;
//! }
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), bingosweeper::minesweeper::Error>(())
//! ```

pub(crate) mod advice;
pub(crate) mod autoplay;
mod config;
pub(crate) mod difficulty;
pub(crate) mod drill;
mod error;
mod field;
mod game;
pub(crate) mod generate;
pub(crate) mod ghost;
pub(crate) mod mbf;
pub(crate) mod mouse;
pub(crate) mod moves;
pub(crate) mod odds;
pub(crate) mod position;
pub(crate) mod proof_cursor;
pub(crate) mod replay;
pub(crate) mod results;
pub(crate) mod review;
pub(crate) mod share;
pub(crate) mod sketch;
pub(crate) mod solver;
mod square;
#[cfg(test)]
mod tests;
mod view;
pub(crate) mod zini;

pub use config::{Config, FirstClick, Preset};
pub use error::Error;
pub use field::Field;
pub(crate) use field::Units;
pub use game::{Game, Status};
pub use solver::{Analysis, analyze};
pub(crate) use square::Square;
pub use view::View;
