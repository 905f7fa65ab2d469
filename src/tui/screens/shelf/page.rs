//! What the keys and clicks of the shelf do.

use std::path::Path;

use crossterm::event::KeyCode::{self, Char, F};
use ratatui::layout::{Rect, Size};

use super::panes::{Panes, Row};
use super::paste::{self, Paste};
use super::{class, draw, known};
use crate::grid::Offset;
use crate::language::Language;
use crate::session::Source;
use crate::session::shelf::{self, OpenList};
use crate::session::study::{Course, Outlook, StudySession};
use crate::tui::shell::env::Env;
use crate::tui::shell::keys::Command;
use crate::tui::shell::route::Route;
use crate::tui::widgets::canvas::{Canvas, Target};
use crate::tui::widgets::picker::Picker;
use crate::tui::widgets::prompt::Prompt;
use crate::tui::widgets::screen::{Flow, Keys, Reply, Screen};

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
    Known,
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
            self.panes.change(&env.learner, OpenList::tick_all);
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
                let course = Course::of(vec![list], &env.learner);
                let session = course
                    .and_then(|course| StudySession::test(course, None, env.study_options(), &env.learner));
                env.or_notify(session).map_or(Flow::Stay, |session| Flow::Go(Route::Study(Box::new(session))))
            }
        }
    }

    fn offer_known(&self, env: &Env) -> Flow {
        let Some(opened) = self.panes.list() else { return Flow::Stay };
        let Some(unit) = opened.units.get(self.panes.unit.place) else { return Flow::Stay };
        Flow::open(known::menu(opened.list.clone(), unit, env))
    }

    fn remove(&mut self, source: Source, is_confirmed: bool, env: &mut Env) {
        self.is_removing = !is_confirmed;
        if !is_confirmed {
            env.notify(env.lang().press_again_to_remove());
            return;
        }
        shelf::remove(&source, &env.learner);
        self.panes.refresh(None, &env.learner);
    }
}

fn ask_test_day(list: OpenList, lang: Language) -> Prompt {
    Prompt::new(lang.test_day(), lang.explain_test_day(), move |entry, env| {
        let mut list = list.clone();
        if !list.set_test_day(entry, &env.learner) {
            return Reply::Refused(lang.bad_test_day());
        }
        let outlook = Course::of(vec![list], &env.learner).and_then(|course| course.outlook(&env.learner));
        if let Some(Outlook { load, .. }) = env.or_notify(outlook)
            && load.is_swollen
        {
            env.notify(lang.test_needs(load.new, load.due, load.minutes));
        }
        Reply::Accepted(Flow::Close)
    })
}

fn pick(path: &Path, env: &mut Env) -> Reply {
    let lang = env.lang();
    let source = Source::File(path.to_owned()).absolute();
    let options = shelf::current_options(&source, &env.learner);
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
        let is_in_units = self.panes.is_in_units;
        let mut commands = vec![
            Command::new(&[KeyCode::Enter], Action::Confirm, lang.key_use_list()),
            Command::arrows(Action::Move, lang.key_choose(), lang),
            Command::new(&[Char(' ')], Action::Tick, lang.key_tick()),
            Command::new(&[Char('a')], Action::TickAll, lang.key_tick_all()),
            Command::new(&[Char('s'), F(4)], Action::Swap, lang.key_swap()),
            Command::new(&[Char('t'), F(5)], Action::Test, lang.key_test()),
            Command::new(&[Char('d'), F(6)], Action::TestDay, lang.key_test_day()),
            Command::new(&[Char('c'), F(7)], Action::Class, lang.key_class()),
            Command::new(&[Char('k'), F(8)], Action::Known, lang.key_known_words()).in_bar(is_in_units),
            Command::new(&[Char('w'), F(2)], Action::Words, lang.key_words()),
        ];
        if matches!(source, Source::File(_)) {
            commands.push(
                Command::new(&[Char('r'), F(3)], Action::Reading, lang.key_reading()).in_bar(!is_in_units),
            );
        }
        if !matches!(source, Source::Deck(_)) {
            commands.push(
                Command::new(&[KeyCode::Delete], Action::Remove, lang.key_remove()).in_bar(!is_in_units),
            );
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
            (Action::Tick, _) if panes.is_in_units => {
                let place = panes.unit.place;
                panes.change(&env.learner, |list, learner| list.toggle_unit(place, learner));
            }
            (Action::Tick | Action::TickAll, _) => panes.change(&env.learner, OpenList::toggle_all),
            (Action::Words, Row::List(source)) => return Flow::Go(Route::Words(source)),
            (Action::Reading, Row::List(source)) => return Flow::Go(Route::Reading(source)),
            (Action::Swap, _) => {
                panes.change(&env.learner, OpenList::next_sides);
                panes.open(&env.learner);
            }
            (Action::Test | Action::TestDay | Action::Class, _) => return self.use_ticked(action, env),
            (Action::Known, _) => return self.offer_known(env),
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
                panes.change(&env.learner, |list, learner| list.toggle_unit(row, learner));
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
