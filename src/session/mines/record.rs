//! The stored form of a Minesweeper game, and the state that follows from it.

use std::time::Duration;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::calendar::Day;
use crate::grid::Cell;
use crate::minesweeper::moves::{Act, Move};
use crate::minesweeper::replay::Replay;
use crate::minesweeper::results::{BoardKind, Work};
use crate::minesweeper::{Config, Field, FirstClick, Game, Status};
use crate::session::Learner;
use crate::store::{SaveId, SaveKind, Slot};

/// What happens in a game. A save is a list of these.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Record {
    Head {
        board: BoardKind,
        safe_start: bool,
        seed: u64,
    },
    /// The mines by their place in reading order. With a `start`, they came from the seed, and that
    /// square is opened.
    Laid {
        mines: Vec<u32>,
        start: Option<[usize; 2]>,
        is_click: bool,
    },
    /// Opens a square, or chords on a number.
    Click([usize; 2]),
    Chord([usize; 2]),
    Flag([usize; 2]),
    /// Puts a question mark on a square, or takes it off. It is only a note.
    Question([usize; 2]),
    /// One key has placed the flags that follow.
    FlaggedAround,
    /// The time of the moves that follow.
    At(u64),
    Undo,
    /// A hint or an undo: the game sets no best time.
    Unranked,
    /// The mines could be known, so the game is practice.
    Known,
    Paused,
    Daily(Day),
    /// The result is in the statistics, or is to stay out of them.
    Counted,
    Millis(u64),
}

impl Record {
    pub fn laid(field: &Field, start: Option<Cell>, is_click: bool) -> Self {
        let mines = field.mines().map(|mine| field.grid.index(mine) as u32).collect();
        Self::Laid { mines, start: start.map(Cell::pair), is_click }
    }
}

/// An unfinished game. It has no board if it is damaged.
pub(crate) struct Saved {
    pub id: SaveId,
    pub board: Option<Config>,
    pub(super) seed: Option<u64>,
}

/// The last played first. If they cannot be read, there is a warning and none is offered.
pub(crate) fn saved_games(learner: &Learner) -> Vec<Saved> {
    let describe = |(id, head)| match head {
        Some(Record::Head { board, seed, .. }) => Saved { id, board: board.config().ok(), seed: Some(seed) },
        _ => Saved { id, board: None, seed: None },
    };
    learner.store.or_warn(learner.store.saves(SaveKind::Mines)).into_iter().flatten().map(describe).collect()
}

/// Deletes an unfinished game, unless another copy is playing it.
pub(crate) fn discard_saved(id: SaveId, learner: &Learner) {
    learner.write(|tx| Slot::discard_saved(&learner.store, SaveKind::Mines, id, tx));
}

/// Who makes the moves. It is not saved, as only a person's game on screen can be continued.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    OnScreen,
    InLines,
    Program,
    Solver,
}

/// All that follows from the records.
pub(super) struct State {
    pub game: Game,
    pub player: Player,
    pub seed: u64,
    pub start: Option<Cell>,
    /// Only its counts of clicks are kept up. The 3BV is added at the end.
    pub work: Work,
    /// Each with whether it changed anything. Those taken back are gone.
    moves: Vec<(Move, bool)>,
    now: u64,
    pub last_click: Option<Cell>,
    /// The time on the clock when it last stopped.
    pub elapsed: Duration,
    pub is_ranked: bool,
    pub is_counted: bool,
    pub is_known: bool,
    pub was_paused: bool,
    pub flagged_around: bool,
    /// Some may since have been opened, or flagged again by an undo.
    pub questions: FxHashSet<Cell>,
    pub daily: Option<Day>,
}

impl State {
    pub fn new(config: Config, seed: u64) -> Self {
        Self {
            game: Game::new(config, seed),
            player: Player::OnScreen,
            seed,
            start: None,
            work: Work::default(),
            moves: Vec::new(),
            now: 0,
            last_click: None,
            elapsed: Duration::ZERO,
            is_ranked: true,
            is_counted: false,
            is_known: false,
            was_paused: false,
            flagged_around: false,
            questions: FxHashSet::default(),
            daily: None,
        }
    }

