//! Turns the player's commands into records, and keeps the clock and the store in step.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::board::Board;
use super::options::Options;
use super::record::{Player, Record, State, saved_games};
use super::result::{self, Summary};
use super::view::View;
use crate::calendar::Day;
use crate::grid::Cell;
use crate::minesweeper::ghost::Ghost;
use crate::minesweeper::moves::Act;
use crate::minesweeper::replay::Replay;
use crate::minesweeper::results::{BoardKind, DailyTry};
use crate::minesweeper::share::GameId;
use crate::minesweeper::{Error, Field, FirstClick, Status, generate, position};
use crate::session::{Learner, Result};
use crate::store::{SaveId, SaveKind, Slot, Transaction};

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
    Flag(Cell, Options),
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
    /// The player leaves the game for now. It is saved with its clock.
    Leave,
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
    ghost: Option<Ghost>,
    learner: Learner,
}

impl MinesSession {
    /// Unless the board is given, its mines are still to be laid.
    pub fn new(board: &Board, keeping: Keeping, learner: &Learner) -> Self {
        let (config, known_seed) = match board {
            Board::Random(config, seed) => (*config, *seed),
            Board::Shared(id) => (id.config, Some(id.seed)),
            Board::Daily(day) => (GameId::daily(*day).config, Some(GameId::daily(*day).seed)),
            Board::Given(field) | Board::Begun(Replay { field, .. }) | Board::Race(Replay { field, .. }) => {
                (field.config(), Some(0))
            }
        };
        let seed = learner.seed_or_fresh(known_seed);
        let safe_start = config.first_click() == FirstClick::Safe;
        let head = Record::Head { board: BoardKind::of(config), safe_start, seed };
        let slot = Slot::new(&learner.store, SaveKind::Mines);
        let mut session = Self::start(State::new(config, seed), vec![head], slot, learner);
        session.keeping = keeping;
        match board {
            Board::Daily(day) => session.note(Record::Daily(*day)),
            Board::Given(field) => session.note(Record::laid(field, None, false)),
            Board::Begun(replay) => session.follow(replay),
            Board::Race(replay) => {
                session.note(Record::laid(&replay.field, None, false));
                session.ghost = Some(Ghost::new(replay.clone()));
            }
            _ => {}
        }
        let is_first_try = matches!(board, Board::Daily(day) if is_untried(*day, learner));
        if known_seed.is_some() && !is_first_try {
            session.note(Record::Known);
        }
        session
    }

    pub fn played_by(mut self, player: Player) -> Self {
        self.state.player = player;
        self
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
    pub fn resume_daily(board: &Board, learner: &Learner) -> Result<Option<Self>> {
        let &Board::Daily(day) = board else { return Ok(None) };
        let GameId { config, seed, .. } = GameId::daily(day);
        let saved = saved_games(learner)
            .into_iter()
            .find(|saved| saved.board == Some(config) && saved.seed == Some(seed));
        saved.map_or(Ok(None), |saved| Self::resume(saved.id, learner))
    }

    /// `None` if the game is damaged, or another copy has taken it meanwhile.
    pub fn resume(id: SaveId, learner: &Learner) -> Result<Option<Self>> {
        let store = &learner.store;
        let rebuild = |records: Vec<Record>, clock| Some((State::replay(&records, clock)?, records));
        let resumed = learner.transact(|tx| Slot::resume(store, SaveKind::Mines, id, rebuild, tx))?;
        let Some((slot, (state, records))) = resumed else { return Ok(None) };
        let mut session = Self::start(state, records, slot, learner);
        session.transact(|session, tx| {
            session.settle(tx);
            session.pause(tx);
        });
        session.run_clock();
        Ok(Some(session))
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
            ghost: None,
            learner,
        }
    }

