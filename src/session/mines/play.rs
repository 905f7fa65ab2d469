//! Turns the player's commands into records, and keeps the clock and the store in step.

use std::rc::Rc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::board::Board;
use super::record::{Record, State, saved_games};
use super::result::{self, Summary};
use super::view::View;
use crate::grid::Cell;
use crate::minesweeper::moves::Act;
use crate::minesweeper::replay::Replay;
use crate::minesweeper::results::{BoardKind, DailyTry};
use crate::minesweeper::share::GameId;
use crate::minesweeper::{Error, Field, FirstClick, Status, generate, position};
use crate::session::learner::Learner;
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
    Chord(Cell),
    Flag(Cell),
    Undo,
    /// The player has seen a hint or the chances.
    TakeHelp,
    /// The player has been given a way to see the mines.
    Reveal,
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

/// What is written to disk of a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Keeping {
    Nothing,
    Result,
    /// It can be continued, too.
    Everything,
}

pub(crate) struct MinesSession {
    state: State,
    records: Vec<Record>,
    slot: Slot,
    keeping: Keeping,
    running_since: Option<Duration>,
    saved_second: u64,
    summary: Option<Summary>,
    learner: Learner,
}

impl MinesSession {
    /// Unless the board is given, its mines are still to be laid.
    pub fn new(board: &Board, keeping: Keeping, learner: &Learner) -> Self {
        let (config, known_seed) = match board {
            Board::Random(config, seed) => (*config, *seed),
            Board::Shared(id) => (id.config, Some(id.seed)),
            Board::Daily(day) => (GameId::daily(*day).config, Some(GameId::daily(*day).seed)),
            Board::Given(field) | Board::Begun(Replay { field, .. }) => (field.config(), Some(0)),
        };
        let seed = known_seed.unwrap_or_else(|| learner.fresh_seed());
        let safe_start = config.first_click() == FirstClick::Safe;
        let head = Record::Head { board: BoardKind::of(config), safe_start, seed };
        let slot = Slot::new(Rc::clone(&learner.store), SaveKind::Mines);
        let mut session = Self::start(State::new(config, seed), vec![head], slot, learner);
        session.keeping = keeping;
        match board {
            Board::Daily(day) => session.note(Record::Daily(*day)),
            Board::Given(field) => session.note(Record::laid(field, None, false)),
            Board::Begun(replay) => session.follow(replay),
            _ => {}
        }
        let is_first_try = matches!(board, Board::Daily(day) if learner.store.daily(*day).is_none());
        if known_seed.is_some() && !is_first_try {
            session.note(Record::Known);
        }
        session
    }

    fn follow(&mut self, replay: &Replay) {
        self.note(Record::laid(&replay.field, None, false));
        for made in &replay.moves {
            let at = made.cell.pair();
            self.note(Record::At(made.millis));
            match made.act {
                // In other programs, a left click on a number does nothing.
                Act::Open if self.state.game.view().number(made.cell).is_some() => {}
                Act::Open => self.note(Record::Click(at)),
                Act::Chord => self.note(Record::Chord(at)),
                Act::Flag => self.note(Record::Flag(at)),
            }
            self.state.elapsed = Duration::from_millis(made.millis);
        }
    }

    /// The unfinished game of a daily board, so that its first try is not thrown away.
    pub fn resume_daily(board: &Board, learner: &Learner) -> Option<Self> {
        let id = board.id().filter(|_| matches!(board, Board::Daily(_)))?;
        let saved = saved_games(&learner.store)
            .into_iter()
            .find(|saved| (saved.board, saved.seed) == (Some(id.config), Some(id.seed)))?;
        Self::resume(saved.id, learner)
    }

    pub fn resume(id: SaveId, learner: &Learner) -> Option<Self> {
        let rebuild = |records: Vec<Record>, clock| Some((State::replay(&records, clock)?, records));
        let (slot, (state, records)) = Slot::resume(Rc::clone(&learner.store), SaveKind::Mines, id, rebuild)?;
        let mut session = Self::start(state, records, slot, learner);
        session.settle();
        session.pause();
        session.run_clock();
        learner.store.commit();
        Some(session)
    }

