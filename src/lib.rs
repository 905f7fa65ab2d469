//! Vocabulary Bingo and Minesweeper: the rules and solvers behind the `bingosweeper` program.
//!
//! - [`bingo`] deals and judges a game of words against the computer.
//! - [`minesweeper`] lays boards, plays them, and works out the chance of a mine in each square.
//!
//! Neither does any I/O. A seed gives the same result on every platform and in every release.
//!
//! ```
//! use bingosweeper::minesweeper::{Config, Field};
//!
//! let field = Field::generate(Config::default(), None, 42)?;
//! assert_eq!(field.mines().count(), 10);
//! # Ok::<(), bingosweeper::minesweeper::Error>(())
//! ```

#![deny(missing_docs)]
#![forbid(unsafe_code)]

pub mod bingo;
mod calendar;
mod class;
mod cli;
mod csv;
mod decode;
mod digest;
mod export;
mod grid;
mod import;
#[cfg(feature = "lab")]
#[doc(hidden)]
pub mod lab;
mod language;
pub mod minesweeper;
mod pages;
mod panics;
mod seed;
mod series;
mod session;
mod speech;
mod store;
mod study;
mod text;
mod tui;
mod vocabulary;
mod web;

#[doc(hidden)]
pub use cli::run;
pub use grid::Cell;
