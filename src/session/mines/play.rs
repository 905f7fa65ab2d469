//! Turns the player's commands into records, and keeps the clock and the store in step.

use std::rc::Rc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::board::Board;
use super::record::{Record, State};
use super::view::{Summary, View};
use crate::grid::Cell;
use crate::minesweeper::results::{BoardKind, Finish};
use crate::minesweeper::{Error, Field, FirstClick, Status, generate, position};
use crate::session::context::Context;
use crate::store::{SaveId, SaveKind, Slot};

pub(crate) enum Command {
    /// Lays the mines and opens `start`. Unless that `is_click`, the clock waits for the player.
    Lay {
        field: Field,
        start: Cell,
        is_click: bool,
    },
    /// Opens a square, or chords on a number.
    Click(Cell),
    Flag(Cell),
    Undo,
    /// The player has seen a hint or the chances.
    TakeHelp,
    /// The solver makes a move, which keeps the game out of the statistics.
    LetSolverPlay,
    /// The player takes over a game that the solver began. It is saved from now on.
    TakeOver,
    Pause,
    Resume,
    /// Saves the clock once a second, so that it survives even a kill.
    Tick,
    /// Ends the game with no result and no save.
    Abandon,
}

pub(crate) struct MinesSession {
    state: State,
    records: Vec<Record>,
    slot: Slot,
    /// A game that only the solver plays is not kept on disk.
    is_kept: bool,
    running_since: Option<Duration>,
    saved_second: u64,
    summary: Option<Summary>,
    context: Context,
}

impl MinesSession {
    /// Unless the board is given, its mines are still to be laid.
    pub fn new(board: &Board, is_kept: bool, context: &Context) -> Self {
        let (config, known_seed) = match board {
            Board::Random(config, seed) => (*config, *seed),
            Board::Shared(id) => (id.config, Some(id.seed)),
            Board::Given(field) => (field.config(), Some(0)),
        };
        let seed = known_seed.unwrap_or_else(|| context.fresh_seed());
        let safe_start = config.first_click() == FirstClick::Safe;
        let head = Record::Head { board: BoardKind::of(config), safe_start, seed };
        let slot = Slot::new(Rc::clone(&context.store), SaveKind::Mines);
        let mut session = Self::start(State::new(config, seed), vec![head], slot, context);
        session.is_kept = is_kept;
        if known_seed.is_some() {
            session.note(Record::Unranked);
        }
        if let Board::Given(field) = board {
            session.note(Record::laid(field, None, false));
        }
        session
    }

    pub fn resume(id: SaveId, context: &Context) -> Option<Self> {
        let rebuild = |records: Vec<Record>, clock| Some((State::replay(&records, clock)?, records));
        let (slot, (state, records)) = Slot::resume(Rc::clone(&context.store), SaveKind::Mines, id, rebuild)?;
        let mut session = Self::start(state, records, slot, context);
        session.settle();
        context.store.commit();
        Some(session)
    }

    fn start(state: State, records: Vec<Record>, slot: Slot, context: &Context) -> Self {
        let context = context.clone();
        Self {
            state,
            records,
            slot,
            is_kept: true,
            running_since: None,
            saved_second: 0,
            summary: None,
            context,
        }
    }

