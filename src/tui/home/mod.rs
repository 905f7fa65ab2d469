//! The main page.

mod draw;
mod form;
mod items;

use std::path::{Path, PathBuf};
use std::rc::Rc;

use crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};
use tui_input::InputRequest;

use super::Env;
use super::bingo::BingoScreen;
use super::canvas::Canvas;
use super::field::Field;
use super::keys::{Action, Command};
use super::mines::{MinesScreen, TimesScreen};
use super::picker::Picker;
use super::popup::Prompt;
use super::progress::ProgressScreen;
use super::screen::{Flow, Screen};
use crate::import::Options;
use crate::minesweeper::share::GameId;
use crate::session::bingo::BingoSession;
use crate::session::lesson::{self, Setup};
use crate::session::mines::{self, Board, MinesSession, read_mbf};
use crate::store::settings::Source;
use crate::text;
use form::Form;
use items::Item;

pub(super) struct Home {
    form: Form,
    focus: Item,
    /// The record, or why there is none.
    record: Result<String, String>,
    /// The unfinished games of Bingo and of Minesweeper. The first of each is the one on offer.
    saves: [Vec<Save>; 2],
    warning: Option<String>,
}

enum Save {
    Bingo(PathBuf, lesson::Record),
    Mines(PathBuf, mines::Record),
}

impl Save {
    fn describe(&self) -> String {
        match self {
            Self::Bingo(_, head) => head.describe(),
            Self::Mines(_, head) => head.describe(),
        }
    }

    fn path(&self) -> &Path {
        let (Self::Bingo(path, _) | Self::Mines(path, _)) = self;
        path
    }
}

impl Home {
    pub fn new(env: &Env) -> Self {
        Self {
            form: Form::new(env),
            focus: Item::Size,
            record: Ok(String::new()),
            saves: [Vec::new(), Vec::new()],
            warning: None,
        }
    }

    fn set_focus(&mut self, item: Item) {
        self.focus = item;
        if let Some(field) = self.form.field_mut(item) {
            field.select();
        }
    }

    fn step_focus(&mut self, steps: isize) {
        let items = self.items();
        let place = items.iter().position(|&item| item == self.focus).unwrap_or(0);
        self.set_focus(items[cycle(place, steps, items.len())]);
    }

    fn switch_panel(&mut self) {
        self.set_focus(if self.focus.panel() == 0 { Item::Board } else { Item::Size });
    }

    /// Left and right change a value. On a row with none, they go to the other game.
    fn adjust(&mut self, step: isize, env: &mut Env) {
        let saves = &mut self.saves[self.focus.panel()];
        match self.focus {
            Item::Continue(_) if saves.len() > 1 && step > 0 => saves.rotate_left(1),
            Item::Continue(_) if saves.len() > 1 => saves.rotate_right(1),
            item if item.has_value() => self.form.adjust(item, step, env),
            _ => self.switch_panel(),
        }
    }

    fn confirm(&mut self, env: &mut Env) -> Result<Flow, String> {
        let mines = |board: Board, watch: bool, env: &Env| Flow::open(MinesScreen::new(board, watch, env));
        Ok(match self.focus {
            Item::Words => {
                Flow::open(Picker::new(text::pick_list(), self.form.file.as_deref(), env, pick_list))
            }
            Item::Size | Item::Computer | Item::Mode | Item::Play(0) => self.start_bingo(env)?,
            Item::Progress => Flow::open(ProgressScreen::new(
                self.form.source.name(),
                self.form.words()?,
                self.form.is_swapped,
                env,
            )),
            Item::Continue(panel) => self.resume(panel, env),
            Item::Daily => mines(Board::Shared(GameId::daily(crate::calendar::today())), false, env),
            Item::OpenId => Flow::open(Prompt {
                title: text::open_id(),
                message: text::explain_open_id(),
                field: Field::default(),
                submit: open_id,
            }),
            Item::OpenMbf => Flow::open(Picker::new(text::open_mbf(), None, env, open_mbf)),
            Item::Times => Flow::open(TimesScreen::new(self.form.config().unwrap_or_default(), env)),
            Item::Language => {
                self.adjust(1, env);
                Flow::Stay
            }
            item => {
                let config = self.form.config()?;
                self.form.remember(env);
                mines(Board::Random(config, env.seed), item == Item::Watch, env)
            }
        })
    }

    fn start_bingo(&mut self, env: &mut Env) -> Result<Flow, String> {
        let words = self.form.words()?;
        let started = text::parse_size(self.form.size.value()).and_then(|rules| {
            let setup = Setup {
                rules,
                level: self.form.level,
                seed: env.seed,
                recall: self.form.is_recall,
                swapped: self.form.is_swapped,
            };
            BingoScreen::new(words, setup, env)
        });
        let screen = started.inspect_err(|_| self.set_focus(Item::Size))?;
        self.form.remember(env);
        Ok(Flow::open(screen))
    }

