//! Routes the mouse to what the last frame drew under it.

use crossterm::event::{Event, KeyCode, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::App;
use crate::grid::Cell;
use crate::minesweeper::mouse::Button;
use crate::tui::shell::input::Input;
use crate::tui::widgets::canvas::Target;
use crate::tui::widgets::screen::Gesture;

impl App {
    pub fn follows_pointer(&self) -> bool {
        self.screens.last().is_some_and(|top| top.follows_pointer())
    }

    /// Whether `input` is a move of the mouse that brings it to no other square, and so needs no frame.
    pub fn is_idle_motion(&self, input: &Input) -> bool {
        let Input::Terminal(Event::Mouse(mouse)) = input else { return false };
        mouse.kind == MouseEventKind::Moved
            && (!self.follows_pointer() || cell_of(self.under(*mouse)) == self.pointed)
    }

    fn under(&self, mouse: MouseEvent) -> Option<Target> {
        let place = Position::new(mouse.column, mouse.row);
        self.targets.iter().rfind(|(area, _)| area.contains(place)).map(|&(_, target)| target)
    }

    pub(super) fn mouse(&mut self, mouse: MouseEvent) {
        let under = self.under(mouse);
        self.pointed = cell_of(under);
        if mouse.kind == MouseEventKind::Moved
            && let Some(cell) = self.pointed
        {
            return self.with_top(|top, _| top.point(cell));
        }
        if self.gesture(mouse.kind, under) {
            return;
        }
        let target = match (mouse.kind, under) {
            (MouseEventKind::ScrollUp, _) => Target::Key(KeyCode::Up),
            (MouseEventKind::ScrollDown, _) => Target::Key(KeyCode::Down),
            (MouseEventKind::ScrollLeft, _) => Target::Key(KeyCode::Left),
            (MouseEventKind::ScrollRight, _) => Target::Key(KeyCode::Right),
            (MouseEventKind::Down(MouseButton::Left | MouseButton::Middle), Some(target)) => target,
            (MouseEventKind::Down(MouseButton::Right), Some(Target::Cell(cell))) => {
                self.env.notices.clear();
                self.with_top(|top, _| top.right_click(cell));
                return;
            }
            _ => return,
        };
        self.env.notices.clear();
        if let Target::Key(key) = target {
            self.press(key);
        } else {
            self.use_top(|top, env| top.click(target, env));
        }
    }

    /// Whether the top screen has taken it for its board.
    fn gesture(&mut self, kind: MouseEventKind, under: Option<Target>) -> bool {
        let button = |button| match button {
            MouseButton::Left => Button::Left,
            MouseButton::Right => Button::Right,
            MouseButton::Middle => Button::Middle,
        };
        let gesture = match kind {
            MouseEventKind::Down(pressed) => Gesture::Down(button(pressed)),
            MouseEventKind::Up(released) => Gesture::Up(button(released)),
            MouseEventKind::Drag(_) => Gesture::Drag,
            _ => return false,
        };
        let cell = cell_of(under);
        let is_taken = self.screens.last_mut().is_some_and(|top| top.gesture(gesture, cell, &mut self.env))
            && cell.is_some();
        if is_taken && matches!(gesture, Gesture::Down(_)) {
            self.env.notices.clear();
        }
        is_taken
    }
}

fn cell_of(target: Option<Target>) -> Option<Cell> {
    if let Some(Target::Cell(cell)) = target { Some(cell) } else { None }
}
