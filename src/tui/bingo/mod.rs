//! The Bingo game screen.

pub(super) mod board;
mod draw;
mod end;
mod peek;

use std::rc::Rc;

use crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};
use tui_input::InputRequest;

use super::Env;
use super::canvas::Canvas;
use super::field::Field;
use super::keys::{Action, Command};
use super::screen::{Flow, Screen};
use crate::bingo::{Side, Word};
use crate::grid::Cell;
use crate::session::bingo::BingoSession;
use crate::session::lesson::Setup;
use crate::text;
use crate::vocabulary::hangul;
use end::EndScreen;
use peek::Peek;

pub(super) struct BingoScreen {
    /// Handed on to the end screen.
    table: Option<Table>,
    cursor: Cell,
    /// Whether the player has put the cursor on its cell in this turn.
    is_picked: bool,
    field: Field,
    /// Enter has come ahead of the last syllable, and takes effect when that lands.
    is_waiting: bool,
    /// The first event since the player's last move.
    news: usize,
}

/// A game, and the list to deal the next one from.
struct Table {
    session: BingoSession,
    words: Rc<[Word]>,
}

impl BingoScreen {
    pub fn new(words: Rc<[Word]>, setup: Setup, env: &Env) -> Result<Self, String> {
        let session = BingoSession::new(words.to_vec(), setup, Rc::clone(&env.store), env.score_file.clone())
            .map_err(text::bingo_error)?;
        if let Err(warning) = env.score_file.read() {
            env.store.warn(warning);
        }
        Ok(Self::at(Table { session: session.kept(), words }))
    }

    pub fn resume(session: BingoSession) -> Flow {
        let table = Table { words: session.play().words().into(), session };
        if table.session.is_over() { Flow::open(EndScreen::new(table)) } else { Flow::open(Self::at(table)) }
    }

    fn at(table: Table) -> Self {
        let news = table.session.events().len().saturating_sub(2);
        Self {
            table: Some(table),
            cursor: Cell::default(),
            is_picked: false,
            field: Field::default(),
            is_waiting: false,
            news,
        }
    }

    fn session(&self) -> &BingoSession {
        &self.table.as_ref().expect("the table leaves only with the screen").session
    }

    /// Makes a move. A new turn starts with no cell picked, so that a second Enter does nothing.
    fn play(&mut self, make: impl FnOnce(&mut BingoSession)) {
        let Some(Table { session, .. }) = &mut self.table else { return };
        let (calls, events) = (session.game().calls().len(), session.events().len());
        make(session);
        self.is_picked &= session.game().calls().len() == calls;
        self.news = if session.events().len() > events { events } else { self.news };
    }

    fn confirm(&mut self) {
        let (session, cursor) = (self.session(), self.is_picked.then_some(self.cursor));
        let is_typed = !self.field.value().trim().is_empty();
        if is_typed && session.awaits_syllable(self.field.value()) {
            self.is_waiting = true;
        } else if is_typed {
            self.submit();
        } else if let Some(cell) = cursor {
            self.choose(cell);
        }
    }

    fn submit(&mut self) {
        let (entry, cursor) = (self.field.take(), self.is_picked.then_some(self.cursor));
        self.is_waiting = false;
        self.play(|session| session.enter(&entry, cursor));
        // Outside recall, Enter on a picked cell calls it. A second Enter after a wrong entry must not.
        self.is_picked &= self.session().setup.recall;
    }

    /// Enter or a click on a cell: the answer to the computer's call, or a call of its word.
    fn choose(&mut self, cell: Cell) {
        let session = self.session();
        if session.asked().is_some() {
            return self.play(|session| session.find(Some(cell)));
        }
        let is_callable = !session.setup.recall && !session.game().board(Side::Player).is_marked(cell);
        if let Some(term) = session
            .play()
            .word_at(Side::Player, cell)
            .filter(|_| is_callable)
            .map(|word| word.term().to_owned())
        {
            self.field.take();
            self.play(|session| session.enter(&term, None));
        }
    }

    fn edit(&mut self, request: InputRequest) {
        self.field.edit(request);
        let is_syllable = matches!(request, InputRequest::InsertChar(letter) if hangul::is_hangul(letter));
        if std::mem::take(&mut self.is_waiting) && is_syllable && self.session().accepts(self.field.value()) {
            self.submit();
        }
    }

    /// The first click on a cell shows its meaning, and the second calls it.
    fn click(&mut self, cell: Cell) {
        let is_second = self.is_picked && self.cursor == cell;
        self.pick(cell);
        if is_second || self.session().asked().is_some() {
            self.choose(cell);
        }
    }

    fn pick(&mut self, cell: Cell) {
        (self.cursor, self.is_picked) = (cell, true);
    }
}

impl Screen for BingoScreen {
    fn commands(&self) -> Vec<Command> {
        let session = self.session();
        let (is_asked, is_recall) = (session.asked().is_some(), session.setup.recall);
        let commands = [
            Some(Command::new(
                &[KeyCode::Enter],
                Action::Confirm,
                if is_asked { text::key_this_cell() } else { text::key_call() },
            )),
            is_asked.then(|| {
                Command::new(
                    &[KeyCode::Char(' '), KeyCode::Delete, KeyCode::Char('-')],
                    Action::NotHere,
                    text::key_not_here(),
                )
            }),
            (is_recall && !is_asked).then(|| Command::new(&[KeyCode::Tab], Action::Hint, text::key_hint())),
            (!session.missed().is_empty()).then(overrule_command),
            Some(Command::arrows(text::key_move())),
            Some(peek::command()),
            Some(Command::back(text::key_menu())),
            Some(Command::group("Shift-Left Shift-Right", [], text::key_caret()).in_bar(false)),
        ];
        commands.into_iter().flatten().collect()
    }

    fn act(&mut self, action: Action, _: &mut Env) -> Flow {
        let cursor = self.cursor;
        match action {
            Action::Move(rows, columns) => {
                self.pick(self.session().game().board(Side::Player).grid().step(cursor, rows, columns));
            }
            Action::Edit(request) => self.edit(request),
            Action::Confirm => self.confirm(),
            Action::Click(cell) => self.click(cell),
            Action::RightClick(cell) => self.pick(cell),
            Action::NotHere => self.play(|session| session.find(None)),
            Action::Hint => {
                self.pick(cursor);
                self.play(|session| session.hint(cursor));
            }
            Action::Undo => self.play(BingoSession::overrule),
            Action::Peek => return Flow::open(Peek::new(self.session())),
            Action::Back => return Flow::Close,
            _ => {}
        }
        self.table
            .take_if(|table| table.session.is_over())
            .map_or(Flow::Stay, |table| Flow::replace(EndScreen::new(table)))
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        draw::game(self, canvas, area);
    }

    fn about(&self) -> String {
        let rules = text::about_bingo_screen(self.session().game().rules().lines());
        if self.session().setup.recall { format!("{rules}\n\n{}", text::about_recall()) } else { rules }
    }

    fn takes_text(&self) -> bool {
        self.session().asked().is_none()
    }

    fn min_size(&self) -> Size {
        min_size(self.session())
    }
}

fn overrule_command() -> Command {
    Command::new(&[KeyCode::F(3)], Action::Undo, text::key_overrule())
}

fn min_size(session: &BingoSession) -> Size {
    let size = session.game().rules().size() as u16;
    Size::new((5 * size + 1).max(30), size + 7)
}
