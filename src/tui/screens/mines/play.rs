//! What the keys and clicks of a game do.

use std::time::Duration;

use ratatui::layout::{Rect, Size};

use super::commands::{self, Action};
use super::draw;
use super::share::Share;
use super::table::{Hint, Table};
use super::viewport::Viewport;
use super::watch::Watch;
use crate::grid::Cell;
use crate::session::mines::{self, Board, MinesSession, Square, View};
use crate::text;
use crate::tui::shell::env::Env;
use crate::tui::shell::keys::Command;
use crate::tui::shell::route::Route;
use crate::tui::widgets::canvas::{Canvas, Target};
use crate::tui::widgets::screen::{Flow, Keys, Screen};

const CLICKS_WORTH_KEEPING: usize = 15;

pub(crate) struct MinesScreen {
    table: Table,
    viewport: Viewport,
    unconfirmed: Option<Action>,
}

impl MinesScreen {
    pub fn new(board: &Board, watch: bool, env: &Env) -> Self {
        Self::at(Table::new(board, watch.then(Watch::default), env))
    }

    pub fn resume(session: MinesSession, env: &Env) -> Self {
        Self::at(Table::resume(session, env))
    }

    fn at(table: Table) -> Self {
        Self { table, viewport: Viewport::default(), unconfirmed: None }
    }

    /// Whether `action` needs a second press. These keys lie beside those that move and flag, and one slip
    /// must not cost a long game.
    fn hesitates(&mut self, action: Action) -> bool {
        let gives_up = matches!(action, Action::New | Action::Restart | Action::Watch);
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
        *self = Self::at(Table::new(&board, self.table.watch.take(), env));
    }
}

impl Keys for MinesScreen {
    type Action = Action;

    fn commands(&self) -> Vec<Command<Action>> {
        commands::of(&self.table)
    }

    fn act(&mut self, action: Action, env: &mut Env) -> Flow {
        if self.hesitates(action) {
            env.notify(text::press_again());
            return Flow::Stay;
        }
        let table = &mut self.table;
        let config = table.view().config();
        match action {
            Action::Move(step) => table.cursor = config.grid.step(table.cursor, step),
            Action::NextHidden { forwards } => {
                table.cursor = next_hidden(table.view(), table.cursor, forwards)
            }
            Action::Open => table.click(table.cursor, env),
            Action::Flag => table.flag(table.cursor),
            Action::Hint => table.hint = Some(Hint::Wanted),
            Action::Chances => table.shows_chances = !table.shows_chances,
            Action::Undo => table.undo(),
            Action::Pause => table.set_paused(!table.is_paused),
            Action::Watch => table.watch = Some(Watch::default()),
            Action::TakeOver => table.take_over(),
            Action::Speed(step) => table.watch.iter_mut().for_each(|watch| watch.change_speed(step)),
            Action::New => self.start_over(Some(Board::Random(config, None)), env),
            Action::Restart => self.start_over(self.table.session.board(), env),
            Action::Share => return Flow::open(Share::new(&table.session)),
            Action::Times => {
                table.set_paused(true);
                return Flow::Go(Route::Times(config));
            }
        }
        Flow::Stay
    }
}

impl Screen for MinesScreen {
    fn click(&mut self, target: Target, env: &mut Env) -> Flow {
        self.unconfirmed = None;
        if let Target::Cell(cell) = target {
            self.table.click(cell, env);
        }
        Flow::Stay
    }

    fn right_click(&mut self, cell: Cell) {
        self.unconfirmed = None;
        self.table.flag(cell);
    }

    fn update(&mut self, env: &mut Env) {
        self.table.update(env);
    }

    fn suspend(&mut self) {
        self.table.set_paused(true);
    }

    fn fit(&mut self, area: Rect) {
        self.viewport.fit(draw::board_area(area), self.table.view().config().grid, self.table.cursor);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        draw::game(&self.table, &self.viewport, canvas, area);
    }

    fn wake_after(&self) -> Option<Duration> {
        let view = self.table.view();
        let next_second = Duration::from_secs(1) - Duration::from_nanos(view.elapsed.subsec_nanos().into());
        [view.is_running.then_some(next_second), self.table.watch_delay()].into_iter().flatten().min()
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
