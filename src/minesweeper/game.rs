use super::moves::{Act, Move};
use super::{Config, Error, Field, View};
use crate::grid::Cell;

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// No square is open yet.
    Ready,
    /// Under way.
    Playing,
    /// Every safe square is open.
    Won,
    /// A mine was opened.
    Lost,
}

/// What a move changed, so that it can be taken back.
#[derive(Clone, Copy, Debug)]
enum Change {
    Flag(Cell),
    Open { opened_before: usize },
}

/// One game. A move that the rules ignore, such as any move after the end, changes nothing and
/// returns `false`.
#[derive(Clone, Debug)]
pub struct Game {
    config: Config,
    seed: u64,
    field: Option<Field>,
    view: View,
    flagged: Vec<bool>,
    flags: usize,
    opened: Vec<Cell>,
    exploded: Option<Cell>,
    changes: Vec<Change>,
}

impl Game {
    /// A game whose mines are laid at the first click.
    pub fn new(config: Config, seed: u64) -> Self {
        Self {
            config,
            seed,
            field: None,
            view: View::new(config),
            flagged: vec![false; config.grid.area()],
            flags: 0,
            opened: Vec::new(),
            exploded: None,
            changes: Vec::new(),
        }
    }

    /// A game on a given layout. Its first click has no promise.
    pub fn with_field(field: Field) -> Self {
        let mut game = Self::new(field.config(), 0);
        game.lay(field);
        game
    }

    /// Takes a layout of this game's size that was made elsewhere.
    pub(crate) fn lay(&mut self, field: Field) {
        self.field = Some(field);
    }

    /// The size and rules of the board.
    pub fn config(&self) -> Config {
        self.config
    }

    /// The layout, once it is laid. A fair player looks at [`Game::view`] instead.
    pub fn field(&self) -> Option<&Field> {
        self.field.as_ref()
    }

    /// What the player sees, less the flags.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// How far the game has come.
    pub fn status(&self) -> Status {
        match self.opened.len() {
            _ if self.exploded.is_some() => Status::Lost,
            0 => Status::Ready,
            opened if opened + self.config.mines() == self.config.grid.area() => Status::Won,
            _ => Status::Playing,
        }
    }

    /// Whether the game is won or lost.
    pub fn is_over(&self) -> bool {
        matches!(self.status(), Status::Won | Status::Lost)
    }

    /// Whether `cell` has a flag.
    pub fn is_flagged(&self, cell: Cell) -> bool {
        self.config.grid.checked_index(cell).is_some_and(|index| self.flagged[index])
    }

    /// The mines less the flags.
    pub fn mines_left(&self) -> isize {
        self.config.mines() as isize - self.flags as isize
    }

    /// The mine that lost the game.
    pub fn exploded(&self) -> Option<Cell> {
        self.exploded
    }

    /// The open squares, in the order that they were opened.
    pub(crate) fn opened(&self) -> &[Cell] {
        &self.opened
    }

    pub(crate) fn can_open(&self, cell: Cell) -> bool {
        self.is_hidden(cell) && !self.is_flagged(cell)
    }

    fn is_hidden(&self, cell: Cell) -> bool {
        self.config.grid.contains(cell) && self.view.number(cell).is_none()
    }

    /// Opens a hidden square that has no flag, and all that a 0 leads to.
    ///
    /// # Errors
    /// If this is the first click of a no-guess game and no such board is found.
    pub fn open(&mut self, cell: Cell) -> Result<bool, Error> {
        if self.is_over() || !self.can_open(cell) {
            return Ok(false);
        }
        if self.field.is_none() {
            self.lay(Field::generate(self.config, Some(cell), self.seed)?);
        }
        self.open_all(&[cell]);
        Ok(true)
    }

    /// Opens the other neighbours of a number that has exactly that many flags around it.
    pub fn chord(&mut self, cell: Cell) -> bool {
        let targets = self.would_open(Move { act: Act::Chord, cell, millis: 0 });
        if targets.is_empty() {
            return false;
        }
        self.open_all(&targets);
        true
    }

    /// The squares that a move opens, apart from those that a 0 leads to.
    pub(crate) fn would_open(&self, Move { act, cell, .. }: Move) -> Vec<Cell> {
        let around = || self.config.grid.neighbours(cell);
        let is_filled =
            |number: u8| around().filter(|&other| self.is_flagged(other)).count() == usize::from(number);
        match act {
            _ if self.is_over() => Vec::new(),
            Act::Open if self.can_open(cell) => vec![cell],
            Act::Chord if self.view.number(cell).is_some_and(is_filled) => {
                around().filter(|&other| self.can_open(other)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Puts a flag on a hidden square, or takes it off.
    pub fn toggle_flag(&mut self, cell: Cell) -> bool {
        if self.is_over() || !self.is_hidden(cell) {
            return false;
        }
        self.flip_flag(cell);
        self.changes.push(Change::Flag(cell));
        true
    }

    /// Takes back the last move, a losing one too. A win stands, and so does the click that the
    /// mines were laid around.
    pub(crate) fn undo(&mut self) -> bool {
        if self.status() == Status::Won {
            return false;
        }
        match self.changes.last().copied() {
            None => return false,
            Some(Change::Open { opened_before: 0 }) if self.exploded.is_none() => return false,
            Some(Change::Flag(cell)) => self.flip_flag(cell),
            Some(Change::Open { opened_before }) => {
                self.opened.drain(opened_before..).for_each(|cell| self.view.set(cell, None));
                self.exploded = None;
            }
        }
        self.changes.pop();
        true
    }

    fn flip_flag(&mut self, cell: Cell) {
        let flagged = &mut self.flagged[self.config.grid.index(cell)];
        *flagged = !*flagged;
        self.flags = if *flagged { self.flags + 1 } else { self.flags - 1 };
    }

    fn open_all(&mut self, cells: &[Cell]) {
        let mut next = self.opened.len();
        self.changes.push(Change::Open { opened_before: next });
        for &cell in cells {
            self.uncover(cell);
        }
        // The list of open squares doubles as the queue of the flood.
        while let Some(&cell) = self.opened.get(next) {
            next += 1;
            if self.view.number(cell) == Some(0) {
                self.config.grid.neighbours(cell).for_each(|other| self.uncover(other));
            }
        }
    }

    fn uncover(&mut self, cell: Cell) {
        let Some(field) = &self.field else { return };
        if !self.can_open(cell) {
            return;
        }
        if field.is_mine(cell) {
            self.exploded.get_or_insert(cell);
            return;
        }
        self.view.set(cell, Some(field.number(cell)));
        self.opened.push(cell);
    }
}
