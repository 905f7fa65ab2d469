//! What the keys of a class's report do.

use crossterm::event::KeyCode::{self, Char, F};
use ratatui::layout::{Rect, Size};

use super::pupils::{self, Task};
use super::table::Table;
use crate::class::Code;
use crate::grid::Offset;
use crate::language::Language;
use crate::pages;
use crate::session::class::{self, ClassError, ClassSession, Report};
use crate::session::{self, Error};
use crate::tui::shell::env::Env;
use crate::tui::shell::keys::Command;
use crate::tui::widgets::canvas::{Canvas, Target};
use crate::tui::widgets::screen::{Flow, Keys, Screen};

pub(crate) struct ReportScreen {
    code: Code,
    table: Table,
    /// A popup has been over it, and may have changed the class.
    is_stale: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Move(Offset),
    OtherPage,
    Pupil,
    Sheet,
    Spreadsheet,
    Export,
    Delete,
}

/// It is read here, so that no lesson waits for it.
fn read(code: &Code, env: &Env) -> session::Result<Report> {
    ClassSession::open(code, &env.learner)?.report()
}

impl ReportScreen {
    pub fn new(code: Code, env: &Env) -> session::Result<Self> {
        Ok(Self { table: Table::of(read(&code, env)?), code, is_stale: false })
    }

    fn print_sheet(&self, env: &mut Env) {
        let (lang, report) = (env.lang(), &self.table.report);
        let seed = env.seed_or_fresh();
        let (questions, title) = (report.sheet(seed), lang.hardest_of(lang.class_name(&report.class)));
        if questions.is_empty() {
            return env.notify(lang.no_word_missed());
        }
        env.export_with_key("hardest", |key| pages::sheet::render(&questions, &title, seed, key, lang));
    }

    fn offer_to_delete(&self, lang: Language) -> Flow {
        let (code, name) = (self.code.clone(), lang.class_name(&self.table.report.class));
        Flow::open(pupils::confirm_deleting(&name.clone(), lang, move |env| {
            if let Some(serving) = &env.serving {
                serving.server.dismiss_class(&code);
            }
            if env.or_notify(class::delete(&code, &env.learner)).is_some() {
                env.notify(lang.deleted_for_good(&name));
            }
            Flow::Close
        }))
    }
}

impl Keys for ReportScreen {
    type Action = Action;

    fn commands(&self, lang: Language) -> Vec<Command<Action>> {
        let other = if self.table.shows_words { lang.key_pupils() } else { lang.key_hardest() };
        let mut commands = vec![
            Command::arrows(Action::Move, lang.key_choose(), lang),
            Command::new(&[KeyCode::Tab], Action::OtherPage, other),
            Command::new(&[Char('p'), F(2)], Action::Sheet, lang.key_print_hardest()),
        ];
        if self.table.pupil().is_some() {
            commands.push(Command::new(&[KeyCode::Enter], Action::Pupil, lang.key_this_pupil()));
        }
        commands.extend([
            Command::close(lang.key_back()),
            Command::new(&[Char('c'), F(3)], Action::Spreadsheet, "CSV".into()),
            Command::new(&[Char('e'), F(4)], Action::Export, lang.key_export_class()),
            Command::new(&[Char('x'), F(8)], Action::Delete, lang.key_delete_class()),
            Command::pages(Action::Move, lang),
        ]);
        commands
    }

    fn act(&mut self, action: Action, env: &mut Env) -> Flow {
        let lang = env.lang();
        self.is_stale = matches!(action, Action::Pupil | Action::Delete);
        match (action, self.table.pupil()) {
            (Action::Move(step), _) => self.table.step(step),
            (Action::OtherPage, _) => self.table.shows_words = !self.table.shows_words,
            (Action::Pupil, Some(pupil)) => {
                let tasks = &[Task::Rename, Task::Export, Task::Delete];
                return Flow::open(pupils::menu(self.code.clone(), pupil.name.clone(), tasks, lang));
            }
            (Action::Pupil, None) => {}
            (Action::Sheet, _) => self.print_sheet(env),
            (Action::Spreadsheet, _) => env.export("report", "csv", self.table.report.csv().as_bytes()),
            (Action::Export, _) => pupils::export(&self.code, None, env),
            (Action::Delete, _) => return self.offer_to_delete(lang),
        }
        Flow::Stay
    }
}

impl Screen for ReportScreen {
    fn arrive(&mut self, env: &mut Env) {
        if !std::mem::take(&mut self.is_stale) {
            return;
        }
        match read(&self.code, env) {
            Ok(report) => self.table.report = report,
            // Nothing of a deleted class stays on the screen.
            Err(Error::Class(ClassError::Gone)) => self.table.report.clear(),
            Err(error) => env.notify(env.lang().session_error(&error)),
        }
        self.table.step(Offset { rows: 0, columns: 0 });
    }

    fn click(&mut self, target: Target, _: &mut Env) -> Flow {
        if let Target::Row(row) = target {
            self.table.cursor_mut().place = row;
        }
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        self.table.draw(canvas, area);
    }

    fn about(&self, lang: Language) -> String {
        lang.about_report_screen()
    }

    fn bar_rows(&self, _: Rect) -> u16 {
        2
    }

    fn min_size(&self) -> Size {
        Size::new(60, 12)
    }
}
