//! Turns the mouse events of a file into moves.

use super::{Fault, Replay};
use crate::grid::Cell;
use crate::minesweeper::mouse::{Button, Hand};
use crate::minesweeper::moves::{Act, Move};
use crate::minesweeper::{Field, Game, Status};

/// AVF counts in hundredths of a second, and rounds its events and its header apart.
const ROUNDING_MILLIS: u64 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Event {
    Move,
    Down(Button),
    Up(Button),
    /// Down if it is up, and up if it is down.
    Toggle(Button),
    BothDown,
    /// The left button with Shift, which chords when it is released.
    ShiftDown,
    /// A flag from before the game began.
    Flag,
}

impl Event {
    /// The codes that RMV and EVF share.
    pub fn of_code(code: usize) -> Option<Self> {
        let button = *[Button::Left, Button::Right, Button::Middle].get(code.saturating_sub(2) / 2)?;
        match code {
            0 => None,
            1 => Some(Self::Move),
            _ if code.is_multiple_of(2) => Some(Self::Down(button)),
            _ => Some(Self::Up(button)),
        }
    }
}

pub(super) struct Recorder {
    field: Field,
    game: Game,
    hand: Hand,
    is_shifted: bool,
    moves: Vec<Move>,
    /// The side of a square, in pixels.
    square: i64,
    /// The squares with a question mark, if a second right click makes one.
    questions: Option<Vec<bool>>,
    start: Option<i64>,
    last: i64,
}

impl Recorder {
    pub fn new(
        width: usize,
        height: usize,
        mines: &[Cell],
        square: usize,
        has_questions: bool,
    ) -> Result<Self, Fault> {
        let field = Field::with_mines(width, height, mines).map_err(Fault::Board)?;
        Ok(Self {
            game: Game::with_field(field.clone()),
            field,
            hand: Hand::default(),
            is_shifted: false,
            moves: Vec::new(),
            square: square.clamp(1, 1 << 16) as i64,
            questions: has_questions.then(|| vec![false; width * height]),
            start: None,
            last: 0,
        })
    }

    pub fn take(&mut self, event: Event, millis: i64, (x, y): (i64, i64)) {
        if self.game.is_over() {
            return;
        }
        self.last = self.last.max(millis);
        let act = match event {
            Event::Move => None,
            Event::Flag => Some(Act::Flag),
            Event::Toggle(button) if self.hand.holds(button) => self.hand.release(button),
            Event::Down(button) | Event::Toggle(button) => self.hand.press(button),
            Event::ShiftDown => {
                self.is_shifted = true;
                self.hand.press(Button::Middle)
            }
            Event::Up(Button::Left) if self.is_shifted => {
                self.is_shifted = false;
                self.hand.release(Button::Middle)
            }
            // Some programs begin to record at the release of the first click.
            Event::Up(Button::Left) if self.start.is_none() && self.hand.pending().is_none() => {
                Some(Act::Open)
            }
            Event::Up(button) => self.hand.release(button),
            Event::BothDown => self.hand.press(Button::Left).or(self.hand.press(Button::Right)),
        };
        let cell = Cell::new((y / self.square) as usize, (x / self.square) as usize);
        if let Some(act) = act
            && x >= 0
            && y >= 0
            && self.field.grid.contains(cell)
        {
            self.click(act, cell);
        }
    }

    pub fn flag(&mut self, cell: Cell) {
        self.take(Event::Flag, 0, (cell.column as i64 * self.square, cell.row as i64 * self.square));
    }

    fn click(&mut self, act: Act, cell: Cell) {
        if act == Act::Flag
            && let Some(questions) = &mut self.questions
            && std::mem::replace(&mut questions[self.field.grid.index(cell)], self.game.is_flagged(cell))
        {
            return;
        }
        let millis = self.start.map_or(0, |start| self.last - start) as u64;
        let click = Move { act, cell, millis };
        self.game.make(click);
        self.moves.push(click);
        if self.game.status() != Status::Ready {
            self.start.get_or_insert(self.last);
        }
    }

    /// `stated` is the time in the file's header, which holds unless the moves belie it.
    pub fn finish(self, stated: Option<u64>) -> Replay {
        let measured = self.start.map_or(0, |start| self.last - start) as u64;
        let last_move = self.moves.last().map_or(0, |last| last.millis);
        // Games of our first release have a time, but none for their moves.
        let ends_with_last_move = self.game.is_over() && last_move > 0;
        let is_credible = |&stated: &u64| {
            let is_too_long = ends_with_last_move && stated > last_move + ROUNDING_MILLIS;
            stated + ROUNDING_MILLIS >= last_move && !is_too_long
        };
        Replay::new(self.field, self.moves, stated.filter(is_credible).unwrap_or(measured))
    }

    pub fn is_over(&self) -> bool {
        self.game.is_over()
    }
}