    pub fn replay(records: &[Record], clock: Option<Record>) -> Option<Self> {
        let [Record::Head { board, safe_start, seed }, rest @ ..] = records else { return None };
        let first_click = if *safe_start { FirstClick::Safe } else { FirstClick::Opening };
        let mut state = Self::new(board.config().ok()?.with_first_click(first_click), *seed);
        rest.iter().chain(&clock).try_for_each(|record| state.apply(record))?;
        Some(state)
    }

    /// `None` if the record makes no sense here.
    pub fn apply(&mut self, record: &Record) -> Option<()> {
        let cell = |[row, column]: [usize; 2]| Cell::new(row, column);
        match *record {
            Record::Head { .. } => return None,
            Record::Laid { ref mines, start, is_click } => self.lay(mines, start.map(cell), is_click)?,
            Record::Click(at) if self.game.view().number(cell(at)).is_none() => {
                self.click(Act::Open, cell(at))
            }
            Record::Click(at) | Record::Chord(at) => self.click(Act::Chord, cell(at)),
            Record::Flag(at) => {
                self.questions.remove(&cell(at));
                self.click(Act::Flag, cell(at));
            }
            Record::Question(at) if self.questions.remove(&cell(at)) => {}
            Record::Question(at) => _ = self.questions.insert(cell(at)),
            Record::FlaggedAround => self.flagged_around = true,
            Record::At(millis) => self.now = millis,
            Record::Undo => _ = self.undo(),
            Record::Known => self.is_known = true,
            Record::Paused => self.was_paused = true,
            Record::Daily(day) => self.daily = Some(day),
            Record::Unranked => self.is_ranked = false,
            Record::Counted => self.is_counted = true,
            Record::Millis(millis) => self.elapsed = Duration::from_millis(millis),
        }
        Some(())
    }

    fn click(&mut self, act: Act, cell: Cell) {
        if !self.game.config().grid.contains(cell) {
            return;
        }
        let click = Move { act, cell, millis: self.now };
        if self
            .moves
            .last()
            .is_some_and(|&(last, has_changed)| !has_changed && self.game.is_half_of_chord(last, click))
        {
            self.work.flags = self.work.flags.saturating_sub(1);
        }
        self.moves.push((click, self.game.make(click)));
        self.last_click = Some(cell);
        let count = match act {
            Act::Open => &mut self.work.opens,
            Act::Chord => &mut self.work.chords,
            Act::Flag => &mut self.work.flags,
        };
        *count += usize::from(self.game.status() != Status::Ready);
    }

    pub fn is_questioned(&self, cell: Cell) -> bool {
        self.questions.contains(&cell) && self.game.can_open(cell) && !self.game.is_over()
    }

    /// Whether there was a move to take back.
    pub fn undo(&mut self) -> bool {
        let is_undone = self.game.undo();
        while is_undone && self.moves.pop().is_some_and(|(_, has_changed)| !has_changed) {}
        is_undone
    }

    /// `None` until the mines are laid.
    pub fn replay_until(&self, millis: u64) -> Option<Replay> {
        Some(Replay::new(
            self.game.field()?.clone(),
            self.moves.iter().map(|&(made, _)| made).collect(),
            millis,
        ))
    }

    fn lay(&mut self, mines: &[u32], start: Option<Cell>, is_click: bool) -> Option<()> {
        let config = self.game.config();
        if mines.len() != config.mines() || self.game.field().is_some() {
            return None;
        }
        let cells: Vec<Cell> = mines.iter().map(|&index| config.grid.cell(index as usize)).collect();
        self.game.lay(Field::with_mines(config.width(), config.height(), &cells).ok()?);
        self.start = start;
        let Some(start) = start else { return Some(()) };
        self.click(Act::Open, start);
        self.work.opens = usize::from(is_click);
        (self.game.status() != Status::Ready).then_some(())
    }
}
