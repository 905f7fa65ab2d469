//! The Minesweeper screen.

mod advisor;
mod commands;
mod draw;
mod look;
mod share;
mod status;
mod times;
mod viewport;
mod watch;

use std::rc::Rc;
use std::time::Duration;

use ratatui::layout::{Rect, Size};
pub(super) use times::TimesScreen;

use super::Env;
use super::canvas::Canvas;
use super::job::Job;
use super::keys::{Action, Command};
use super::screen::{Flow, Screen};
use crate::grid::Cell;
use crate::minesweeper::{Config, Error, Field, Game, Status};
use crate::session::mines::{Board, MinesSession};
use crate::text;
use advisor::{Advice, Advisor};
use share::Share;
use viewport::Viewport;
use watch::Watch;

const CLICKS_WORTH_KEEPING: usize = 15;

/// A layout, the square that it was made around, and whether that is the player's own click.
type Laid = (Result<Field, Error>, Cell, bool);

pub(super) struct MinesScreen {
    session: MinesSession,
    cursor: Cell,
    viewport: Viewport,
    laying: Option<Job<Laid>>,
    advisor: Advisor,
    /// The player has asked for a hint, and has made no move since.
    hint: Option<Hint>,
    shows_chances: bool,
    is_paused: bool,
    watch: Option<Watch>,
    unconfirmed: Option<Action>,
    problem: Option<String>,
    /// After the end, the 3BV that was cleared and that of the whole board.
    three_bv: [usize; 2],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Hint {
    Wanted,
    Shown,
}

impl MinesScreen {
    pub fn new(board: Board, watch: bool, env: &Env) -> Self {
        let session =
            |config: Config, seed: Option<u64>| MinesSession::new(config, seed, Rc::clone(&env.store));
        let mut screen = Self::resume(match &board {
            Board::Random(config, seed) => session(*config, *seed),
            Board::Shared(id) => session(id.config, Some(id.seed)),
            Board::Given(field) => session(field.config(), Some(0)),
        });
        screen.session.is_kept = !watch;
        screen.watch = watch.then(Watch::default);
        match board {
            Board::Random(..) => {}
            Board::Shared(id) => screen.lay(id.start, false, env),
            Board::Given(field) => screen.session.lay(&field, None, false),
        }
        screen
    }

    pub fn resume(session: MinesSession) -> Self {
        let cursor = session.last_click().unwrap_or(session.game().config().grid.centre());
        let (viewport, advisor) = Default::default();
        Self {
            session,
            cursor,
            viewport,
            laying: None,
            advisor,
            hint: None,
            shows_chances: false,
            is_paused: false,
            watch: None,
            unconfirmed: None,
            problem: None,
            three_bv: [0; 2],
        }
    }

    fn game(&self) -> &Game {
        self.session.game()
    }

    fn advice(&self) -> Option<&Advice> {
        self.advisor.advice.as_ref()
    }

    /// A no-guess board can take seconds to find, so mines are laid by a job.
    fn lay(&mut self, start: Cell, is_click: bool, env: &Env) {
        let (config, seed) = (self.game().config(), self.session.seed());
        self.cursor = start;
        let job = Job::spawn(env, move || (Field::generate(config, Some(start), seed), start, is_click));
        self.laying = Some(job.with_patience(Duration::from_millis(300)));
    }

    /// Opens the square, or chords on it.
    fn click(&mut self, cell: Cell, env: &Env) {
        match self.game().field() {
            _ if self.laying.is_some() || self.game().is_over() => {}
            None if self.game().can_open(cell) => self.lay(cell, true, env),
            None => self.cursor = cell,
            Some(_) => self.play(cell, MinesSession::click),
        }
    }

    fn play(&mut self, cell: Cell, make: fn(&mut MinesSession, Cell)) {
        if self.laying.is_none() && !self.game().is_over() {
            self.cursor = cell;
            make(&mut self.session, cell);
            self.changed();
        }
    }

    fn changed(&mut self) {
        (self.hint, self.problem) = (None, None);
        self.advisor.outdate();
        let game = self.session.game();
        let measure = |field: &Field| {
            [field.three_bv_cleared(|cell| game.view().number(cell).is_some()), field.three_bv()]
        };
        self.three_bv = game.field().filter(|_| game.is_over()).map_or([0; 2], measure);
    }

    fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused && self.game().status() == Status::Playing;
        self.session.set_paused(self.is_paused);
    }

    /// Whether `action` needs a second press. These keys lie beside those that move and flag, and one slip
    /// must not cost a long game.
    fn hesitates(&mut self, action: Action) -> bool {
        let gives_up = matches!(action, Action::New | Action::Restart | Action::Watch);
        let is_long = self.session.clicks() >= CLICKS_WORTH_KEEPING && !self.game().is_over();
        let is_first_press = self.unconfirmed != Some(action);
        self.unconfirmed = (gives_up && is_long && is_first_press && self.watch.is_none()).then_some(action);
        self.unconfirmed.is_some()
    }