    pub fn view(&self) -> View<'_> {
        View {
            state: &self.state,
            elapsed: self.elapsed(),
            is_running: self.running_since.is_some(),
            summary: self.summary.as_ref(),
            ghost: self.ghost.as_ref(),
        }
    }

    /// The search for this game's mines, which can take seconds and so may run on another thread.
    pub fn search(
        &self,
        start: Cell,
    ) -> impl FnOnce(&AtomicBool) -> std::result::Result<Field, Error> + Send + use<> {
        let config = self.state.game.config();
        let seed = self.state.seed;
        move |is_abandoned| generate::field(config, Some(start), seed, is_abandoned)
    }

    /// The board of this game, to play again or to share.
    pub fn board(&self) -> Option<Board> {
        if let Some(ghost) = &self.ghost {
            return Some(Board::Race(ghost.replay.clone()));
        }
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
        self.transact(|session, tx| session.take(command, tx));
    }

    /// Stores what `act` writes as one transaction. A game that it has ended then gets its place in the records.
    fn transact(&mut self, act: impl FnOnce(&mut Self, &mut Transaction)) {
        let had_ended = self.summary.is_some();
        self.learner.clone().write(|tx| act(self, tx));
        if !had_ended && let Some(summary) = &mut self.summary {
            self.learner.store.or_warn(summary.read_records(self.state.daily, &self.learner));
        }
    }

    fn take(&mut self, command: Command, tx: &mut Transaction) {
        match command {
            Command::Lay { field, start, is_click: true } => {
                self.play(vec![Record::laid(&field, Some(start), true)], tx)
            }
            Command::Lay { field, start, .. } => self.note(Record::laid(&field, Some(start), false)),
            Command::Click(cell) => self.play(vec![Record::Click(cell.pair())], tx),
            Command::Chord(cell) => self.play(vec![Record::Chord(cell.pair())], tx),
            Command::Reveal => self.reveal(tx),
            Command::Flag(cell, options) => self.play(options.flagging(&self.state, cell), tx),
            Command::Undo => self.undo(tx),
            Command::TakeHelp => self.unrank(tx),
            Command::LetSolverPlay => self.let_solver_play(tx),
            Command::TakeOver => {
                self.state.player = Player::OnScreen;
                self.keeping = Keeping::Everything;
                self.save(tx);
            }
            Command::Pause => self.pause(tx),
            Command::Resume => self.run_clock(),
            Command::Tick if self.elapsed().as_secs() == self.saved_second => {}
            Command::Tick | Command::Leave => self.save(tx),
            Command::Abandon => {
                self.keeping = Keeping::Nothing;
                self.slot.discard(tx);
            }
        }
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

    fn play(&mut self, records: Vec<Record>, tx: &mut Transaction) {
        if !self.state.game.is_over() {
            self.claim_daily(tx);
            self.note(Record::At(self.elapsed().as_millis() as u64));
            records.into_iter().for_each(|record| self.note(record));
            self.settle(tx);
        }
    }

    /// The first game of a daily board in which anything is done is its first try.
    fn claim_daily(&mut self, tx: &mut Transaction) {
        let is_untouched = self.state.work.clicks() == 0 && self.state.is_ranked && !self.state.is_known;
        match self.state.daily {
            Some(day) if is_untouched && is_untried(day, &self.learner) => tx.put_daily(day, DailyTry::Begun),
            Some(_) if is_untouched => self.note(Record::Known),
            _ => {}
        }
    }

    fn pause(&mut self, tx: &mut Transaction) {
        if self.running_since.is_some() && !self.state.was_paused {
            self.note(Record::Paused);
        }
        self.stop_clock();
        self.save(tx);
    }

    fn reveal(&mut self, tx: &mut Transaction) {
        if !self.state.is_known && self.state.game.status() == Status::Playing {
            self.claim_daily(tx);
            self.note(Record::Known);
            self.save(tx);
        }
    }

    fn note(&mut self, record: Record) {
        if self.state.apply(&record).is_some() {
            self.records.push(record);
        }
    }

    fn undo(&mut self, tx: &mut Transaction) {
        if !self.state.undo() {
            return;
        }
        self.records.push(Record::Undo);
        self.summary = None;
        self.note(Record::Unranked);
        self.settle(tx);
    }

    fn unrank(&mut self, tx: &mut Transaction) {
        if self.state.is_ranked && !self.state.game.is_over() {
            self.claim_daily(tx);
            self.note(Record::Unranked);
            self.save(tx);
        }
    }

    fn let_solver_play(&mut self, tx: &mut Transaction) {
        self.state.player = Player::Solver;
        self.unrank(tx);
        if !self.state.is_counted {
            self.note(Record::Counted);
            self.save(tx);
        }
    }

    /// Brings the clock, the save and the statistics in line with the game.
    fn settle(&mut self, tx: &mut Transaction) {
        self.run_clock();
        if self.state.game.is_over() {
            self.finish(tx);
        } else {
            self.save(tx);
        }
    }

    /// Saves the game with its clock, if there is anything to continue.
    fn save(&mut self, tx: &mut Transaction) {
        self.saved_second = self.elapsed().as_secs();
        let game = &self.state.game;
        let has_flags = game.mines_left() != game.config().mines() as isize;
        let is_begun =
            self.state.work.clicks() > 0 || has_flags || self.state.daily.is_some() && !self.state.is_ranked;
        // A race that is left is over: its ghost is not saved.
        if self.keeping == Keeping::Everything && is_begun && !game.is_over() && self.ghost.is_none() {
            let clock = Record::Millis(self.elapsed().as_millis() as u64);
            self.slot.save(&self.records[self.slot.len()..], Some(&clock), tx);
        }
    }

    fn finish(&mut self, tx: &mut Transaction) {
        self.slot.discard(tx);
        self.summary = result::conclude(
            &self.state,
            self.elapsed(),
            self.keeping != Keeping::Nothing,
            self.learner.clock.date(),
            tx,
        );
        if !self.state.is_counted {
            self.note(Record::Counted);
        }
    }
}

/// If that cannot be read, the game is practice, so that it replaces no first try.
fn is_untried(day: Day, learner: &Learner) -> bool {
    learner.store.or_warn(learner.store.daily(day)) == Some(None)
}
