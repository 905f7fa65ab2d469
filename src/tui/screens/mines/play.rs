//! What the keys and clicks of a game do.

use std::time::Duration;

use ratatui::layout::{Rect, Size};

use super::board::marks::Mark;
use super::board::{self, Scene, Viewport};
use super::commands::{self, Action};
use super::options::OptionsPopup;
use super::pointer::Pointer;
use super::share::Share;
use super::status;
use super::table::Table;
use super::watch::Watch;
use crate::grid::Cell;
use crate::language::Language;
use crate::minesweeper::moves::Act;
use crate::minesweeper::results::League;
use crate::minesweeper::{Square, Status};
use crate::session;
use crate::session::mines::{self, Board, MinesSession, Options, View};
use crate::tui::shell::env::Env;
use crate::tui::shell::keys::Command;
use crate::tui::shell::route::Route;
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::layout::below;
use crate::tui::widgets::screen::{Flow, Gesture, Keys, Screen};

const CLICKS_WORTH_KEEPING: usize = 15;
const RACE_TICK: Duration = Duration::from_millis(50);

pub(crate) struct MinesScreen {
    table: Table,
    viewport: Viewport,
    pointer: Pointer,
    /// Until a key moves the cursor, it stays with the pointer from one board to the next.
    pointer_rests_on: Option<Cell>,
    is_visible: bool,
    unconfirmed: Option<Action>,
}

impl MinesScreen {
    pub fn new(board: &Board, watch: bool, env: &Env) -> session::Result<Self> {
        if !watch && let Some(session) = MinesSession::resume_daily(board, &env.learner)? {
            return Ok(Self::resume(session, env));
        }
        Ok(Self::at(Table::new(board, watch.then(Watch::default), env)))
    }

    pub fn resume(session: MinesSession, env: &Env) -> Self {
        Self::at(Table::resume(session, env))
    }

    fn at(table: Table) -> Self {
        Self {
            table,
            viewport: Viewport::default(),
            pointer: Pointer::default(),
            pointer_rests_on: None,
            is_visible: true,
            unconfirmed: None,
        }
    }

    /// Whether `action` needs a second press. These keys lie beside those that move and flag, and one slip
    /// must not cost a long game.
    fn hesitates(&mut self, action: Action) -> bool {
        let is_costly_share = action == Action::Share && !self.table.view().is_known();
        let is_slow_restart =
            matches!(action, Action::New | Action::Restart) && !self.table.options.quick_restart;
        let gives_up = is_costly_share || is_slow_restart || action == Action::Watch;
        let is_long = self.table.view().clicks() >= CLICKS_WORTH_KEEPING && !self.table.view().is_over();
        let is_first_press = self.unconfirmed.take() != Some(action);
        if gives_up && is_long && is_first_press && self.table.watch.is_none() {
            self.unconfirmed = Some(action);
        }
        self.unconfirmed.is_some()
    }

    /// Ends this game without a result.
    fn start_over(&mut self, board: Option<Board>, env: &Env) {
        let Some(board) = board else { return };
        self.table.session.apply(mines::Command::Abandon);
        self.table = Table::new(&board, self.table.watch.take(), env);
        if let Some(cell) = self.pointer_rests_on {
            self.point(cell);
        }
    }

    fn forget_mouse(&mut self, action: Action) {
        // A release that never came must not turn later clicks into chords.
        if !matches!(action, Action::Move(_)) {
            self.pointer = Pointer::default();
        }
        if matches!(action, Action::Move(_) | Action::NextHidden { .. }) {
            self.pointer_rests_on = None;
        }
    }

    fn open(&mut self, cell: Cell, env: &Env) {
        if !self.table.restarts_at_a_click() {
            return self.table.click(cell, env);
        }
        self.start_over(Some(Board::Random(self.table.view().config(), None)), env);
    }

    /// The hidden squares that a release of the mouse would open.
    fn pressed(&self) -> Vec<Cell> {
        let view = self.table.view();
        let (act, cell) = match self.pointer.pending() {
            Some(pending) if self.table.takes_moves() => pending,
            _ => return Vec::new(),
        };
        let reach = usize::from(act == Act::Chord || matches!(view.square(cell), Square::Number(_)));
        view.config().grid.within(cell, reach).filter(|&cell| view.square(cell) == Square::Hidden).collect()
    }
}

impl Keys for MinesScreen {
    type Action = Action;

    fn commands(&self, lang: Language) -> Vec<Command<Action>> {
        commands::of(&self.table, lang)
    }

