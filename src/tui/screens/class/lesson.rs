//! What the teacher's keys do in a lesson. The server has the class, and this is one more of its screens.

use std::time::Duration;

use crossterm::event::KeyCode::{self, Char, F};
use ratatui::layout::{Rect, Size};

use super::link::LinkScreen;
use super::projector::{self, Look, MISTAKES_A_PAGE};
use super::{options, pupils};
use crate::class::{Code, Mistake};
use crate::language::Language;
use crate::session::class::{self, TeacherStage, TeacherView};
use crate::session::{self, Error};
use crate::tui::shell::env::Env;
use crate::tui::shell::keys::Command;
use crate::tui::shell::route::Route;
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::screen::{Flow, Keys, Screen};
use crate::web;

const TICK: Duration = Duration::from_millis(250);

pub(crate) struct LessonScreen {
    view: TeacherView,
    look: Look,
    /// The last key has only warned of that.
    warned: Option<Action>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Action {
    Next,
    /// On the mistake at that place of the page.
    Rule(usize),
    PlayMissed,
    /// The next address, or the next page of mistakes.
    More,
    HideMistakes,
    LetPhonesIn,
    Lock,
    Pupils,
    Options,
    Report,
    Browser,
    End,
}

impl LessonScreen {
    pub fn new(code: &Code, env: &Env) -> session::Result<Self> {
        let view = env.with_class(code, |class| Ok(class.teacher_view()))?;
        Ok(Self { view, look: Look::default(), warned: None })
    }

    /// A key that the clock or a browser has got ahead of does nothing.
    fn send(&self, command: class::Command, env: &mut Env) {
        let turn = self.view.heading.turn;
        match env.with_class(&self.view.code, move |class| class.apply(turn, command)) {
            Err(Error::Outdated) => {}
            outcome => _ = env.or_notify(outcome),
        }
    }

    fn mistakes(&self) -> &[Mistake] {
        match &self.view.stage {
            TeacherStage::Reveal(_, tally) | TeacherStage::Marking(_, tally) => &tally.mistakes,
            _ => &[],
        }
    }

    fn rule(&self, place: usize, env: &mut Env) {
        if let Some(mistake) = self.look.page_of(self.mistakes()).get(place) {
            self.send(
                class::Command::Rule { text: mistake.text.clone(), is_right: !mistake.is_accepted },
                env,
            );
        }
    }

    /// A new server has every room closed.
    fn let_phones_in(&self, env: &mut Env) {
        env.serve_on(true, &web::Settings::default());
        let opened = env.with_class(&self.view.code, |class| class.apply_now(class::Command::Open));
        env.or_notify(opened);
    }

    /// `None` for an action that one press is enough for.
    fn warning(&self, action: Action, lang: Language) -> Option<String> {
        match action {
            Action::End if self.view.is_under_way() => Some(lang.press_again_to_end()),
            Action::Report | Action::Browser => Some(lang.press_again_off_projector()),
            _ => None,
        }
    }

    fn end(&self, env: &Env) -> Flow {
        // It fails only if the room is closed already.
        _ = env.with_class(&self.view.code, |class| class.apply_now(class::Command::Close));
        Flow::Close
    }

    /// Those that only some stages have.
    fn stage_commands(&self, lang: Language) -> Vec<Command<Action>> {
        let (mut commands, is_in_lobby) = (Vec::new(), matches!(self.view.stage, TeacherStage::Lobby(_)));
        if !self.mistakes().is_empty() {
            let digits = ('1'..='9').zip(0..).map(|(digit, place)| (Char(digit), Action::Rule(place)));
            commands.push(Command::group("1-9", digits, lang.key_accept()));
        }
        if self.mistakes().len() > MISTAKES_A_PAGE {
            commands.push(Command::new(&[KeyCode::Tab], Action::More, lang.key_more_mistakes()));
        }
        if is_in_lobby && self.look.urls.len() > 1 {
            commands.push(Command::new(&[KeyCode::Tab], Action::More, lang.key_other_address()));
        }
        if !self.look.is_open {
            commands.push(Command::new(&[Char('o'), F(8)], Action::LetPhonesIn, lang.key_let_phones_in()));
        }
        if matches!(&self.view.stage, TeacherStage::Over { missed, .. } if !missed.is_empty()) {
            commands.push(Command::new(&[Char('m'), F(7)], Action::PlayMissed, lang.key_play_missed()));
        }
        commands
    }
}

impl Keys for LessonScreen {
    type Action = Action;

