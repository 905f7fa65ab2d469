use crate::grid::{Cell, MAX_SIDE};

/// Why a board cannot be made or a position cannot be analysed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The width or the height is not from 1 to 1,000.
    #[error("a side of {0} is out of range: sides run from 1 to {MAX_SIDE}")]
    Side(usize),
    /// The mines leave no safe square.
    #[error("{mines} mines are too many: this board takes at most {most}")]
    #[non_exhaustive]
    TooManyMines {
        /// The mines asked for.
        mines: usize,
        /// One fewer than the squares.
        most: usize,
    },
    /// A cell is not on the board.
    #[error("square {},{} is outside the board", .0.row, .0.column)]
    Outside(Cell),
    /// Two mines were given one square.
    #[error("square {},{} holds two mines", .0.row, .0.column)]
    SharedSquare(Cell),
    /// The search for a no-guess board reached its work limit.
    #[error("no board without a guess was found: use fewer mines or a larger board")]
    NoGuessFailed,
    /// The search for a board of some difficulty reached its work limit.
    #[error("no board of that difficulty was found: change the difficulty, the mines or the size")]
    DifficultyFailed,
    /// No layout fits a position. It holds a number that takes part in the conflict, or `None` when
    /// the count of mines is at fault.
    #[error("no layout of mines fits this position")]
    Impossible(Option<Cell>),
}
