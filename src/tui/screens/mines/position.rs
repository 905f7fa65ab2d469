//! A position with no mines under it, to study and to change.

use crossterm::event::KeyCode::{self, Char, F};
use ratatui::layout::{Rect, Size};

use super::advisor::Advisor;
use super::board::{self, Scene, Viewport};
use crate::grid::{Cell, Offset};
use crate::language::Language;
use crate::minesweeper::Square;
use crate::minesweeper::position::Position;
use crate::minesweeper::sketch::{Edit, Sketch};
use crate::tui::shell::env::Env;
use crate::tui::shell::keys::Command;
use crate::tui::widgets::canvas::{Canvas, Target};
use crate::tui::widgets::layout::below;
use crate::tui::widgets::screen::{Flow, Keys, Screen};

pub(crate) struct PositionScreen {
    sketch: Sketch,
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
    pub fn new(position: Position) -> Self {
        let mut advisor = Advisor::default();
        advisor.shows_chances = true;
        Self {
            cursor: position.view.grid.centre(),
            sketch: Sketch::new(position),
            advisor,
            viewport: Viewport::default(),
        }
    }
}

impl Keys for PositionScreen {
    type Action = Action;

    fn commands(&self, lang: Language) -> Vec<Command<Action>> {
        let set = |square| Action::Edit(Edit::Square(self.cursor, square));
        let numbers = ('0'..='8').zip(0..).map(|(digit, number)| (Char(digit), set(Square::Number(number))));
        let flag = Action::Edit(self.sketch.flagging(self.cursor));
        let counts = [('+', 1), ('=', 1), ('-', -1)].map(|(key, by)| {
            (Char(key), Action::Edit(Edit::Mines(self.sketch.view().mines().saturating_add_signed(by))))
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
            Action::Move(step) => self.cursor = self.sketch.view().grid.step(self.cursor, step),
            Action::Edit(edit) => {
                self.sketch.edit(edit);
                self.advisor.outdate();
            }
            Action::Undo => {
                self.sketch.undo();
                self.advisor.outdate();
            }
            Action::Hint(by) => self.advisor.climb(by),
            Action::Chances => self.advisor.toggle_chances(),
            Action::Save => env.export("position", "mine", self.sketch.text().as_bytes()),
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
        self.advisor.consult(self.sketch.view(), || self.sketch.flags(), self.cursor, env);
        self.cursor = self.advisor.lead().unwrap_or(self.cursor);
    }

    fn fit(&mut self, area: Rect) {
        self.viewport.fit(below(area, 1), self.sketch.view().grid, self.cursor);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let lang = canvas.lang;
        let (theme, view) = (canvas.theme, self.sketch.view());
        canvas.header(
            area,
            &lang.position(),
            &lang.board_measures(view.width(), view.height(), view.mines()),
        );
        let scene = Scene {
            grid: self.sketch.view().grid,
            square: &|cell| self.sketch.square(cell),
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
            (!self.advisor.is_hinting() && !self.sketch.is_edited())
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
