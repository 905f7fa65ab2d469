//! What the keys and clicks of the main page do.

use crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};
use tui_input::InputRequest;

use super::day::DayPopup;
use super::draw::Page;
use super::form::Form;
use super::item::{Item, Panel};
use super::study::Today;
use super::{files, labels};
use crate::bingo;
use crate::grid::{Offset, cycle};
use crate::language::Language;
use crate::session;
use crate::session::bingo::{BingoSession, Setup};
use crate::session::mines::{Board, MinesSession};
use crate::tui::shell::env::Env;
use crate::tui::shell::keys::Command;
use crate::tui::shell::route::Route;
use crate::tui::widgets::canvas::{Canvas, Target};
use crate::tui::widgets::picker::Picker;
use crate::tui::widgets::prompt::Prompt;
use crate::tui::widgets::screen::{Flow, Keys, Screen};
use crate::web;

pub(crate) struct Home {
    form: Form,
    today: Today,
    focus: Item,
    warning: Option<String>,
}

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Move(Offset),
    Confirm,
    SwitchPanel,
    Discard,
    Phone,
    Size(char),
}

impl Home {
    pub fn new(env: &Env) -> Self {
        Self { form: Form::new(env), today: Today::default(), focus: Item::Study, warning: None }
    }

    fn set_focus(&mut self, item: Item) {
        self.focus = item;
        if let Some(field) = self.form.field_mut(item) {
            field.select();
        }
    }

    fn switch_panel(&mut self) {
        self.set_focus(match self.focus.panel() {
            Panel::Study | Panel::Bingo => Item::Board,
            Panel::Mines => Item::Study,
        });
    }

    /// Left and right change a value. On a row with none, they go to the other game.
    fn adjust(&mut self, step: isize, env: &mut Env) {
        if !self.form.adjust(self.focus, step, env) {
            self.switch_panel();
        } else if matches!(self.focus, Item::NewWords | Item::Words | Item::Language) {
            self.today = Today::of(&self.form, env);
        }
    }

    fn refuse(&mut self, warning: String) -> Flow {
        self.warning = Some(warning);
        Flow::Stay
    }

    fn confirm(&mut self, env: &mut Env) -> Flow {
        let lang = env.lang();
        match self.focus {
            Item::Study => self.today.start(&self.form, env),
            Item::NewWords => Flow::open(DayPopup::new(&env.learner)),
            Item::Words | Item::Shelf => {
                self.form.has_left = true;
                env.list_in_hand = Some(self.form.source.absolute())
                    .filter(|source| session::shelf::options(source, &env.learner).is_some());
                Flow::Go(Route::Shelf)
            }
            Item::Continue(panel) => self.resume(panel, env),
            // The page shows why.
            item if item.panel() == Panel::Bingo && self.form.list_error().is_some() => Flow::Stay,
            Item::Size | Item::Computer | Item::Mode | Item::Play(Panel::Bingo) => self.start_bingo(env),
            Item::Progress => match env.or_notify(self.today.progress(&self.form, env)) {
                Some(lists) if !lists.is_empty() => Flow::Go(Route::Progress(lists)),
                _ => Flow::Stay,
            },
            Item::Daily => Flow::Go(files::playing(Board::Daily(env.learner.clock.date()))),
            Item::Drills => Flow::Go(Route::Drills(Vec::new())),
            Item::Review => Flow::open(files::past_games(env)),
            Item::OpenId => Flow::open(Prompt::new(lang.open_id(), lang.explain_open_id(), files::open_id)),
            Item::OpenMbf => Flow::open(Picker::new(lang.open_mbf(), env, files::open_file)),
            Item::Times => Flow::Go(Route::Times(None)),
            Item::Phone => self.phone(env),
            Item::Profile => Flow::Go(Route::Profiles),
            Item::Data => Flow::Go(Route::Data),
            Item::Language => {
                self.adjust(1, env);
                Flow::Stay
            }
            _ => self.start_mines(env),
        }
    }

    fn phone(&self, env: &Env) -> Flow {
        let settings =
            web::Settings { request: self.form.request(env), seed: env.seed, ..Default::default() };
        Flow::Go(Route::Phone(Box::new(settings)))
    }

    fn start_mines(&mut self, env: &Env) -> Flow {
        let config = match self.form.config() {
            Ok(config) => config,
            Err(error) => return self.refuse(labels::board_error(error, env.lang())),
        };
        self.form.remember(env);
        Flow::Go(Route::Mines { board: Board::Random(config, env.seed), watch: self.focus == Item::Watch })
    }

    fn start_bingo(&mut self, env: &Env) -> Flow {
        let Form { level, is_recall, direction, list: Some(Ok(ref list)), .. } = self.form else {
            return Flow::Stay;
        };
        let setup = |rules| Setup { rules, level, seed: env.seed, is_recall, direction };
        let deal = |rules| BingoSession::of_list(list, setup(rules), &env.learner);
        let warning = match bingo::parse_size(self.form.size.value()).map(deal) {
            Ok(Ok(session)) => {
                self.form.remember(env);
                return Flow::Go(Route::Bingo(Box::new(session.kept())));
            }
            Ok(Err(error)) => env.lang().session_error(&error),
            Err(error) => env.lang().size_error(&error),
        };
        self.set_focus(Item::Size);
        self.refuse(warning)
    }

