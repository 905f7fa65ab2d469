use super::Error;
use super::difficulty::Difficulty;
use crate::grid::{Grid, MAX_SIDE};

/// A named size of board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Preset {
    /// 10×10 with 10 mines.
    #[default]
    Classic,
    /// 9×9 with 10 mines.
    Beginner,
    /// 16×16 with 40 mines.
    Intermediate,
    /// 30×16 with 99 mines.
    Expert,
}

impl Preset {
    pub(crate) const ALL: [Self; 4] = [Self::Classic, Self::Beginner, Self::Intermediate, Self::Expert];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Beginner => "beginner",
            Self::Intermediate => "intermediate",
            Self::Expert => "expert",
        }
    }
}

/// What the first click is promised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum FirstClick {
    /// The square and its neighbours hold no mine, or the square alone where the mines leave no room.
    #[default]
    Opening,
    /// The square holds no mine.
    Safe,
}

/// A valid size of board, and the way that its mines are laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Config {
    pub(crate) grid: Grid,
    mines: usize,
    first_click: FirstClick,
    no_guess: bool,
    pub(crate) difficulty: Option<Difficulty>,
}

impl Config {
    /// A board of a custom size.
    ///
    /// # Errors
    /// If a side is not from 1 to 1,000, or the mines leave no safe square.
    pub fn new(width: usize, height: usize, mines: usize) -> Result<Self, Error> {
        if let Some(side) = [width, height].into_iter().find(|side| !(1..=MAX_SIDE).contains(side)) {
            return Err(Error::Side(side));
        }
        let most = width * height - 1;
        if mines > most {
            return Err(Error::TooManyMines { mines, most });
        }
        Ok(Self { grid: Grid { width, height }, mines, ..Self::default() })
    }

    /// The same board with another promise for the first click.
    #[must_use]
    pub fn with_first_click(self, first_click: FirstClick) -> Self {
        Self { first_click, ..self }
    }

    /// The same board, solvable from the first click by logic alone if `no_guess`.
    #[must_use]
    pub fn with_no_guess(self, no_guess: bool) -> Self {
        Self { no_guess, difficulty: if no_guess { self.difficulty } else { None }, ..self }
    }

    /// A difficulty implies that no guess is needed.
    pub(crate) fn with_difficulty(self, difficulty: Option<Difficulty>) -> Self {
        Self { difficulty, no_guess: self.no_guess || difficulty.is_some(), ..self }
    }

    /// The number of columns.
    pub fn width(self) -> usize {
        self.grid.width
    }

    /// The number of rows.
    pub fn height(self) -> usize {
        self.grid.height
    }

    /// The number of mines.
    pub fn mines(self) -> usize {
        self.mines
    }

    /// What the first click is promised.
    pub fn first_click(self) -> FirstClick {
        self.first_click
    }

    /// Whether the board can be finished by logic alone.
    pub fn no_guess(self) -> bool {
        self.no_guess
    }

    pub(crate) fn preset(self) -> Option<Preset> {
        let size = |config: Self| (config.grid, config.mines);
        Preset::ALL.into_iter().find(|&preset| size(preset.into()) == size(self))
    }
}

impl Default for Config {
    fn default() -> Self {
        Preset::default().into()
    }
}

impl From<Preset> for Config {
    fn from(preset: Preset) -> Self {
        let (width, height, mines) = match preset {
            Preset::Classic => (10, 10, 10),
            Preset::Beginner => (9, 9, 10),
            Preset::Intermediate => (16, 16, 40),
            Preset::Expert => (30, 16, 99),
        };
        Self {
            grid: Grid { width, height },
            mines,
            first_click: FirstClick::Opening,
            no_guess: false,
            difficulty: None,
        }
    }
}
