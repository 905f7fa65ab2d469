//! A game with the player's place in it: the cursor, the help that is on, and the solver's work.

use std::time::Duration;

use super::advisor::Advisor;
use super::board::marks::{Mark, Marks};
use super::watch::{self, Move, Watch};
use crate::grid::Cell;
use crate::minesweeper::advice::Advice;
use crate::minesweeper::review::{Loss, judge_loss};
use crate::minesweeper::{Error, Field, Square, Status};
use crate::session::Clock;
use crate::session::mines::{Board, Command, Keeping, MinesSession, Options, View};
use crate::tui::shell::env::Env;
use crate::tui::shell::job::Job;

/// A fast player's keys wait this long for the mines, and are not lost.
const LAYING_PATIENCE: Duration = Duration::from_millis(300);
/// Clicks within this of the end were still meant for the game.
const LATE_CLICKS: Duration = Duration::from_millis(400);

struct Laid {
    field: Result<Field, Error>,
    start: Cell,
    is_click: bool,
}

pub(super) struct Table {
    pub session: MinesSession,
    pub cursor: Cell,
    pub is_paused: bool,
    pub options: Options,
    /// The clock's ticks at the last move.
    moved_at: Duration,
    pub watch: Option<Watch>,
    pub problem: Option<Error>,
    laying: Option<Job<Laid>>,
    pub advisor: Advisor,
    pub loss: Option<Loss>,
    judging: Option<Job<Option<Loss>>>,
    clock: Clock,
}

impl Table {
    pub fn new(board: &Board, watch: Option<Watch>, env: &Env) -> Self {
        let keeping = if watch.is_some() { Keeping::Nothing } else { Keeping::Everything };
        let mut table = Self::resume(MinesSession::new(board, keeping, &env.learner), env);
        table.watch = watch;
        if let Some(id) = board.id() {
            table.lay(id.start, false, env);
        }
        table
    }

    pub fn resume(session: MinesSession, env: &Env) -> Self {
        let view = session.view();
        Self {
            cursor: view.last_click().or_else(|| view.race()?.pointer).unwrap_or(view.config().grid.centre()),
            session,
            loss: None,
            judging: None,
            is_paused: false,
            options: Options::of(&env.learner),
            moved_at: Duration::ZERO,
            watch: None,
            problem: None,
            laying: None,
            advisor: Advisor::default(),
            clock: env.learner.clock,
        }
    }

    pub fn view(&self) -> View<'_> {
        self.session.view()
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.advisor.advice()
    }

    pub fn is_laying(&self) -> bool {
        self.laying.is_some()
    }

    fn lay(&mut self, start: Cell, is_click: bool, env: &Env) {
        let search = self.session.search(start);
        let job = Job::spawn(env, move |is_abandoned| Laid { field: search(is_abandoned), start, is_click });
        self.cursor = start;
        self.laying = Some(job.with_patience(LAYING_PATIENCE));
    }

    pub fn takes_moves(&self) -> bool {
        !self.is_laying() && !self.is_paused && !self.view().is_over()
    }

    /// Whether a click on a finished game deals the next.
    pub fn restarts_at_a_click(&self) -> bool {
        self.options.quick_restart
            && self.view().is_over()
            && self.clock.ticks() > self.moved_at + LATE_CLICKS
    }

    /// Opens the square, or chords on it.
    pub fn click(&mut self, cell: Cell, env: &Env) {
        if !self.takes_moves() {
            return;
        }
        self.cursor = cell;
        if self.view().is_laid() {
            self.play(Command::Click(cell));
        } else if self.view().square(cell) == Square::Hidden {
            self.lay(cell, true, env);
        }
    }

    pub fn chord(&mut self, cell: Cell) {
        if self.takes_moves() && self.view().is_laid() {
            self.cursor = cell;
            self.play(Command::Chord(cell));
        }
    }

    pub fn flag(&mut self, cell: Cell) {
        if self.takes_moves() {
            self.cursor = cell;
            // The solver's flags are plain ones.
            self.play(Command::Flag(
                cell,
                if self.watch.is_some() { Options::default() } else { self.options },
            ));
        }
    }

    pub fn undo(&mut self) {
        self.take_over();
        self.play(Command::Undo);
    }

    pub fn take_over(&mut self) {
        if self.watch.take().is_some() {
            self.session.apply(Command::TakeOver);
        }
    }

    fn play(&mut self, command: Command) {
        self.session.apply(command);
        self.moved_at = self.clock.ticks();
        (self.loss, self.judging) = (None, None);
        self.problem = None;
        self.advisor.outdate();
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused && self.view().status() == Status::Playing;
        self.session.apply(if self.is_paused { Command::Pause } else { Command::Resume });
    }

    /// Takes in what jobs and timers have brought.
    pub fn update(&mut self, env: &Env) {
        self.let_solver_move(env);
        self.take_layout();
        self.take_advice(env);
        self.judge(env);
        self.session.apply(Command::Tick);
    }

    fn take_layout(&mut self) {
        let Some(Laid { field, start, is_click }) = Job::finish(&mut self.laying) else { return };
        match field {
            Ok(field) => self.play(Command::Lay { field, start, is_click }),
            Err(error) => {
                self.problem = Some(error);
                self.take_over();
            }
        }
    }

    fn take_advice(&mut self, env: &Env) {
        match self.view().status() {
            Status::Playing if self.advisor.is_helping() => self.session.apply(Command::TakeHelp),
            Status::Playing if self.watch.is_some() => {}
            _ => return,
        }
        let view = self.session.view();
        self.advisor.consult(view.position(), || view.flags(), self.cursor, env);
        self.cursor = self.advisor.lead().unwrap_or(self.cursor);
    }

    fn judge(&mut self, env: &Env) {
        if self.view().status() != Status::Lost || self.loss.is_some() {
            return;
        }
        if self.judging.is_none() {
            self.judging = self.session.replay().map(|replay| Job::spawn(env, move |_| judge_loss(&replay)));
        }
        self.loss = Job::finish(&mut self.judging).flatten();
    }

    pub fn marks(&self) -> Marks {
        let Some(Loss { judged, finding, safe }) = &self.loss else {
            let questions = self.view().questions().map(|cell| (cell, Mark::Question));
            let mut marks: Marks =
                if self.advisor.shows_chances { Marks::default() } else { questions.collect() };
            marks.extend(self.advisor.marks());
            return marks;
        };
        let best = finding.other_guess(judged).map(|(best, _)| (best, Mark::Guess));
        safe.map(|safe| (safe, Mark::SAFE)).or(best).into_iter().collect()
    }

    /// The time until the solver's next move. While it thinks there is none: its job wakes the screen.
    pub fn watch_delay(&self) -> Option<Duration> {
        let is_ready = self.view().status() == Status::Ready || self.advice().is_some();
        if !is_ready || !self.takes_moves() {
            return None;
        }
        self.watch.as_ref().map(|watch| watch.delay(self.clock.ticks()))
    }

    fn let_solver_move(&mut self, env: &Env) {
        if self.watch_delay() != Some(Duration::ZERO) {
            return;
        }
        let Some((cell, kind)) = watch::next_move(self.view(), self.advice(), self.cursor) else { return };
        self.cursor = cell;
        if !self.watch.as_mut().is_some_and(|watch| watch.lets(kind, self.clock.ticks())) {
            return;
        }
        self.session.apply(Command::LetSolverPlay);
        // A wrong flag of the player's comes off first.
        if kind == Move::Flag || self.view().square(cell) == Square::Flag {
            self.flag(cell);
        } else {
            self.click(cell, env);
        }
    }
}
