//! The keys and clicks of a game.

use crossterm::event::KeyCode::{self, Char, F};
use ratatui::layout::{Rect, Size};
use tui_input::InputRequest;

use super::draw::{self, Typing};
use super::end;
use super::peek::Peek;
use super::words::label;
use crate::bingo::Mark;
use crate::grid::{Cell, Offset};
use crate::language::Language;
use crate::session::bingo::{self, Aim, BingoSession, Readiness};
use crate::tui::shell::env::Env;
use crate::tui::shell::keys::Command;
use crate::tui::shell::route::Route;
use crate::tui::widgets::canvas::{Canvas, Target};
use crate::tui::widgets::note::Note;
use crate::tui::widgets::screen::{Flow, Keys, Screen};
use crate::vocabulary::hangul;

pub(crate) struct BingoScreen {
    session: BingoSession,
    typing: Typing,
    /// Whether the player has put the cursor on its cell in this turn.
    is_picked: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Move(Offset),
    Confirm,
    NotHere,
    Hint,
    Overrule,
    Peek,
    Again,
    Review,
    Misses,
}

impl BingoScreen {
    pub fn new(session: BingoSession, env: &mut Env) -> Self {
        if let Err(error) = env.learner.bingo_record() {
            env.notify(env.lang().score_error(&error));
        }
        let typing = Typing { first_news: session.view().log.len().saturating_sub(2), ..Typing::default() };
        Self { session, typing, is_picked: false }
    }

    /// A new turn starts with no cell picked, so that a second Enter does nothing.
    fn play(&mut self, command: bingo::Command) {
        let calls = self.session.view().calls;
        let logged = self.session.view().log.len();
        // This screen is the session's only one, so its turn is never refused.
        _ = self.session.apply(self.session.view().turn, command);
        if self.session.view().calls > calls {
            self.is_picked = false;
        }
        if self.session.view().log.len() > logged {
            self.typing.first_news = logged;
        }
    }

    fn confirm(&mut self) {
        let typed = self.typing.field.value();
        if typed.trim().is_empty() {
            if self.is_picked {
                self.choose(self.typing.cursor);
            }
        } else if self.session.readiness(typed) == Readiness::AwaitsSyllable {
            self.typing.is_waiting = true;
        } else {
            self.submit();
        }
    }

    fn submit(&mut self) {
        let text = self.typing.field.take();
        self.typing.is_waiting = false;
        let aim = if self.is_picked { Aim::Picked } else { Aim::Highlighted };
        self.play(bingo::Command::Enter { text, aim: aim(self.typing.cursor) });
        // Outside recall, Enter on a picked cell calls it. A second Enter after a wrong entry must not.
        self.is_picked &= self.session.view().setup.is_recall;
    }

    /// Enter or a click on a cell: the answer to the computer's call, or a call of its word.
    fn choose(&mut self, cell: Cell) {
        let view = self.session.view();
        if view.asked.is_some() {
            self.play(bingo::Command::Find(Some(cell)));
        } else if !view.setup.is_recall && view.boards.player.mark(cell) == Mark::Open {
            self.typing.field.take();
            self.play(bingo::Command::Call(cell));
        }
    }

    fn pick(&mut self, cell: Cell) {
        self.typing.cursor = cell;
        self.is_picked = true;
    }

    fn is_over(&self) -> bool {
        self.session.view().outcome.is_some()
    }

    fn again(&self, env: &mut Env) -> Flow {
        env.or_notify(self.session.again())
            .map_or(Flow::Close, |session| Flow::GoInstead(Route::Bingo(Box::new(session))))
    }

    fn misses(&self, lang: Language) -> Note {
        let table = self.session.view().missed.iter().map(|word| (label(word), word.meaning.clone()));
        Note::new(lang.missed_title(), String::new(), table.collect())
    }

    fn commands_in_play(&self, lang: Language) -> Vec<Command<Action>> {
        let view = self.session.view();
        let mut commands = Vec::new();
        if view.asked.is_some() {
            commands.push(Command::new(&[KeyCode::Enter], Action::Confirm, lang.key_this_cell()));
            let keys = [Char(' '), KeyCode::Delete, Char('-')];
            commands.push(Command::new(&keys, Action::NotHere, lang.key_not_here()));
        } else {
            commands.push(Command::new(&[KeyCode::Enter], Action::Confirm, lang.key_call()));
            if view.setup.is_recall {
                commands.push(Command::new(&[KeyCode::Tab], Action::Hint, lang.key_hint()));
            }
        }
        if view.can_overrule {
            commands.push(overrule(lang));
        }
        commands.extend([
            Command::arrows(Action::Move, lang.key_move(), lang),
            peek(lang),
            Command::close(lang.key_menu()),
            Command::group("Shift-Left Shift-Right", [], lang.key_caret()).in_bar(false),
        ]);
        commands
    }