    fn act(&mut self, action: Action, env: &mut Env) -> Flow {
        let lang = env.lang();
        if self.hesitates(action) {
            env.notify(if action == Action::Share {
                lang.press_again_to_share()
            } else {
                lang.press_again()
            });
            return Flow::Stay;
        }
        self.forget_mouse(action);
        let table = &mut self.table;
        let config = table.view().config();
        match action {
            Action::Move(step) => table.cursor = config.grid.step(table.cursor, step),
            Action::NextHidden { forwards } => {
                table.cursor = next_hidden(table.view(), table.cursor, forwards)
            }
            Action::Open => self.open(self.table.cursor, env),
            Action::Flag => table.flag(table.cursor),
            Action::Hint(by) => table.advisor.climb(by),
            Action::Review => {
                return table.session.replay().map_or(Flow::Stay, |replay| Flow::Go(Route::Review(replay)));
            }
            Action::Zoom => self.viewport.zoom(),
            Action::Chances => table.advisor.toggle_chances(),
            Action::Undo => table.undo(),
            Action::Pause => table.set_paused(!table.is_paused),
            Action::Watch => table.watch = Some(Watch::default()),
            Action::TakeOver => table.take_over(),
            Action::Speed(step) => {
                if let Some(watch) = &mut table.watch {
                    watch.change_speed(step);
                }
            }
            Action::New => self.start_over(Some(Board::Random(config, None)), env),
            Action::Restart => self.start_over(self.table.session.board(), env),
            Action::Share => {
                table.session.apply(mines::Command::Reveal);
                return Flow::open(Share::new(&table.session, env));
            }
            Action::Options => return Flow::open(OptionsPopup::new(env)),
            Action::Times => {
                table.set_paused(true);
                return Flow::Go(Route::Times(Some(League::on_screen(config))));
            }
        }
        Flow::Stay
    }
}

impl Screen for MinesScreen {
    fn gesture(&mut self, gesture: Gesture, cell: Option<Cell>, env: &mut Env) -> bool {
        let Some((act, cell)) = self.pointer.take(gesture, cell) else { return true };
        self.unconfirmed = None;
        match act {
            Act::Open => self.open(cell, env),
            Act::Chord => self.table.chord(cell),
            Act::Flag => self.table.flag(cell),
        }
        self.viewport.hold(self.table.cursor);
        true
    }

    fn follows_pointer(&self) -> bool {
        self.table.watch.is_none()
    }

    fn point(&mut self, cell: Cell) {
        self.pointer_rests_on = Some(cell);
        self.table.cursor = cell;
        self.viewport.hold(cell);
    }

    fn set_visible(&mut self, is_visible: bool) {
        if std::mem::replace(&mut self.is_visible, is_visible) != is_visible && !self.table.is_paused {
            self.table.session.apply(if is_visible { mines::Command::Resume } else { mines::Command::Pause });
        }
    }

    fn arrive(&mut self, env: &mut Env) {
        self.table.options = Options::of(&env.learner);
    }

    fn update(&mut self, env: &mut Env) {
        self.table.update(env);
    }

    fn leave(&mut self) {
        self.table.session.apply(mines::Command::Leave);
    }

    fn suspend(&mut self) {
        self.table.set_paused(true);
    }

    fn fit(&mut self, area: Rect) {
        self.viewport.fit(below(area, 1), self.table.view().config().grid, self.table.cursor);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let lang = canvas.lang;
        let (table, view) = (&self.table, self.table.view());
        canvas.header(
            area,
            &canvas.lang.mines_and_time(view.mines_left(), view.elapsed.as_secs()),
            &status::title(view, lang),
        );
        if table.is_paused {
            return board::draw_paused(&self.viewport, canvas);
        }
        let mut marks = table.marks();
        if let Some(pointer) = view.race().and_then(|race| race.pointer)
            && !view.is_over()
            && !table.advisor.is_helping()
        {
            marks.entry(pointer).or_insert(Mark::Ghost);
        }
        marks.extend(self.pressed().into_iter().map(|cell| (cell, Mark::Pressed)));
        let scene = Scene {
            grid: view.config().grid,
            square: &|cell| view.square(cell),
            cursor: Some(table.cursor).filter(|&cursor| !view.is_over() && !table.advisor.hides(cursor)),
            chances: if view.status() == Status::Playing { table.advisor.chances() } else { None },
            marks,
        };
        board::draw(&scene, &self.viewport, canvas);
        board::draw_text(&status::lines(table, canvas.theme, lang), &self.viewport, canvas);
    }

    fn wake_after(&self) -> Option<Duration> {
        let view = self.table.view();
        let next_second = Duration::from_secs(1) - Duration::from_nanos(view.elapsed.subsec_nanos().into());
        let tick = if view.is_race() { RACE_TICK.min(next_second) } else { next_second };
        [view.is_running.then_some(tick), self.table.watch_delay()].into_iter().flatten().min()
    }

    fn about(&self, lang: Language) -> String {
        lang.about_mines_screen()
    }

    fn bar_rows(&self, terminal: Rect) -> u16 {
        board::bar_rows(terminal)
    }

    fn min_size(&self) -> Size {
        Size::new(24, 9)
    }
}

/// The next hidden square in reading order, or the one before: one beside a number if there is any.
fn next_hidden(view: View, from: Cell, forwards: bool) -> Cell {
    let grid = view.config().grid;
    let offsets = (1..grid.area()).map(|count| if forwards { count } else { grid.area() - count });
    let onward = offsets.map(|offset| grid.cell((grid.index(from) + offset) % grid.area()));
    let mut hidden = onward.filter(|&cell| view.square(cell) == Square::Hidden);
    hidden
        .clone()
        .find(|&cell| view.position().touches_number(cell))
        .or_else(|| hidden.next())
        .unwrap_or(from)
}
