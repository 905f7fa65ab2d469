//! The keys and clicks of a day of study.

use crossterm::event::KeyCode::{self, Char, F};
use ratatui::layout::{Rect, Size};
use tui_input::InputRequest;

use super::draw::{self, Typing};
use super::end;
use super::voice::Voice;
use crate::grid::Offset;
use crate::language::Language;
use crate::session::progress::Progress;
use crate::session::study::{self, Question, Reply, Stage, StudySession, Summary, View, refit};
use crate::tui::shell::env::Env;
use crate::tui::shell::keys::Command;
use crate::tui::shell::route::Route;
use crate::tui::widgets::canvas::{Canvas, Target};
use crate::tui::widgets::cursor::Cursor;
use crate::tui::widgets::field::Field;
use crate::tui::widgets::screen::{Flow, Keys, Screen};
use crate::vocabulary::hangul;

pub(crate) struct StudyScreen {
    session: StudySession,
    view: View,
    typing: Typing,
    /// Enter came ahead of the last syllable from an input method.
    awaits_syllable: bool,
    /// The field has a near answer as it was given, which a second Enter must not give again.
    is_unchanged: bool,
    missed: Cursor,
    voice: Voice,
}

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Submit,
    Choose(usize),
    Next,
    KnowIt,
    Move(Offset),
    Hint,
    Overrule,
    More,
    StudyMissed,
    Progress,
    Sound,
    SayAgain,
}

impl StudyScreen {
    pub fn new(session: StudySession, env: &mut Env) -> Self {
        if let Err(error) = env.learner.score_file.read() {
            env.notify(env.lang().score_error(&error));
        }
        refit(&env.learner);
        let mut screen = Self {
            view: session.view(),
            session,
            typing: Typing::default(),
            awaits_syllable: false,
            is_unchanged: false,
            missed: Cursor::default(),
            voice: Voice::new(env),
        };
        screen.speak();
        screen
    }

    fn play(&mut self, command: study::Command) -> Reply {
        let reply = self.session.apply(command);
        self.view = self.session.view();
        self.typing.note = None;
        self.awaits_syllable = false;
        reply
    }

    /// For a command that brings another word into view.
    fn go_on(&mut self, command: study::Command) {
        self.play(command);
        self.typing.field.take();
        self.speak();
    }

    /// A term is spoken when it is shown, and so never ahead of its answer.
    fn speak(&mut self) {
        match (&self.view.stage, &self.view.feedback) {
            (Stage::Meet { entry, .. }, _) => self.voice.say(&entry.term),
            (Stage::Ask(question), _) if self.view.direction.is_swapped() => self.voice.say(&question.clue),
            (_, Some(feedback)) if !feedback.direction.is_swapped() => self.voice.say(&feedback.entry.term),
            _ => self.voice.say(""),
        }
    }

    /// An empty entry is no answer, so that Enter pressed twice loses nothing.
    fn submit(&mut self, lang: Language) {
        let typed = self.typing.field.value().to_owned();
        if typed.trim().is_empty() {
            self.typing.note = Some(lang.how_to_give_up());
        } else if std::mem::take(&mut self.is_unchanged) {
            self.typing.note = Some(lang.press_enter_again());
        } else if !self.awaits_syllable && self.session.awaits_syllable(&typed) {
            self.awaits_syllable = true;
            self.typing.note = Some(lang.press_enter_again());
        } else {
            self.answer(typed, lang);
        }
    }

    fn answer(&mut self, typed: String, lang: Language) {
        self.typing.field.take();
        match self.play(study::Command::Answer(typed.clone())) {
            Reply::Retry(study::Retry::Near) => {
                self.typing.field = Field::with(typed);
                self.is_unchanged = true;
            }
            Reply::NoSuchChoice => self.typing.note = Some(lang.no_such_choice()),
            Reply::Graded => self.speak(),
            _ => {}
        }
    }

    fn overrule(&mut self, lang: Language) {
        self.play(study::Command::Overrule);
        self.typing.note = self.view.feedback.as_ref().map(|feedback| lang.wording_accepted(&feedback.given));
    }

    fn question_commands(&self, question: &Question, lang: Language) -> Vec<Command<Action>> {
        let mut commands = Vec::new();
        if question.choices.is_empty() || !self.typing.field.value().is_empty() {
            commands.push(Command::new(&[KeyCode::Enter], Action::Submit, lang.key_answer()));
        } else {
            let numbers = ('1'..='9').zip(1..=question.choices.len());
            let bindings = numbers.map(|(digit, number)| (Char(digit), Action::Choose(number)));
            commands.push(Command::group(
                &format!("1-{}", question.choices.len()),
                bindings,
                lang.key_answer(),
            ));
        }
        commands.push(Command::group("?", [], lang.key_give_up()));
        if question.choices.is_empty() && !self.view.is_test {
            commands.push(Command::new(&[KeyCode::Tab], Action::Hint, lang.key_hint()));
        }
        if question.can_point {
            commands.push(Command::arrows(Action::Move, lang.key_other_cell(), lang));
        }
        commands.push(Command::group("Shift-Left Shift-Right", [], lang.key_caret()).in_bar(false));
        commands
    }