    /// Enter is left out: pressed twice for the last word, it would wipe the result away.
    fn commands_at_end(&self, lang: Language) -> Vec<Command<Action>> {
        let has_misses = !self.session.view().missed.is_empty();
        let mut commands = vec![
            Command::new(&[Char('n'), F(5)], Action::Again, lang.key_play_again()),
            Command::new(&[Char('r'), F(4)], Action::Review, lang.key_review()),
        ];
        if has_misses {
            commands.push(Command::new(&[Char('m'), F(6)], Action::Misses, lang.key_misses()));
        }
        commands.push(Command::close(lang.key_menu()));
        if self.session.view().can_overrule {
            commands.push(overrule(lang));
        }
        commands.extend([peek(lang), Command::quit(lang)]);
        commands
    }
}

fn overrule(lang: Language) -> Command<Action> {
    Command::new(&[F(3)], Action::Overrule, lang.key_overrule())
}

fn peek(lang: Language) -> Command<Action> {
    Command::new(&[F(2)], Action::Peek, lang.key_computers_board())
}

impl Keys for BingoScreen {
    type Action = Action;

    fn commands(&self, lang: Language) -> Vec<Command<Action>> {
        if self.is_over() { self.commands_at_end(lang) } else { self.commands_in_play(lang) }
    }

    fn act(&mut self, action: Action, env: &mut Env) -> Flow {
        let lang = env.lang();
        let view = self.session.view();
        let cursor = self.typing.cursor;
        match action {
            Action::Move(step) => self.pick(view.boards.player.grid.step(cursor, step)),
            Action::Confirm => self.confirm(),
            Action::NotHere => self.play(bingo::Command::Find(None)),
            Action::Hint => {
                self.pick(cursor);
                self.play(bingo::Command::Hint(cursor));
            }
            Action::Overrule => self.play(bingo::Command::Overrule),
            Action::Peek => return Flow::open(Peek::new(view.boards.computer.clone())),
            Action::Again => return self.again(env),
            Action::Review => {
                let review = lang.bingo_review(self.session.review());
                return Flow::open(Note::new(lang.review_title(), review, Vec::new()));
            }
            Action::Misses => return Flow::open(self.misses(lang)),
        }
        Flow::Stay
    }
}

impl Screen for BingoScreen {
    fn takes_text(&self) -> bool {
        self.session.view().asked.is_none() && !self.is_over()
    }

    fn edit(&mut self, request: InputRequest, _: &mut Env) -> Flow {
        self.typing.field.edit(request);
        let was_waiting = std::mem::take(&mut self.typing.is_waiting);
        let is_syllable = matches!(request, InputRequest::InsertChar(letter) if hangul::is_hangul(letter));
        if was_waiting && is_syllable && self.session.readiness(self.typing.field.value()) == Readiness::Call
        {
            self.submit();
        }
        Flow::Stay
    }

    /// The first click on a cell shows its meaning, and the second calls it.
    fn click(&mut self, target: Target, _: &mut Env) -> Flow {
        let Target::Cell(cell) = target else { return Flow::Stay };
        let is_second = self.is_picked && self.typing.cursor == cell;
        self.pick(cell);
        if is_second || self.session.view().asked.is_some() {
            self.choose(cell);
        }
        Flow::Stay
    }

    fn right_click(&mut self, cell: Cell) {
        self.pick(cell);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let view = self.session.view();
        match view.outcome {
            Some(outcome) => end::draw(view, outcome, canvas, area),
            None => draw::game(view, &self.typing, canvas, area),
        }
    }

    fn about(&self, lang: Language) -> String {
        if self.is_over() {
            return lang.about_bingo_end();
        }
        let setup = self.session.view().setup;
        let rules = lang.about_bingo_screen(setup.rules.lines());
        if setup.is_recall { format!("{rules}\n\n{}", lang.about_recall()) } else { rules }
    }

    fn min_size(&self) -> Size {
        let size = self.session.view().setup.rules.size() as u16;
        Size::new((5 * size + 1).max(30), size + 7)
    }
}
