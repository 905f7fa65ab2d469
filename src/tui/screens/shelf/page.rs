//! What the keys and clicks of the shelf do.

use std::path::Path;

use crossterm::event::KeyCode::{self, Char, F};
use ratatui::layout::{Rect, Size};

use super::panes::{Panes, Row};
use super::paste::{self, Paste};
use super::{class, draw};
use crate::calendar::Day;
use crate::grid::Offset;
use crate::import::Options;
use crate::language::Language;
use crate::session::shelf::OpenList;
use crate::session::study::{self, Course, StudySession};
use crate::store::Source;
use crate::tui::shell::env::Env;
use crate::tui::shell::keys::Command;
use crate::tui::shell::route::Route;
use crate::tui::widgets::canvas::{Canvas, Target};
use crate::tui::widgets::picker::Picker;
use crate::tui::widgets::prompt::Prompt;
use crate::tui::widgets::screen::{Flow, Keys, Reply, Screen};
use crate::vocabulary::fold;

#[derive(Default)]
pub(crate) struct ShelfScreen {
    panes: Panes,
    is_removing: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Action {
    Move(Offset),
    Confirm,
    Tick,
    TickAll,
    Words,
    Reading,
    Remove,
    Swap,
    Test,
    TestDay,
    Class,
}

impl ShelfScreen {
    fn step(&mut self, step: Offset, env: &Env) {
        let panes = &mut self.panes;
        let units = panes.list().map(|opened| opened.units.len());
        match (step.rows, units) {
            (0, _) => panes.is_in_units = step.columns > 0 && units.is_some(),
            (rows, Some(units)) if panes.is_in_units => panes.unit.step(rows, units),
            (rows, _) => {
                panes.row.step(rows, panes.rows.len());
                panes.unit.place = 0;
                panes.open(&env.learner);
            }
        }
    }

    /// Enter on a list makes it the one in use. If none of its units is ticked, all are.
    fn confirm(&mut self, env: &mut Env) -> Flow {
        let source = match &self.panes.rows[self.panes.row.place] {
            Row::AddFile => return Flow::open(Picker::new(env.lang().pick_list(), env, pick)),
            Row::Paste => return Flow::open(Paste::default()),
            Row::List(source) => source.clone(),
        };
        if !self.panes.studied.contains(&source) {
            self.panes.tick(None, &env.learner);
        }
        env.choose_list(source);
        Flow::Close
    }

    fn use_ticked(&self, action: Action, env: &mut Env) -> Flow {
        let list = self.panes.list().map(|opened| opened.list.clone());
        let Some(list) = list.filter(|list| !list.ticked().rows.is_empty()) else {
            env.notify(env.lang().tick_first());
            return Flow::Stay;
        };
        match action {
            Action::Class => Flow::open(class::menu(list, env)),
            Action::TestDay => Flow::open(ask_test_day(list, env.lang())),
            _ => {
                let options = study::Options { seed: env.seed, ..study::Options::default() };
                let session =
                    StudySession::test(Course::of(vec![list], &env.learner), None, options, &env.learner);
                env.or_notify(session).map_or(Flow::Stay, |session| Flow::Go(Route::Study(Box::new(session))))
            }
        }
    }

    fn remove(&mut self, source: Source, is_confirmed: bool, env: &mut Env) {
        self.is_removing = !is_confirmed;
        if !is_confirmed {
            env.notify(env.lang().press_again_to_remove());
            return;
        }
        env.learner.store.unshelve(source);
        self.panes.refresh(None, &env.learner);
    }
}

/// A number is that many days from today.
fn ask_test_day(list: OpenList, lang: Language) -> Prompt {
    Prompt::new(lang.test_day(), lang.explain_test_day(), move |entry, env| {
        let (entry, today) = (fold(entry), env.learner.clock.today());
        let day = Day::parse(&entry).or_else(|| Some(today + entry.parse::<u16>().ok()?.into()));
        let until = match day {
            Some(day) if day >= today => Some(day),
            _ if entry == "-" => None,
            _ => return Reply::Refused(lang.bad_test_day()),
        };
        list.clone().change(&env.learner, move |settings| settings.until = until);
        Reply::Accepted(Flow::Close)
    })
}

fn pick(path: &Path, env: &mut Env) -> Reply {
    let lang = env.lang();
    let source = Source::File(path.to_owned()).absolute();
    let options =
        env.learner.store.list_settings(&source).map_or_else(Options::default, |settings| settings.options);
    match source.read(&options) {
        Ok(_) => Reply::Accepted(Flow::GoInstead(Route::Reading(source))),
        Err(error) => {
            Reply::Refused(format!("{}: {}", lang.source(&source), lang.import_error(&error.cause)))
        }
    }
}

impl Keys for ShelfScreen {
    type Action = Action;