    /// Enter is left out: pressed twice for the last word, it would wipe the result away.
    fn end_commands(&self, summary: &Summary, lang: Language) -> Vec<Command<Action>> {
        let mut commands = Vec::new();
        if !summary.missed.is_empty() {
            commands.push(Command::new(&[Char('m'), F(6)], Action::StudyMissed, lang.key_drill()));
        }
        if !self.view.is_test {
            let label = if summary.has_new_words { lang.key_more_words() } else { lang.key_practise() };
            commands.push(Command::new(&[Char('n'), F(7)], Action::More, label));
        }
        commands.push(Command::new(&[Char('p'), F(2)], Action::Progress, lang.key_progress()));
        commands.extend([
            Command::arrows(Action::Move, lang.key_scroll(), lang).in_bar(false),
            Command::quit(lang).in_bar(false),
        ]);
        commands
    }
}

impl Keys for StudyScreen {
    type Action = Action;

    fn commands(&self, lang: Language) -> Vec<Command<Action>> {
        let next = Command::new(&[KeyCode::Enter, Char(' ')], Action::Next, lang.key_next());
        let mut commands = match &self.view.stage {
            Stage::Meet { .. } => {
                vec![next, Command::new(&[KeyCode::Tab, Char('!')], Action::KnowIt, lang.key_know_it())]
            }
            Stage::Ask(question) => self.question_commands(question, lang),
            Stage::GameOver { .. } => vec![next],
            Stage::Done(summary) => self.end_commands(summary, lang),
        };
        if self.view.feedback.as_ref().is_some_and(|feedback| feedback.can_overrule) {
            commands.insert(1, Command::new(&[F(3)], Action::Overrule, lang.key_overrule()));
        }
        commands.push(Command::close(lang.key_menu()));
        if self.voice.is_on {
            commands.push(Command::new(&[F(5)], Action::SayAgain, lang.key_say_again()));
        }
        let sound = if self.voice.is_on { lang.key_sound_off() } else { lang.key_sound_on() };
        commands.push(
            Command::new(&[F(4)], Action::Sound, sound).in_bar(!matches!(self.view.stage, Stage::Done(_))),
        );
        commands
    }

    fn act(&mut self, action: Action, env: &mut Env) -> Flow {
        let lang = env.lang();
        match (action, &self.view.stage) {
            (Action::Submit, _) => self.submit(lang),
            (Action::Choose(number), _) => self.answer(number.to_string(), lang),
            (Action::Next, _) => self.go_on(study::Command::Next),
            (Action::KnowIt, _) => self.go_on(study::Command::KnowIt),
            (Action::Move(step), Stage::Done(summary)) => self.missed.step(step.rows, summary.missed.len()),
            (Action::Move(step), _) => _ = self.play(study::Command::Step(step)),
            (Action::Hint, _) => _ = self.play(study::Command::Hint),
            (Action::Overrule, _) => self.overrule(lang),
            (Action::More, _) => self.go_on(study::Command::More),
            (Action::StudyMissed, _) => self.go_on(study::Command::StudyMissed),
            (Action::Progress, _) => {
                let lists = self.session.course().lists.iter();
                return Flow::Go(Route::Progress(
                    lists.map(|list| Progress::of(list, &env.learner)).collect(),
                ));
            }
            (Action::Sound, _) => self.voice.toggle(env),
            (Action::SayAgain, _) => self.voice.repeat(),
        }
        Flow::Stay
    }
}

impl Screen for StudyScreen {
    fn takes_text(&self) -> bool {
        matches!(self.view.stage, Stage::Ask(_))
    }

    fn edit(&mut self, request: InputRequest, env: &mut Env) -> Flow {
        self.typing.field.edit(request);
        self.is_unchanged = false;
        self.typing.note = None;
        let is_syllable = matches!(request, InputRequest::InsertChar(letter) if hangul::is_hangul(letter));
        if std::mem::take(&mut self.awaits_syllable) && is_syllable {
            self.answer(self.typing.field.value().to_owned(), env.lang());
        }
        Flow::Stay
    }

    fn click(&mut self, target: Target, env: &mut Env) -> Flow {
        match (target, &self.view.stage) {
            (Target::Cell(cell), _) => _ = self.play(study::Command::Point(cell)),
            (Target::Row(choice), Stage::Ask(_)) => self.answer((choice + 1).to_string(), env.lang()),
            _ => {}
        }
        Flow::Stay
    }

    fn update(&mut self, env: &mut Env) {
        self.voice.update(env);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let area = draw::header(&self.view, canvas, area);
        match &self.view.stage {
            Stage::Done(summary) => end::draw(&self.view, summary, &self.missed, canvas, area),
            _ => draw::lesson(&self.view, &self.typing, canvas, area),
        }
    }

    fn about(&self, lang: Language) -> String {
        if self.view.is_test {
            return lang.about_test_screen();
        }
        format!("{}\n\n{}", lang.about_study_screen(), lang.game_rules())
    }

    fn min_size(&self) -> Size {
        Size::new(44, 14)
    }
}
