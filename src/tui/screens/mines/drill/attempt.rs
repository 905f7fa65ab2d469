//! One position of a drill, from its first look to its proof.

use std::time::Duration;

use ratatui::layout::Rect;

use super::super::board::marks::{self, Mark};
use super::super::board::{self, Lines, Scene, Viewport};
use crate::grid::{Cell, Offset};
use crate::language::Language;
use crate::minesweeper::Square;
use crate::minesweeper::drill::{Drill, Topic};
use crate::minesweeper::solver::proof::Proof;
use crate::session::mines::drills::Subject;
use crate::text::Naming;
use crate::tui::shell::theme::Theme;
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::layout::below;

#[derive(Clone, Copy)]
enum Ending {
    Solved,
    Wrong(Cell),
    GivenUp,
}

pub(super) struct Attempt {
    pub topic: Topic,
    drill: Drill,
    /// In the clock's ticks.
    began: Duration,
    cursor: Cell,
    found: Vec<Cell>,
    /// The player's own, as notes.
    flags: Vec<Cell>,
    ending: Option<(Ending, Duration)>,
    /// With the line that is shown.
    proof: Option<(Proof, usize)>,
    viewport: Viewport,
}

impl Attempt {
    pub fn new(topic: Topic, drill: Drill, now: Duration) -> Self {
        let (cursor, viewport) = (drill.on_board(drill.window.centre()), Viewport::from_corner(drill.corner));
        Self {
            topic,
            drill,
            began: now,
            cursor,
            found: Vec::new(),
            flags: Vec::new(),
            ending: None,
            proof: None,
            viewport,
        }
    }

    /// Once it has ended: whether it was right, and how long it took.
    pub fn result(&self) -> Option<(bool, Duration)> {
        self.ending.map(|(ending, time)| (matches!(ending, Ending::Solved), time))
    }

    pub fn has_more_to_tell(&self) -> bool {
        self.proof.as_ref().is_some_and(|(proof, line)| line + 1 < proof.lines().count())
    }

    pub fn step(&mut self, step: Offset) {
        let in_window = self.drill.in_window(self.cursor).unwrap_or_default();
        self.cursor = self.drill.on_board(self.drill.window.step(in_window, step));
    }

    pub fn point(&mut self, cell: Cell) {
        self.cursor = cell;
        self.viewport.hold(cell);
    }

    fn square(&self, cell: Cell) -> Square {
        let is_flagged =
            self.drill.flags.contains(&cell) || self.flags.contains(&cell) && self.ending.is_none();
        Square::of_position(self.drill.view.number(cell), is_flagged)
    }

    pub fn flag(&mut self) {
        match self.flags.iter().position(|&flag| flag == self.cursor) {
            Some(place) => _ = self.flags.remove(place),
            None => self.flags.push(self.cursor),
        }
    }

    pub fn pick(&mut self, now: Duration) {
        let cell = self.cursor;
        if self.ending.is_some() || self.square(cell) != Square::Hidden || self.found.contains(&cell) {
            return;
        }
        if !self.drill.analysis.is_safe(cell) {
            self.ending = Some((Ending::Wrong(cell), now - self.began));
            self.proof = Some((self.drill.proof_against(cell), 0));
            return;
        }
        self.found.push(cell);
        if self.found.len() == self.drill.to_find {
            self.ending = Some((Ending::Solved, now - self.began));
        }
    }

    /// Before the end, it gives up.
    pub fn explain(&mut self, by: isize, now: Duration) {
        self.ending.get_or_insert((Ending::GivenUp, now - self.began));
        match &mut self.proof {
            Some((proof, line)) => *line = line.saturating_add_signed(by).min(proof.lines().count() - 1),
            None => self.proof = Some((self.drill.proof.clone(), 0)),
        }
    }

    pub fn fit(&mut self, area: Rect) {
        self.viewport.fit(below(area, 1), self.drill.window, self.cursor);
    }

    /// The count of mines says nothing about a part of a board.
    fn task(&self, lang: Language) -> String {
        let drill = &self.drill;
        let task = lang.drill_task(drill.to_find - self.found.len());
        if drill.window != drill.view.grid {
            return task;
        }
        format!("{task} {}", lang.mines_left(drill.view.mines() - drill.flags.len()))
    }

    fn lines(&self, theme: Theme, lang: Language) -> Lines {
        let drill = &self.drill;
        let headline = match self.ending {
            None => {
                return vec![
                    (self.task(lang), theme.plain().bold()),
                    (lang.lesson(Subject::of(self.topic)), theme.dim()),
                ];
            }
            Some((Ending::Solved, time)) => (lang.drill_solved(lang.seconds(time)), theme.alert().bold()),
            Some((Ending::Wrong(cell), _)) if drill.analysis.is_mine(cell) => {
                (lang.drill_mine(), theme.danger())
            }
            Some((Ending::Wrong(_), _)) => (lang.drill_unsure(), theme.danger()),
            Some((Ending::GivenUp, _)) => (lang.drill_given_up(), theme.plain().bold()),
        };
        let told = self
            .proof
            .as_ref()
            .map(|(proof, line)| (lang.numbered_line(proof, *line, Naming::Marks), theme.plain()));
        let is_first = self.proof.as_ref().is_none_or(|(_, line)| *line == 0);
        is_first.then_some(headline).into_iter().chain(told).collect()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let marks = match &self.proof {
            Some((proof, line)) => marks::of_proof(proof, *line),
            None => self.found.iter().map(|&cell| (cell, Mark::SAFE)).collect(),
        };
        let cursor = match self.ending {
            None => Some(self.cursor),
            Some((Ending::Wrong(cell), _)) => Some(cell),
            Some(_) => None,
        };
        let scene = Scene {
            grid: self.drill.window,
            square: &|cell| self.square(cell),
            cursor,
            chances: None,
            marks,
        };
        board::draw(&scene, &self.viewport, canvas);
        board::draw_text(&self.lines(canvas.theme, canvas.lang), &self.viewport, canvas);
    }
}