    pub fn view(&self) -> View<'_> {
        View {
            state: &self.state,
            elapsed: self.elapsed(),
            is_running: self.running_since.is_some(),
            summary: self.summary.as_ref(),
        }
    }

    /// The search for this game's mines, which can take seconds and so may run on another thread.
    pub fn search(&self, start: Cell) -> impl FnOnce(&AtomicBool) -> Result<Field, Error> + Send + use<> {
        let config = self.state.game.config();
        let seed = self.state.seed;
        move |is_abandoned| generate::field(config, Some(start), seed, is_abandoned)
    }

    /// The board of this game, to play again or to share.
    pub fn board(&self) -> Option<Board> {
        let given = || self.state.game.field().cloned().map(Board::Given);
        self.view().id().map(Board::Shared).or_else(given)
    }

    pub fn field(&self) -> Option<&Field> {
        self.state.game.field()
    }

    pub fn position_text(&self) -> String {
        position::write(&self.state.game)
    }

    pub fn apply(&mut self, command: Command) {
        match command {
            Command::Lay { field, start, is_click: true } => {
                self.play(Record::laid(&field, Some(start), true))
            }
            Command::Lay { field, start, .. } => self.note(Record::laid(&field, Some(start), false)),
            Command::Click(cell) => self.play(Record::Click(cell.pair())),
            Command::Flag(cell) => self.play(Record::Flag(cell.pair())),
            Command::Undo => self.undo(),
            Command::TakeHelp => self.unrank(),
            Command::LetSolverPlay => self.let_solver_play(),
            Command::TakeOver => {
                self.is_kept = true;
                self.save();
            }
            Command::Pause => self.stop_clock(),
            Command::Resume => self.run_clock(),
            Command::Tick if self.elapsed().as_secs() == self.saved_second => {}
            Command::Tick => self.save(),
            Command::Abandon => {
                self.is_kept = false;
                self.slot.discard();
            }
        }
        self.context.store.commit();
    }

    fn elapsed(&self) -> Duration {
        self.state.elapsed
            + self.running_since.map_or(Duration::ZERO, |since| self.context.clock.ticks() - since)
    }

    fn stop_clock(&mut self) {
        self.state.elapsed = self.elapsed();
        self.running_since = None;
    }

    fn run_clock(&mut self) {
        self.stop_clock();
        if self.state.game.status() == Status::Playing && self.state.clicks > 0 {
            self.running_since = Some(self.context.clock.ticks());
        }
    }

    fn play(&mut self, record: Record) {
        if !self.state.game.is_over() {
            self.note(record);
            self.settle();
        }
    }

    fn note(&mut self, record: Record) {
        if self.state.apply(&record).is_some() {
            self.records.push(record);
        }
    }

    fn undo(&mut self) {
        if !self.state.game.undo() {
            return;
        }
        self.records.push(Record::Undo);
        self.summary = None;
        self.note(Record::Unranked);
        self.settle();
    }

    fn unrank(&mut self) {
        if self.state.is_ranked && !self.state.game.is_over() {
            self.note(Record::Unranked);
            self.save();
        }
    }

    fn let_solver_play(&mut self) {
        self.unrank();
        if !self.state.is_counted {
            self.note(Record::Counted);
            self.save();
        }
    }

    /// Brings the clock, the save and the statistics in line with the game.
    fn settle(&mut self) {
        self.run_clock();
        if self.state.game.is_over() {
            self.finish();
        } else {
            self.save();
        }
    }

    /// Saves the game with its clock, if there is anything to continue.
    fn save(&mut self) {
        self.saved_second = self.elapsed().as_secs();
        let game = &self.state.game;
        let has_flags = game.mines_left() != game.config().mines() as isize;
        if self.is_kept && (self.state.clicks > 0 || has_flags) && !game.is_over() {
            let clock = Record::Millis(self.elapsed().as_millis() as u64);
            self.slot.save(&self.records[self.slot.len()..], Some(&clock));
        }
    }

    fn finish(&mut self) {
        let store = Rc::clone(&self.context.store);
        let finish = Finish {
            board: BoardKind::of(self.state.game.config()),
            won: self.state.game.status() == Status::Won,
            millis: self.elapsed().as_millis() as u64,
            ranked: self.state.is_ranked,
            day: self.context.clock.date(),
        };
        if !self.state.is_counted {
            store.add_finish(finish);
            self.note(Record::Counted);
        }
        self.slot.discard();
        let game = &self.state.game;
        self.summary = game.field().map(|field| Summary {
            three_bv_cleared: field.three_bv_cleared(|cell| game.view().number(cell).is_some()),
            three_bv: field.three_bv(),
            clicks: self.state.clicks,
            time: self.elapsed(),
            is_best: store.best_times(finish.board, 1).first() == Some(&finish),
            standing: finish.ranked.then(|| store.standing(finish.board)),
        });
    }
}

impl Drop for MinesSession {
    fn drop(&mut self) {
        self.save();
        self.context.store.commit();
    }
}
