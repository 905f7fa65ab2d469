//! The stored form of a Minesweeper game, and the state that follows from it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::grid::Cell;
use crate::minesweeper::results::BoardKind;
use crate::minesweeper::{Config, Field, FirstClick, Game, Status};
use crate::store::{SaveId, SaveKind, Store};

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
    Flag([usize; 2]),
    Undo,
    /// A hint, an undo or a known board: the game sets no best time.
    Unranked,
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
}

pub(crate) fn saved_games(store: &Store) -> Vec<Saved> {
    let describe = |(id, head)| match head {
        Some(Record::Head { board, .. }) => Saved { id, board: board.config().ok() },
        _ => Saved { id, board: None },
    };
    store.saves(SaveKind::Mines).into_iter().map(describe).collect()
}

/// All that follows from the records.
pub(super) struct State {
    pub game: Game,
    pub seed: u64,
    pub start: Option<Cell>,
    pub clicks: usize,
    pub last_click: Option<Cell>,
    /// The time on the clock when it last stopped.
    pub elapsed: Duration,
    pub is_ranked: bool,
    pub is_counted: bool,
}

impl State {
    pub fn new(config: Config, seed: u64) -> Self {
        Self {
            game: Game::new(config, seed),
            seed,
            start: None,
            clicks: 0,
            last_click: None,
            elapsed: Duration::ZERO,
            is_ranked: true,
            is_counted: false,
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
            Record::Click(at) => self.click(cell(at))?,
            Record::Flag(at) => _ = self.game.toggle_flag(cell(at)),
            Record::Undo => _ = self.game.undo(),
            Record::Unranked => self.is_ranked = false,
            Record::Counted => self.is_counted = true,
            Record::Millis(millis) => self.elapsed = Duration::from_millis(millis),
        }
        if let Record::Click(at) | Record::Flag(at) = *record {
            self.clicks += usize::from(self.game.status() != Status::Ready);
            self.last_click = Some(cell(at)).filter(|&cell| self.game.config().grid.contains(cell));
        }
        Some(())
    }

    fn click(&mut self, cell: Cell) -> Option<()> {
        if self.game.field().is_some() && !self.game.open(cell).ok()? {
            self.game.chord(cell);
        }
        Some(())
    }

    fn lay(&mut self, mines: &[u32], start: Option<Cell>, is_click: bool) -> Option<()> {
        let config = self.game.config();
        if mines.len() != config.mines() || self.game.field().is_some() {
            return None;
        }
        let cells: Vec<Cell> = mines.iter().map(|&index| config.grid.cell(index as usize)).collect();
        self.game.lay(Field::with_mines(config.width(), config.height(), &cells).ok()?);
        self.start = start;
        self.clicks = usize::from(is_click);
        let Some(start) = start else { return Some(()) };
        self.game.open(start).ok()?.then_some(())
    }
}