    /// Ends this game without a result, and starts one on a new board or on the same.
    fn start_over(&mut self, is_same: bool, env: &Env) -> Flow {
        let config = self.game().config();
        let board = match (self.session.id(), self.game().field()) {
            (Some(id), _) if is_same => Board::Shared(id),
            (None, Some(field)) if is_same => Board::Given(field.clone()),
            _ if is_same => return Flow::Stay,
            _ => Board::Random(config, None),
        };
        self.session.abandon();
        let next = Self::new(board, self.watch.is_some(), env);
        Flow::replace(Self { watch: self.watch.take(), ..next })
    }

    fn undo(&mut self) {
        if self.session.undo() {
            self.watch = None;
            self.changed();
        }
    }

    fn act_on_board(&mut self, action: Action, env: &Env) {
        match action {
            Action::Move(rows, columns) => {
                self.cursor = self.game().config().grid.step(self.cursor, rows, columns);
            }
            Action::Next | Action::Previous => {
                self.cursor = next_hidden(self.game(), self.cursor, action == Action::Next);
            }
            Action::Confirm => self.click(self.cursor, env),
            Action::Click(cell) => self.click(cell, env),
            Action::Flag => self.play(self.cursor, MinesSession::flag),
            Action::RightClick(cell) => self.play(cell, MinesSession::flag),
            Action::Hint => self.hint = Some(Hint::Wanted),
            Action::Chances => self.shows_chances = !self.shows_chances,
            Action::Undo => self.undo(),
            _ => {}
        }
    }

    fn take_layout(&mut self) {
        let Some((field, start, is_click)) = Job::finish(&mut self.laying) else { return };
        match field {
            Ok(field) => {
                self.session.lay(&field, Some(start), is_click);
                self.changed();
            }
            Err(error) => (self.problem, self.watch) = (Some(text::mines_error(error)), None),
        }
    }

    fn take_advice(&mut self, env: &Env) {
        let is_helping = self.hint.is_some() || self.shows_chances;
        let wants_advice = match self.game().status() {
            Status::Playing => is_helping || self.watch.is_some(),
            status => status == Status::Lost,
        };
        if !wants_advice {
            return;
        }
        if is_helping {
            self.session.assist(false);
        }
        self.advisor.consult(
            self.session.game(),
            self.cursor,
            self.hint.is_some() || self.session.game().is_over(),
            env,
        );
        if let Some(square) =
            self.advice().filter(|_| self.hint == Some(Hint::Wanted)).and_then(Advice::square)
        {
            (self.cursor, self.hint) = (square, Some(Hint::Shown));
        }
    }
}

impl Screen for MinesScreen {
    fn commands(&self) -> Vec<Command> {
        commands::of(self)
    }

    fn act(&mut self, action: Action, env: &mut Env) -> Flow {
        if self.hesitates(action) {
            env.notify(text::press_again());
            return Flow::Stay;
        }
        match action {
            Action::Back => return Flow::Close,
            Action::New | Action::Restart => return self.start_over(action == Action::Restart, env),
            Action::Share => return Flow::open(Share::new(&self.session)),
            Action::Times => {
                self.set_paused(true);
                return Flow::open(TimesScreen::new(self.game().config(), env));
            }
            Action::Pause => self.set_paused(!self.is_paused),
            Action::Watch => self.watch = self.watch.is_none().then(Watch::default),
            Action::Speed(step) => self.change_speed(step),
            _ if self.is_paused => {}
            action => self.act_on_board(action, env),
        }
        Flow::Stay
    }

    fn update(&mut self, env: &mut Env) {
        self.watch_step(env);
        self.take_layout();
        self.take_advice(env);
        self.session.save_clock();
    }

    fn suspend(&mut self) {
        self.set_paused(true);
    }

    fn fit(&mut self, area: Rect) {
        self.viewport.fit(draw::board_area(area), self.session.game().config().grid, self.cursor);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        draw::game(self, canvas, area);
    }

    fn wake_after(&self) -> Option<Duration> {
        let next_second =
            || Duration::from_secs(1) - Duration::from_nanos(self.session.elapsed().subsec_nanos().into());
        self.session.is_running().then(next_second).into_iter().chain(self.watch_delay()).min()
    }

    fn about(&self) -> String {
        text::about_mines_screen()
    }

    fn bar_rows(&self, terminal: Rect) -> u16 {
        if terminal.height >= 23 && terminal.width < 150 { 2 } else { 1 }
    }

    fn min_size(&self) -> Size {
        Size::new(24, 9)
    }
}

/// The next hidden square in reading order, or the one before: one beside a number if there is any.
fn next_hidden(game: &Game, from: Cell, forwards: bool) -> Cell {
    let grid = game.config().grid;
    let offsets = (1..grid.area()).map(|count| if forwards { count } else { grid.area() - count });
    let onward = offsets.map(|offset| grid.cell((grid.index(from) + offset) % grid.area()));
    let mut hidden = onward.filter(|&cell| game.can_open(cell));
    hidden.clone().find(|&cell| game.view().touches_number(cell)).or_else(|| hidden.next()).unwrap_or(from)
}
