//! The popup that takes a pasted list.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use tui_input::InputRequest;

use crate::import::{self, Options};
use crate::language::Language;
use crate::session::Source;
use crate::session::shelf::keep_pasted;
use crate::tui::shell::env::Env;
use crate::tui::shell::keys::Command;
use crate::tui::shell::route::Route;
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::layout::{Fill, Length, rows};
use crate::tui::widgets::screen::{Flow, Keys, Reply, Screen};
use crate::vocabulary::clean;

/// It gathers keys too, for terminals that do not mark a paste.
#[derive(Default)]
pub(super) struct Paste {
    typed: String,
    problem: Option<String>,
}

#[derive(Clone, Copy)]
pub(super) enum Action {
    Type(char),
    Done,
}

/// Keeps the text, if it holds words, and leads to its preview.
pub(super) fn take(pasted: &str, go: fn(Route) -> Flow, env: &Env) -> Reply {
    let lang = env.lang();
    if let Err(error) = import::read(pasted.as_bytes(), &Options::default()) {
        return Reply::Refused(lang.import_error(&error));
    }
    let kept = keep_pasted(pasted, &env.learner);
    match kept.outcome {
        Ok(()) => Reply::Accepted(go(Route::Reading(Source::File(kept.path)))),
        Err(_) => Reply::Refused(lang.export(&kept)),
    }
}

impl Paste {
    fn finish(&mut self, env: &Env) -> Flow {
        match take(&self.typed, Flow::GoInstead, env) {
            Reply::Accepted(flow) => return flow,
            Reply::Refused(problem) => self.problem = Some(problem),
        }
        Flow::Stay
    }
}

impl Keys for Paste {
    type Action = Action;

    fn commands(&self, lang: Language) -> Vec<Command<Action>> {
        vec![
            Command::new(&[KeyCode::F(2)], Action::Done, lang.key_done()),
            Command::new(&[KeyCode::Enter], Action::Type('\n'), lang.key_new_line()),
            Command::new(&[KeyCode::Tab], Action::Type('\t'), lang.separator_tab()),
            Command::close(lang.key_close()),
        ]
    }

    fn act(&mut self, action: Action, env: &mut Env) -> Flow {
        match action {
            Action::Type(letter) => self.typed.push(letter),
            Action::Done => return self.finish(env),
        }
        Flow::Stay
    }
}

impl Screen for Paste {
    fn takes_text(&self) -> bool {
        true
    }

    fn edit(&mut self, request: InputRequest, _: &mut Env) -> Flow {
        match request {
            InputRequest::InsertChar(letter) => self.typed.push(letter),
            InputRequest::DeletePrevChar => drop(self.typed.pop()),
            InputRequest::DeleteLine => self.typed.clear(),
            _ => {}
        }
        Flow::Stay
    }

    fn paste(&mut self, pasted: &str, env: &mut Env) -> Option<Flow> {
        self.typed.push_str(&pasted.replace("\r\n", "\n").replace('\r', "\n"));
        Some(self.finish(env))
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let lang = canvas.lang;
        let inner = canvas.popup(area, &lang.paste_text(), 70, 14);
        let [advice, body] = rows(inner, [Length(4), Fill(1)]);
        match &self.problem {
            Some(problem) => canvas.paragraph(advice, problem, canvas.theme.alert()),
            None => canvas.paragraph(advice, &lang.paste_now(), canvas.theme.plain()),
        };
        let lines: Vec<&str> = self.typed.rsplit('\n').take(body.height.into()).collect();
        for (line, place) in lines.into_iter().rev().zip(body.rows()) {
            let rest = canvas.text(place, &clean(&line.replace('\t', " │ ")), canvas.theme.plain().bold());
            canvas.caret = Some(rest.as_position());
        }
    }

    fn is_popup(&self) -> bool {
        true
    }
}