    fn resume(&mut self, panel: usize, env: &mut Env) -> Flow {
        let store = Rc::clone(&env.store);
        let flow = match self.saves[panel].first() {
            Some(Save::Bingo(path, _)) => {
                BingoSession::resume(path, store, env.score_file.clone()).map(BingoScreen::resume)
            }
            Some(Save::Mines(path, _)) => {
                MinesSession::resume(path, store).map(|session| Flow::open(MinesScreen::resume(session)))
            }
            None => None,
        };
        flow.unwrap_or_else(|| {
            self.find_saves(env);
            Flow::Stay
        })
    }

    fn edit(&mut self, request: InputRequest) {
        if let Some(field) = self.form.field_mut(self.focus) {
            field.edit(request);
        }
    }

    fn discard(&mut self, env: &Env) {
        if let Some(save) = self.saves[self.focus.panel()].first() {
            env.store.discard_save(save.path());
        }
        self.find_saves(env);
    }

    fn find_saves(&mut self, env: &Env) {
        self.saves = [
            env.store.saves(lesson::FORMAT).into_iter().map(|(path, head)| Save::Bingo(path, head)).collect(),
            env.store.saves(mines::FORMAT).into_iter().map(|(path, head)| Save::Mines(path, head)).collect(),
        ];
        if !self.items().contains(&self.focus) {
            self.focus = Item::Play(self.focus.panel());
        }
    }

    /// A click on a choice steps through it; on a field it only moves the focus there.
    fn click(&mut self, item: Item, step: isize, env: &mut Env) -> Result<Flow, String> {
        self.set_focus(item);
        match item {
            _ if step != 0 => self.adjust(step, env),
            Item::Mode | Item::Board | Item::NoGuess => self.adjust(1, env),
            _ if item == Item::Computer || self.takes_text() => {}
            _ => return self.confirm(env),
        }
        Ok(Flow::Stay)
    }

    fn try_act(&mut self, action: Action, env: &mut Env) -> Result<Flow, String> {
        match action {
            Action::Move(0, step) => self.adjust(step, env),
            Action::Move(steps, _) => self.step_focus(steps),
            Action::Next => self.switch_panel(),
            Action::Edit(request) => self.edit(request),
            Action::Confirm => return self.confirm(env),
            Action::Select(index, step) if index < self.items().len() => {
                return self.click(self.items()[index], step, env);
            }
            Action::Discard => self.discard(env),
            Action::Back => return Ok(Flow::Close),
            _ => {}
        }
        Ok(Flow::Stay)
    }
}

/// `place` moved by `steps` round a ring of `len`.
pub(super) fn cycle(place: usize, steps: isize, len: usize) -> usize {
    (place as isize + steps).rem_euclid(len as isize) as usize
}

fn pick_list(path: &Path, env: &mut Env) -> Result<Flow, String> {
    let source = Source::File(path.to_owned());
    // The flags on the command line described another file.
    let options = Options::default();
    let list = crate::import::open(path, &options)
        .map_err(|error| format!("{}: {}", source.name(), text::list_error(&error)))?;
    form::remember_list(&source, env);
    (env.list_options, env.preloaded) = (options, Some((source, list)));
    Ok(Flow::Close)
}

fn open_id(entry: &str, env: &mut Env) -> Result<Flow, String> {
    let id = GameId::parse(&crate::vocabulary::hangul::keys(entry)).ok_or_else(text::bad_id)?;
    Ok(Flow::replace(MinesScreen::new(Board::Shared(id), false, env)))
}

fn open_mbf(path: &Path, env: &mut Env) -> Result<Flow, String> {
    Ok(Flow::replace(MinesScreen::new(Board::Given(read_mbf(path)?), false, env)))
}

impl Screen for Home {
    fn commands(&self) -> Vec<Command> {
        let discard = Command::new(&[KeyCode::Delete], Action::Discard, text::key_discard());
        let commands = [
            Some(Command::new(&[KeyCode::Enter], Action::Confirm, self.focus.verb())),
            Some(Command::arrows(text::key_choose())),
            Some(Command::new(
                &[KeyCode::Tab, KeyCode::BackTab],
                Action::Next,
                if self.focus.panel() == 0 { text::minesweeper() } else { text::bingo() },
            )),
            matches!(self.focus, Item::Continue(_)).then_some(discard),
            Some(Command::quit()),
            Some(Command::back(text::key_quit()).in_bar(false)),
        ];
        commands.into_iter().flatten().collect()
    }

    fn act(&mut self, action: Action, env: &mut Env) -> Flow {
        let outcome = self.try_act(action, env);
        self.warning = outcome.as_ref().err().cloned();
        outcome.unwrap_or(Flow::Stay)
    }

    fn arrive(&mut self, env: &mut Env) {
        self.form.refresh(env);
        self.record = env.score_file.read().map(|record| record.describe());
        self.find_saves(env);
        self.set_focus(self.focus);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        draw::page(self, canvas, area);
    }

    fn about(&self) -> String {
        text::about_home()
    }

    fn takes_text(&self) -> bool {
        self.form.field(self.focus).is_some()
    }

    fn min_size(&self) -> Size {
        Size::new(40, 12)
    }
}