    fn commands(&self, lang: Language) -> Vec<Command<Action>> {
        // A presenter's clicker sends the last two.
        let next = [KeyCode::Enter, Char(' '), KeyCode::Right, KeyCode::PageDown];
        let lock = if self.view.rules.is_locked { lang.key_unlock() } else { lang.key_lock() };
        let is_idle = !self.view.is_under_way();
        let mut commands = vec![Command::new(&next, Action::Next, lang.next_step(&self.view))];
        commands.extend(self.stage_commands(lang));
        commands.extend([
            Command::new(&[Char('p'), F(2)], Action::Pupils, lang.key_pupils()),
            Command::new(&[Char('s'), F(3)], Action::Options, lang.key_options()),
            Command::new(&[Char('l'), F(4)], Action::Lock, lock),
            Command::new(&[Char('r'), F(5)], Action::Report, lang.key_report()).in_bar(is_idle),
            Command::new(&[Char('b'), F(6)], Action::Browser, lang.key_browser()).in_bar(is_idle),
            Command::new(&[Char('h'), F(9)], Action::HideMistakes, lang.key_hide_mistakes())
                .in_bar(!self.mistakes().is_empty()),
            Command::new(&[KeyCode::Esc], Action::End, lang.key_end_lesson()),
        ]);
        commands
    }

    fn act(&mut self, action: Action, env: &mut Env) -> Flow {
        if self.warned.take() != Some(action)
            && let Some(warning) = self.warning(action, env.lang())
        {
            self.warned = Some(action);
            env.notify(warning);
            return Flow::Stay;
        }
        let code = self.view.code.clone();
        match action {
            Action::Next if matches!(self.view.stage, TeacherStage::Closed) => {
                self.send(class::Command::Open, env)
            }
            Action::Next => self.send(class::Command::Next, env),
            Action::Rule(place) => self.rule(place, env),
            Action::PlayMissed => self.send(class::Command::PlayMissed, env),
            Action::More if self.mistakes().is_empty() => self.look.address += 1,
            Action::More => self.look.page += 1,
            Action::HideMistakes => self.look.hides_mistakes = !self.look.hides_mistakes,
            Action::LetPhonesIn => self.let_phones_in(env),
            Action::Lock => self.send(class::Command::Lock(!self.view.rules.is_locked), env),
            Action::Pupils => return pupils::list(code, env),
            Action::Options => return Flow::open(options::menu(&self.view, env.lang())),
            Action::Report => return Flow::Go(Route::ClassReport(code)),
            Action::Browser => {
                return Flow::open(LinkScreen::new(code, self.look.url().to_owned(), self.look.is_open));
            }
            Action::End => return self.end(env),
        }
        Flow::Stay
    }
}

impl Screen for LessonScreen {
    fn update(&mut self, env: &mut Env) {
        if let Some(serving) = &env.serving {
            self.look.urls.clone_from(&serving.server.urls);
            (self.look.is_open, self.look.is_readable) =
                (serving.server.is_open(), serving.server.is_readable_by_others());
        }
        // A class that can no longer be read says so at the next key.
        let Ok(view) = env.with_class(&self.view.code, |class| Ok(class.teacher_view())) else {
            self.view.stage = TeacherStage::Closed;
            return;
        };
        if view.heading.turn != self.view.heading.turn {
            self.look.page = 0;
        }
        self.view = view;
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        projector::draw(&self.view, &self.look, canvas, area);
    }

    fn about(&self, lang: Language) -> String {
        lang.about_lesson_screen()
    }

    fn bar_rows(&self, _: Rect) -> u16 {
        2
    }

    fn min_size(&self) -> Size {
        Size::new(44, 16)
    }

    fn wake_after(&self) -> Option<Duration> {
        self.view.heading.timer.map(|_| TICK)
    }
}
