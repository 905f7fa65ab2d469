//! A Minesweeper game in play: its clock, its save and its result.

mod record;

use std::io::Read;
use std::path::Path;
use std::rc::Rc;
use std::time::{Duration, Instant};

use record::State;
pub(crate) use record::{FORMAT, Record};

use crate::grid::Cell;
use crate::minesweeper::share::GameId;
use crate::minesweeper::{Config, Field, FirstClick, Game, Status, mbf};
use crate::store::Store;
use crate::store::saves::Slot;
use crate::store::times::{BoardKind, Finish, Standing};
use crate::text;

/// Where the mines of a new game come from.
#[derive(Clone, Debug)]
pub(crate) enum Board {
    /// Laid at the first click, from the seed if there is one.
    Random(Config, Option<u64>),
    Shared(GameId),
    Given(Field),
}

/// The error is a message for the user.
pub(crate) fn read_mbf(path: &Path) -> Result<Field, String> {
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path)
        .and_then(|file| file.take(2 * mbf::MAX_BYTES as u64).read_to_end(&mut bytes));
    read.map_err(|error| text::cannot_read(text::path(path), text::io_error(&error)))?;
    let describe = |fault| match fault {
        mbf::Fault::Length { found, expected } => text::mbf_length(found, expected),
        mbf::Fault::Board(error) => text::mines_error(error),
    };
    mbf::read(&bytes).map_err(|fault| format!("{}: {}", text::path(path), describe(fault)))
}

pub(crate) struct MinesSession {
    state: State,
    slot: Slot<Record>,
    running_since: Option<Instant>,
    saved_second: u64,
    /// Whether the game is kept on disk. One that only the solver plays is not.
    pub is_kept: bool,
    /// After the end, the results so far on this kind of board.
    pub standing: Option<Standing>,
}

impl MinesSession {
    /// With a `seed`, the board is a known one.
    pub fn new(config: Config, seed: Option<u64>, store: Rc<Store>) -> Self {
        let state = State::new(config, seed.unwrap_or_else(crate::seed::fresh));
        let mut slot = Slot::new(store, FORMAT);
        slot.push(Record::Head {
            board: BoardKind::of(config),
            safe_start: config.first_click() == FirstClick::Safe,
            seed: state.seed,
        });
        let mut session =
            Self { state, slot, running_since: None, saved_second: 0, is_kept: true, standing: None };
        if seed.is_some() {
            session.note(Record::Unranked);
        }
        session
    }

    pub fn resume(path: &Path, store: Rc<Store>) -> Option<Self> {
        let (slot, state) = Slot::resume(store, FORMAT, path, State::replay)?;
        let mut session =
            Self { state, slot, running_since: None, saved_second: 0, is_kept: true, standing: None };
        session.settle();
        Some(session)
    }

    pub fn game(&self) -> &Game {
        &self.state.game
    }

    pub fn seed(&self) -> u64 {
        self.state.seed
    }

    pub fn last_click(&self) -> Option<Cell> {
        self.state.last_click.or(self.state.start)
    }

    pub fn id(&self) -> Option<GameId> {
        self.state.start.map(|start| GameId { config: self.game().config(), seed: self.state.seed, start })
    }

    /// The player's clicks, wasted ones too.
    pub fn clicks(&self) -> usize {
        self.state.clicks
    }

    pub fn is_ranked(&self) -> bool {
        self.state.is_ranked
    }

    pub fn elapsed(&self) -> Duration {
        self.state.elapsed + self.running_since.map_or(Duration::ZERO, |since| since.elapsed())
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    /// Lays the mines and opens `start`. Unless that `is_click`, the clock waits for the player.
    pub fn lay(&mut self, field: &Field, start: Option<Cell>, is_click: bool) {
        let mines = field.mines().map(|mine| field.grid.index(mine) as u32).collect();
        self.note(Record::Laid { mines, start: start.map(Cell::pair), is_click });
        if is_click {
            self.settle();
        }
    }

    pub fn click(&mut self, cell: Cell) {
        self.play(Record::Click(cell.pair()));
    }

    pub fn flag(&mut self, cell: Cell) {
        self.play(Record::Flag(cell.pair()));
    }

    /// Whether there was a move to take back.
    pub fn undo(&mut self) -> bool {
        if !self.state.game.undo() {
            return false;
        }
        self.slot.push(Record::Undo);
        self.standing = None;
        self.note(Record::Unranked);
        self.settle();
        true
    }

    /// Notes that the player has had help. The solver's own moves also keep a game out of the statistics.
    pub fn assist(&mut self, plays_itself: bool) {
        if self.state.is_ranked && !self.game().is_over() {
            self.note(Record::Unranked);
            self.save();
        }
        if plays_itself && !self.state.is_counted {
            self.note(Record::Counted);
            self.save();
        }
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        let should_run = !is_paused && self.game().status() == Status::Playing && self.state.clicks > 0;
        self.state.elapsed = self.elapsed();
        self.running_since = should_run.then(Instant::now);
    }

    /// Saves the clock once a second, so that it survives even a kill.
    pub fn save_clock(&mut self) {
        if self.elapsed().as_secs() != self.saved_second {
            self.save();
        }
    }

    /// Saves the game with its clock, if there is anything to continue.
    fn save(&mut self) {
        self.saved_second = self.elapsed().as_secs();
        let has_begun =
            self.state.clicks > 0 || self.game().mines_left() != self.game().config().mines() as isize;
        if self.is_kept && has_begun && !self.game().is_over() {
            self.slot.save(Some(Record::Millis(self.elapsed().as_millis() as u64)));
        }
    }

    /// Ends the game with no result and no save.
    pub fn abandon(&mut self) {
        self.is_kept = false;
        self.slot.discard();
    }

    fn play(&mut self, record: Record) {
        if !self.game().is_over() {
            self.note(record);
            self.settle();
        }
    }

    fn note(&mut self, record: Record) {
        if self.state.apply(&record).is_some() {
            self.slot.push(record);
        }
    }

    /// Brings the clock, the save and the statistics in line with the game.
    fn settle(&mut self) {
        self.set_paused(false);
        if !self.game().is_over() {
            return self.save();
        }
        let (board, won) = (BoardKind::of(self.game().config()), self.game().status() == Status::Won);
        if !self.state.is_counted {
            let millis = self.elapsed().as_millis() as u64;
            self.slot.store().add_finish(&Finish {
                board,
                won,
                millis,
                ranked: self.state.is_ranked,
                day: crate::calendar::today(),
            });
            self.note(Record::Counted);
        }
        self.slot.discard();
        self.standing = Some(Standing::of(board, &self.slot.store().finishes()));
    }
}

impl Drop for MinesSession {
    fn drop(&mut self) {
        self.save();
    }
}
