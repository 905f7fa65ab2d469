//! The popup that gives a game's ID, and saves its board or its position.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use crate::language::Language;
use crate::minesweeper::{Field, Status, mbf};
use crate::session::mines::{Daily, MinesSession};
use crate::tui::shell::env::Env;
use crate::tui::shell::keys::Command;
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::layout::below;
use crate::tui::widgets::screen::{Flow, Keys, Screen};

pub(super) struct Share {
    id: Option<String>,
    /// The result of the first try at a daily board.
    daily_line: Option<String>,
    is_in_play: bool,
    position: String,
    field: Option<Field>,
}

#[derive(Clone, Copy)]
pub(super) enum Action {
    SaveBoard,
    SavePosition,
}

impl Share {
    pub fn new(session: &MinesSession, env: &Env) -> Self {
        let daily_line =
            session.view().daily().and_then(|day| env.lang().daily_line(Daily::of(day, &env.learner)?));
        let is_in_play = session.view().status() == Status::Playing;
        let id = session.view().id().map(|id| id.to_string());
        Self {
            id,
            daily_line,
            is_in_play,
            position: session.position_text(),
            field: session.field().cloned(),
        }
    }
}

impl Keys for Share {
    type Action = Action;

    fn commands(&self, lang: Language) -> Vec<Command<Action>> {
        vec![
            Command::new(&[KeyCode::Char('1')], Action::SaveBoard, lang.key_save_board()),
            Command::new(&[KeyCode::Char('2')], Action::SavePosition, lang.key_save_position()),
            Command::close(lang.key_close()),
        ]
    }

    fn act(&mut self, action: Action, env: &mut Env) -> Flow {
        match (action, self.field.as_ref().map(mbf::write)) {
            (Action::SavePosition, _) => env.export("position", "mine", self.position.as_bytes()),
            (Action::SaveBoard, Some(Some(bytes))) => env.export("board", "mbf", &bytes),
            (Action::SaveBoard, Some(None)) => env.notify(env.lang().mbf_too_large(mbf::MAX_SIDE)),
            (Action::SaveBoard, None) => env.notify(env.lang().share_no_board()),
        }
        Flow::Stay
    }
}

impl Screen for Share {
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let lang = canvas.lang;
        let inner = canvas.popup(area, &lang.share_title(), 72, 10);
        let rest = match &self.id {
            Some(id) => {
                let rest = canvas.paragraph(inner, &lang.share_id(), canvas.theme.plain());
                canvas.paragraph(rest, &format!("bingosweeper mines --id {id}"), canvas.theme.accent())
            }
            None => canvas.paragraph(inner, &lang.share_no_id(), canvas.theme.plain()),
        };
        let mut rest = below(canvas.paragraph(below(rest, 1), &lang.share_files(), canvas.theme.plain()), 1);
        if let Some(line) = &self.daily_line {
            rest = canvas.paragraph(rest, &lang.share_daily(), canvas.theme.plain());
            rest = canvas.paragraph(rest, line, canvas.theme.accent());
        }
        if self.is_in_play {
            canvas.paragraph(rest, &lang.share_reveals(), canvas.theme.plain());
        }
    }

    fn is_popup(&self) -> bool {
        true
    }
}
