//! The popup that gives a game's ID, and saves its board or its position.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use crate::minesweeper::{mbf, position};
use crate::session::mines::MinesSession;
use crate::tui::Env;
use crate::tui::canvas::{Canvas, split_top};
use crate::tui::keys::{Action, Command};
use crate::tui::screen::{Flow, Screen};
use crate::{store, text};

pub(super) struct Share {
    id: Option<String>,
    position: String,
    /// The MBF file, or why there is none.
    board: Result<Vec<u8>, String>,
}

impl Share {
    pub fn new(session: &MinesSession) -> Self {
        let game = session.game();
        let board = game
            .field()
            .ok_or_else(text::share_no_board)
            .and_then(|field| mbf::write(field).ok_or_else(|| text::mbf_too_large(mbf::MAX_SIDE)));
        Self { id: session.id().map(|id| id.to_string()), position: position::write(game), board }
    }
}

impl Screen for Share {
    fn commands(&self) -> Vec<Command> {
        vec![
            Command::new(&[KeyCode::Char('1')], Action::SaveBoard, text::key_save_board()),
            Command::new(&[KeyCode::Char('2')], Action::Export, text::key_save_position()),
            Command::back(text::key_close()),
        ]
    }

    fn act(&mut self, action: Action, env: &mut Env) -> Flow {
        match action {
            Action::SaveBoard => env.notify(
                self.board
                    .as_ref()
                    .map_or_else(Clone::clone, |bytes| store::export(&env.folder, "board", "mbf", bytes)),
            ),
            Action::Export => {
                env.notify(store::export(&env.folder, "position", "mine", self.position.as_bytes()));
            }
            Action::Back => return Flow::Close,
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let inner = canvas.popup(area, &text::share_title(), 60, 8);
        let rest = match &self.id {
            Some(id) => {
                let rest = canvas.paragraph(inner, &text::share_id(), canvas.theme.plain());
                canvas.paragraph(rest, &format!("bingosweeper mines --id {id}"), canvas.theme.accent())
            }
            None => canvas.paragraph(inner, &text::share_no_id(), canvas.theme.plain()),
        };
        canvas.paragraph(split_top(rest, 1).1, &text::share_files(), canvas.theme.plain());
    }

    fn is_popup(&self) -> bool {
        true
    }
}
