//! A position with no mines under it, to study and to change.

use crossterm::event::KeyCode::{self, Char, F};
use ratatui::layout::{Rect, Size};
use rustc_hash::FxHashSet;

use super::advisor::Advisor;
use super::board::{self, Scene, Viewport};
use crate::grid::{Cell, Offset};
use crate::language::Language;
use crate::minesweeper::position::{self, Position};
use crate::minesweeper::{Square, View};
use crate::tui::shell::env::Env;
use crate::tui::shell::keys::Command;
use crate::tui::widgets::canvas::{Canvas, Target};
use crate::tui::widgets::layout::below;
use crate::tui::widgets::screen::{Flow, Keys, Screen};

#[derive(Clone, Copy)]
pub(crate) enum Edit {
    Square(Cell, Square),
    Mines(usize),
}

pub(crate) struct PositionScreen {
    view: View,
    flags: FxHashSet<Cell>,
    /// Each takes one edit back.
    undos: Vec<Edit>,
    cursor: Cell,
    advisor: Advisor,
    viewport: Viewport,
}

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Move(Offset),
    Edit(Edit),
    Undo,
    Hint(isize),
    Chances,
    Save,
    Zoom,
}

impl PositionScreen {
    pub fn new(Position { view, flags, .. }: Position) -> Self {
        let mut advisor = Advisor::default();
        advisor.shows_chances = true;
        let flags = flags.into_iter().collect();
        Self {
            cursor: view.grid.centre(),
            view,
            flags,
            undos: Vec::new(),
            advisor,
            viewport: Viewport::default(),
        }
    }

    fn square(&self, cell: Cell) -> Square {
        Square::of_position(self.view.number(cell), self.flags.contains(&cell))
    }

    /// Gives the edit that takes it back.
    fn apply(&mut self, edit: Edit) -> Edit {
        self.advisor.outdate();
        match edit {
            Edit::Mines(count) => Edit::Mines(self.view.replace_mines(count)),
            Edit::Square(cell, square) => {
                let before = self.square(cell);
                self.view.set(cell, if let Square::Number(number) = square { Some(number) } else { None });
                self.flags.remove(&cell);
                self.flags.extend((square == Square::Flag).then_some(cell));
                Edit::Square(cell, before)
            }
        }
    }
}

impl Keys for PositionScreen {
    type Action = Action;

    fn commands(&self, lang: Language) -> Vec<Command<Action>> {
        let set = |square| Action::Edit(Edit::Square(self.cursor, square));
        let numbers = ('0'..='8').zip(0..).map(|(digit, number)| (Char(digit), set(Square::Number(number))));
        let flag = set(if self.square(self.cursor) == Square::Flag { Square::Hidden } else { Square::Flag });
        let counts = [('+', 1), ('=', 1), ('-', -1)].map(|(key, by)| {
            (Char(key), Action::Edit(Edit::Mines(self.view.mines().saturating_add_signed(by))))
        });
        vec![
            Command::group("0-8", numbers, lang.key_set_number()),
            Command::new(&[KeyCode::Delete, Char('h')], set(Square::Hidden), lang.key_hide()),
            Command::new(&[Char(' '), Char('f')], flag, lang.key_flag()),
            Command::group("+ -", counts, lang.key_mine_count()),
            Command::new(&[Char('?'), F(2)], Action::Hint(1), lang.key_hint()),
            Command::new(&[Char('c'), Char('%'), F(3)], Action::Chances, lang.key_chances()),
            Command::new(&[Char('u'), F(4), KeyCode::Backspace], Action::Undo, lang.key_undo()),
            Command::new(&[Char('x'), F(8)], Action::Save, lang.key_save_position()),
            Command::new(&[Char('z'), Char('*')], Action::Zoom, lang.key_zoom()),
            Command::close(lang.key_menu()),
            Command::new(&[Char('<')], Action::Hint(-1), lang.key_step_back())
                .in_bar(self.advisor.is_hinting()),
            Command::arrows(Action::Move, lang.key_move(), lang).in_bar(false),
            Command::quit(lang),
        ]
    }

    fn act(&mut self, action: Action, env: &mut Env) -> Flow {
        match action {
            Action::Move(step) => self.cursor = self.view.grid.step(self.cursor, step),
            Action::Edit(edit) => {
                let undo = self.apply(edit);
                self.undos.push(undo);
            }
            Action::Undo => {
                if let Some(undo) = self.undos.pop() {
                    self.apply(undo);
                }
            }
            Action::Hint(by) => self.advisor.climb(by),
            Action::Chances => self.advisor.toggle_chances(),
            Action::Save => {
                let written = position::write(&self.view, |cell| self.flags.contains(&cell));
                env.export("position", "mine", written.as_bytes());
            }
            Action::Zoom => self.viewport.zoom(),
        }
        Flow::Stay
    }
}

impl Screen for PositionScreen {
    fn click(&mut self, target: Target, _: &mut Env) -> Flow {
        if let Target::Cell(cell) = target {
            self.point(cell);
        }
        Flow::Stay
    }

    fn follows_pointer(&self) -> bool {
        true
    }

    fn point(&mut self, cell: Cell) {
        self.cursor = cell;
        self.viewport.hold(cell);
    }

    fn update(&mut self, env: &mut Env) {
        let flags = || self.view.grid.cells().filter(|cell| self.flags.contains(cell)).collect();
        self.advisor.consult(&self.view, flags, self.cursor, env);
        self.cursor = self.advisor.lead().unwrap_or(self.cursor);
    }

    fn fit(&mut self, area: Rect) {
        self.viewport.fit(below(area, 1), self.view.grid, self.cursor);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let lang = canvas.lang;
        let theme = canvas.theme;
        canvas.header(
            area,
            &lang.position(),
            &lang.board_measures(self.view.width(), self.view.height(), self.view.mines()),
        );
        let scene = Scene {
            grid: self.view.grid,
            square: &|cell| self.square(cell),
            cursor: Some(self.cursor).filter(|&cursor| !self.advisor.hides(cursor)),
            chances: self.advisor.chances(),
            marks: self.advisor.marks(),
        };
        board::draw(&scene, &self.viewport, canvas);
        let mut lines = match self.advisor.error() {
            Some(error) => vec![(lang.mines_error(error), theme.alert())],
            None => {
                self.advisor.lines(self.cursor, lang).into_iter().map(|line| (line, theme.plain())).collect()
            }
        };
        lines.extend(
            (!self.advisor.is_hinting() && self.undos.is_empty())
                .then(|| (lang.position_advice(), theme.dim())),
        );
        board::draw_text(&lines, &self.viewport, canvas);
    }

    fn about(&self, lang: Language) -> String {
        lang.position_advice()
    }

    fn bar_rows(&self, terminal: Rect) -> u16 {
        board::bar_rows(terminal)
    }

    fn min_size(&self) -> Size {
        Size::new(24, 9)
    }
}