    fn resume(&mut self, panel: Panel, env: &mut Env) -> Flow {
        let Some(&id) = self.form.saves(panel).first() else { return Flow::Stay };
        let route = match panel {
            Panel::Bingo => env
                .or_notify(BingoSession::resume(id, &env.learner))
                .flatten()
                .map(Box::new)
                .map(Route::Bingo),
            _ => env
                .or_notify(MinesSession::resume(id, &env.learner))
                .flatten()
                .map(Box::new)
                .map(Route::SavedMines),
        };
        let Some(route) = route else {
            self.arrive(env);
            return Flow::Stay;
        };
        Flow::Go(route)
    }

    fn discard(&mut self, env: &mut Env) {
        let panel = self.focus.panel();
        match self.form.saves(panel).first() {
            Some(&id) if panel == Panel::Bingo => session::bingo::discard_saved(id, &env.learner),
            Some(&id) => session::mines::discard_saved(id, &env.learner),
            None => {}
        }
        self.arrive(env);
    }
}

impl Keys for Home {
    type Action = Action;

    fn commands(&self, lang: Language) -> Vec<Command<Action>> {
        let other_game =
            labels::title(if self.focus.panel() == Panel::Mines { Panel::Study } else { Panel::Mines }, lang);
        let mut commands = vec![
            Command::new(&[KeyCode::Enter], Action::Confirm, labels::verb(self.focus, lang)),
            Command::arrows(Action::Move, lang.key_choose(), lang),
            Command::new(&[KeyCode::Tab, KeyCode::BackTab], Action::SwitchPanel, other_game),
        ];
        if matches!(self.focus, Item::Continue(_)) {
            commands.push(Command::new(&[KeyCode::Delete], Action::Discard, lang.key_discard()));
        }
        if self.focus == Item::Study {
            let digits = ('0'..='9').map(|digit| (KeyCode::Char(digit), Action::Size(digit)));
            commands.push(Command::new(
                &[KeyCode::Char('p'), KeyCode::F(2)],
                Action::Phone,
                lang.key_phone(),
            ));
            commands.push(Command::group("3-7", digits, lang.key_bingo_size()).in_bar(false));
        }
        commands.extend([Command::quit(lang), Command::close(lang.key_quit()).in_bar(false)]);
        commands
    }

    fn act(&mut self, action: Action, env: &mut Env) -> Flow {
        self.warning = None;
        match action {
            Action::Move(Offset { rows: 0, columns }) => self.adjust(columns, env),
            Action::Move(step) => self.set_focus(cycle(&self.form.items(), &self.focus, step.rows)),
            Action::SwitchPanel => self.switch_panel(),
            Action::Confirm => return self.confirm(env),
            Action::Phone => return self.phone(env),
            Action::Discard => self.discard(env),
            Action::Size(digit) => {
                self.set_focus(Item::Size);
                self.form.size.edit(InputRequest::InsertChar(digit));
            }
        }
        Flow::Stay
    }
}

impl Screen for Home {
    fn takes_text(&self) -> bool {
        self.form.field(self.focus).is_some()
    }

    fn edit(&mut self, request: InputRequest, _: &mut Env) -> Flow {
        self.warning = None;
        if let Some(field) = self.form.field_mut(self.focus) {
            field.edit(request);
        }
        Flow::Stay
    }

    /// A click on a choice steps through it; on a field it only moves the focus there.
    fn click(&mut self, target: Target, env: &mut Env) -> Flow {
        let (Target::Row(row) | Target::Step { row, .. }) = target else { return Flow::Stay };
        let Some(&item) = self.form.items().get(row) else { return Flow::Stay };
        self.warning = None;
        self.set_focus(item);
        match (target, item) {
            (Target::Step { by, .. }, _) => self.adjust(by, env),
            (_, Item::Mode | Item::Board | Item::NoGuess | Item::NewWords) => self.adjust(1, env),
            _ if item == Item::Computer || self.takes_text() => {}
            _ => return self.confirm(env),
        }
        Flow::Stay
    }

    fn arrive(&mut self, env: &mut Env) {
        if std::mem::take(&mut env.has_new_record) {
            *self = Self::new(env);
        }
        self.form.refresh(env);
        self.form.is_serving = env.serving.is_some();
        self.today = Today::of(&self.form, env);
        let is_there = self.form.items().contains(&self.focus);
        self.set_focus(if is_there { self.focus } else { Item::Play(self.focus.panel()) });
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        Page { form: &self.form, today: &self.today, focus: self.focus, warning: self.warning.clone() }
            .draw(canvas, area);
    }

    fn about(&self, lang: Language) -> String {
        lang.about_home()
    }

    fn min_size(&self) -> Size {
        Size::new(40, 12)
    }
}