    fn start(state: State, records: Vec<Record>, slot: Slot, learner: &Learner) -> Self {
        let learner = learner.clone();
        Self {
            state,
            records,
            slot,
            keeping: Keeping::Everything,
            running_since: None,
            saved_second: 0,
            summary: None,
            learner,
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
        self.state.daily.map(Board::Daily).or(self.view().id().map(Board::Shared)).or_else(given)
    }

    /// `None` until the game is over.
    pub fn replay(&self) -> Option<Replay> {
        self.state.replay_until(self.summary?.finish.millis)
    }

    pub fn field(&self) -> Option<&Field> {
        self.state.game.field()
    }

    pub fn position_text(&self) -> String {
        position::write(self.state.game.view(), |cell| self.state.game.is_flagged(cell))
    }

    pub fn apply(&mut self, command: Command) {
        match command {
            Command::Lay { field, start, is_click: true } => {
                self.play(Record::laid(&field, Some(start), true))
            }
            Command::Lay { field, start, .. } => self.note(Record::laid(&field, Some(start), false)),
            Command::Click(cell) => self.play(Record::Click(cell.pair())),
            Command::Chord(cell) => self.play(Record::Chord(cell.pair())),
            Command::Reveal => self.reveal(),
            Command::Flag(cell) => self.play(Record::Flag(cell.pair())),
            Command::Undo => self.undo(),
            Command::TakeHelp => self.unrank(),
            Command::LetSolverPlay => self.let_solver_play(),
            Command::TakeOver => {
                self.keeping = Keeping::Everything;
                self.save();
            }
            Command::Pause => self.pause(),
            Command::Resume => self.run_clock(),
            Command::Tick if self.elapsed().as_secs() == self.saved_second => {}
            Command::Tick => self.save(),
            Command::Abandon => {
                self.keeping = Keeping::Nothing;
                self.slot.discard();
            }
        }
        self.learner.store.commit();
    }

    fn elapsed(&self) -> Duration {
        self.state.elapsed
            + self.running_since.map_or(Duration::ZERO, |since| self.learner.clock.ticks() - since)
    }

    fn stop_clock(&mut self) {
        self.state.elapsed = self.elapsed();
        self.running_since = None;
    }

    fn run_clock(&mut self) {
        self.stop_clock();
        if self.state.game.status() == Status::Playing && self.state.work.clicks() > 0 {
            self.running_since = Some(self.learner.clock.ticks());
        }
    }

    fn play(&mut self, record: Record) {
        if !self.state.game.is_over() {
            self.claim_daily();
            self.note(Record::At(self.elapsed().as_millis() as u64));
            self.note(record);
            self.settle();
        }
    }

    /// The first game of a daily board in which anything is done is its first try.
    fn claim_daily(&mut self) {
        let is_untouched = self.state.work.clicks() == 0 && self.state.is_ranked && !self.state.is_known;
        let Some(day) = self.state.daily.filter(|_| is_untouched) else { return };
        match self.learner.store.daily(day) {
            Some(_) => self.note(Record::Known),
            None => self.learner.store.put_daily(day, DailyTry::Begun),
        }
    }

    fn pause(&mut self) {
        if self.running_since.is_some() && !self.state.was_paused {
            self.note(Record::Paused);
        }
        self.stop_clock();
        self.save();
    }

    fn reveal(&mut self) {
        if !self.state.is_known && self.state.game.status() == Status::Playing {
            self.claim_daily();
            self.note(Record::Known);
            self.save();
        }
    }

    fn note(&mut self, record: Record) {
        if self.state.apply(&record).is_some() {
            self.records.push(record);
        }
    }

    fn undo(&mut self) {
        if !self.state.undo() {
            return;
        }
        self.records.push(Record::Undo);
        self.summary = None;
        self.note(Record::Unranked);
        self.settle();
    }

    fn unrank(&mut self) {
        if self.state.is_ranked && !self.state.game.is_over() {
            self.claim_daily();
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
        let is_begun =
            self.state.work.clicks() > 0 || has_flags || self.state.daily.is_some() && !self.state.is_ranked;
        if self.keeping == Keeping::Everything && is_begun && !game.is_over() {
            let clock = Record::Millis(self.elapsed().as_millis() as u64);
            self.slot.save(&self.records[self.slot.len()..], Some(&clock));
        }
    }

    fn finish(&mut self) {
        self.slot.discard();
        self.summary =
            result::conclude(&self.state, self.elapsed(), self.keeping != Keeping::Nothing, &self.learner);
        if !self.state.is_counted {
            self.note(Record::Counted);
        }
    }
}

impl Drop for MinesSession {
    fn drop(&mut self) {
        self.save();
        self.learner.store.commit();
    }
}