    fn commands(&self, lang: Language) -> Vec<Command<Action>> {
        let Row::List(source) = &self.panes.rows[self.panes.row.place] else {
            let open = Command::new(&[KeyCode::Enter], Action::Confirm, lang.key_open_file());
            return vec![
                open,
                Command::arrows(Action::Move, lang.key_choose(), lang),
                Command::close(lang.key_back()),
            ];
        };
        let mut commands = vec![
            Command::new(&[KeyCode::Enter], Action::Confirm, lang.key_use_list()),
            Command::arrows(Action::Move, lang.key_choose(), lang),
            Command::new(&[Char(' ')], Action::Tick, lang.key_tick()),
            Command::new(&[Char('a')], Action::TickAll, lang.key_tick_all()),
            Command::new(&[Char('s'), F(4)], Action::Swap, lang.key_swap()),
            Command::new(&[Char('t'), F(5)], Action::Test, lang.key_test()),
            Command::new(&[Char('d'), F(6)], Action::TestDay, lang.key_test_day()),
            Command::new(&[Char('c'), F(7)], Action::Class, lang.key_class()),
            Command::new(&[Char('w'), F(2)], Action::Words, lang.key_words()),
        ];
        if matches!(source, Source::File(_)) {
            commands.push(Command::new(&[Char('r'), F(3)], Action::Reading, lang.key_reading()));
            commands.push(Command::new(&[KeyCode::Delete], Action::Remove, lang.key_remove()));
        }
        commands.extend([Command::close(lang.key_back()), Command::pages(Action::Move, lang)]);
        commands
    }

    fn act(&mut self, action: Action, env: &mut Env) -> Flow {
        let was_removing = std::mem::take(&mut self.is_removing);
        let panes = &mut self.panes;
        match (action, panes.rows[panes.row.place].clone()) {
            (Action::Move(step), _) => self.step(step, env),
            (Action::Confirm, _) => return self.confirm(env),
            (Action::Tick, _) if panes.is_in_units => panes.tick(Some(panes.unit.place), &env.learner),
            (Action::Tick | Action::TickAll, _) => panes.tick(None, &env.learner),
            (Action::Words, Row::List(source)) => return Flow::Go(Route::Words(source)),
            (Action::Reading, Row::List(source)) => return Flow::Go(Route::Reading(source)),
            (Action::Swap, _) => panes.swap(&env.learner),
            (Action::Test | Action::TestDay | Action::Class, _) => return self.use_ticked(action, env),
            (Action::Remove, Row::List(source)) => self.remove(source, was_removing, env),
            _ => {}
        }
        Flow::Stay
    }
}

impl Screen for ShelfScreen {
    fn arrive(&mut self, env: &mut Env) {
        self.panes.refresh(env.list_in_hand.take(), &env.learner);
    }

    fn paste(&mut self, pasted: &str, env: &mut Env) -> Option<Flow> {
        match paste::take(pasted, Flow::Go, env) {
            Reply::Accepted(flow) => return Some(flow),
            Reply::Refused(problem) => env.notify(problem),
        }
        Some(Flow::Stay)
    }

    fn click(&mut self, target: Target, env: &mut Env) -> Flow {
        let panes = &mut self.panes;
        panes.is_in_units = matches!(target, Target::Step { .. });
        match target {
            Target::Step { row, .. } => {
                panes.unit.place = row;
                panes.tick(Some(row), &env.learner);
            }
            Target::Row(row) => {
                let is_second = std::mem::replace(&mut panes.row.place, row) == row;
                panes.open(&env.learner);
                if is_second || panes.opened.is_none() {
                    return self.confirm(env);
                }
            }
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        draw::shelf(&self.panes, canvas, area);
    }

    fn about(&self, lang: Language) -> String {
        lang.about_shelf()
    }

    fn bar_rows(&self, _: Rect) -> u16 {
        2
    }

    fn min_size(&self) -> Size {
        Size::new(60, 12)
    }
}
