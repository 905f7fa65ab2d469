//! A line of text that a person edits.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use tui_input::{Input, InputRequest};

use super::canvas::Canvas;
use super::wrap::{suffix, width};
use crate::vocabulary::clean;

const MAX_BYTES: usize = 2000;

#[derive(Default)]
pub(crate) struct Field {
    input: Input,
    /// Like selected text, it is replaced by the next letter typed.
    is_selected: bool,
}

impl Field {
    pub fn with(value: impl ToString) -> Self {
        Self { input: Input::new(value.to_string()), is_selected: true }
    }

    pub fn to_edit(value: &str) -> Self {
        Self { input: Input::new(value.to_owned()), is_selected: false }
    }

    pub fn value(&self) -> &str {
        self.input.value()
    }

    pub fn take(&mut self) -> String {
        self.input.value_and_reset()
    }

    pub fn select(&mut self) {
        self.is_selected = true;
    }

    pub fn edit(&mut self, request: InputRequest) {
        let was_selected = std::mem::take(&mut self.is_selected);
        match request {
            InputRequest::InsertChar(letter) if clean(&letter.to_string()).is_empty() => return,
            InputRequest::InsertChar(_) if was_selected => self.input.reset(),
            InputRequest::InsertChar(_) if self.value().len() >= MAX_BYTES => return,
            _ => {}
        }
        self.input.handle(request);
    }

    /// With the focus, the terminal's own cursor goes to the caret: an input method composes there.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, has_focus: bool) {
        let letters =
            |count: usize| self.value().char_indices().nth(count).map_or(self.value().len(), |(at, _)| at);
        let caret = letters(self.input.cursor());
        // Two columns stay free for a syllable that is being composed.
        let start = caret - suffix(&self.value()[..caret], area.width.saturating_sub(2)).len();
        canvas.fill(area, Style::new().underlined());
        canvas.text(area, &self.value()[start..], Style::new().bold());
        if has_focus && !area.is_empty() {
            canvas.caret = Some(Position::new(area.x + width(&self.value()[start..caret]), area.y));
        }
    }
}
