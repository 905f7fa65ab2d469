//! The popup of the computer's board.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::board::BoardView;
use super::draw::{detail, label};
use crate::bingo::{Board, Side, WordId};
use crate::grid::Cell;
use crate::session::bingo::BingoSession;
use crate::text;
use crate::tui::Env;
use crate::tui::canvas::{Canvas, centred, split_bottom};
use crate::tui::keys::{Action, Command};
use crate::tui::screen::{Flow, Screen};

pub(super) struct Peek {
    board: Board,
    /// Each word with its label and its detail, which keep recall's secrets.
    words: Vec<(WordId, String, String)>,
    cursor: Cell,
}

pub(super) fn command() -> Command {
    Command::new(&[KeyCode::F(2)], Action::Peek, text::key_computers_board())
}

impl Peek {
    pub fn new(session: &BingoSession) -> Self {
        let board = session.game().board(Side::Computer).clone();
        let words =
            board.words().iter().map(|&word| (word, label(session, word), detail(session, word))).collect();
        Self { board, words, cursor: Cell::default() }
    }
}

impl Screen for Peek {
    fn commands(&self) -> Vec<Command> {
        vec![
            Command::new(&[KeyCode::Esc, KeyCode::F(2)], Action::Back, text::key_close()),
            Command::arrows(text::key_move()),
        ]
    }

    fn act(&mut self, action: Action, _: &mut Env) -> Flow {
        match action {
            Action::Move(rows, columns) => self.cursor = self.board.grid().step(self.cursor, rows, columns),
            Action::Click(cell) => self.cursor = cell,
            Action::Back => return Flow::Close,
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let label = |word: WordId| {
            self.words.iter().find(|entry| entry.0 == word).map_or_else(String::new, |entry| entry.1.clone())
        };
        let view = BoardView { board: &self.board, label: &label, cursor: Some(self.cursor) };
        let size = self.board.grid().width as u16;
        let extent = view.extent(centred(
            area,
            (area.width - 4).min(17 * size + 1),
            (area.height - 3).min(4 * size + 1),
        ));
        let title = format!("{} · {}", text::computers_board(), text::line_count(self.board.lines()));
        let (room, foot) = split_bottom(canvas.popup(area, &title, extent.width, extent.height + 1), 1);
        view.draw(canvas, room);
        canvas.text(foot, &self.words[self.board.grid().index(self.cursor)].2, canvas.theme.plain().bold());
    }

    fn is_popup(&self) -> bool {
        true
    }
}
