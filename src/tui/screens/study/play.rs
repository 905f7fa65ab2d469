//! What the keys and clicks of a day of study do.

use std::cell::Cell;
use std::rc::Rc;

use ratatui::layout::{Rect, Size};
use tui_input::InputRequest;

use super::keys::{self, Action};
use super::typing::Typing;
use super::voice::Voice;
use super::{boards, draw, end, keep};
use crate::language::Language;
use crate::session::progress::Progress;
use crate::session::shelf::OpenList;
use crate::session::study::{self, Reply, Stage, StudySession};
use crate::study::question::Retry;
use crate::tui::shell::env::Env;
use crate::tui::shell::keys::Command;
use crate::tui::shell::route::Route;
use crate::tui::widgets::canvas::{Canvas, Target};
use crate::tui::widgets::cursor::Cursor;
use crate::tui::widgets::field::Field;
use crate::tui::widgets::prompt::Prompt;
use crate::tui::widgets::screen::{self, Flow, Keys, Screen};
use crate::vocabulary::hangul;

pub(crate) struct StudyScreen {
    session: StudySession,
    typing: Typing,
    /// Enter came ahead of the last syllable from an input method.
    awaits_syllable: bool,
    /// The field has a near answer as it was given, which a second Enter must not give again.
    is_unchanged: bool,
    missed: Cursor,
    voice: Voice,
    /// The size of the terminal that the session deals its boards for.
    fitted_to: Size,
    /// The day's end offers to keep them.
    unkept: Vec<OpenList>,
    /// Where the popup leaves a note.
    note: Rc<Cell<Option<String>>>,
}

impl StudyScreen {
    pub fn new(session: StudySession, env: &mut Env) -> Self {
        if let Err(error) = env.learner.bingo_record() {
            env.notify(env.lang().score_error(&error));
        }
        let mut screen = Self {
            voice: Voice::new(session.has_voice(), env),
            session,
            typing: Typing::default(),
            awaits_syllable: false,
            is_unchanged: false,
            missed: Cursor::default(),
            note: Rc::default(),
            fitted_to: Size::ZERO,
            unkept: std::mem::take(&mut env.unkept),
        };
        screen.fit_boards(env);
        screen.speak();
        screen
    }

    fn fit_boards(&mut self, env: &mut Env) {
        if std::mem::replace(&mut self.fitted_to, env.terminal) == env.terminal {
            return;
        }
        let room = draw::room_of_boards(env.terminal);
        env.or_notify(self.session.fit_boards(Box::new(move |clue, side| boards::holds(clue, side, room))));
    }

    /// `None`, with a notice, if the session refuses the command.
    fn play(&mut self, command: study::Command, env: &mut Env) -> Option<Reply> {
        self.typing.note = None;
        self.awaits_syllable = false;
        env.or_notify(self.session.apply(self.session.view().turn, command))
    }

    /// For a command that brings another word into view.
    fn go_on(&mut self, command: study::Command, env: &mut Env) {
        self.play(command, env);
        self.typing.field.take();
        self.is_unchanged = false;
        self.speak();
    }

    fn point(&mut self, command: study::Command, env: &mut Env) {
        let before = self.session.view().utterance.clone();
        self.play(command, env);
        if self.session.view().utterance != before {
            self.speak();
        }
    }

    fn speak(&mut self) {
        self.voice.say(self.session.view().utterance.clone());
    }

    /// An empty entry is no answer, so that Enter pressed twice loses nothing.
    fn submit(&mut self, env: &mut Env) {
        let typed = self.typing.field.value().to_owned();
        if typed.trim().is_empty() {
            let is_copy = matches!(self.session.view().stage, Stage::Copy { .. });
            self.typing.note =
                Some(if is_copy { env.lang().copy_first() } else { env.lang().how_to_give_up() });
        } else if std::mem::take(&mut self.is_unchanged) {
            self.typing.note = Some(env.lang().press_enter_again());
        } else if !self.awaits_syllable && env.or_notify(self.session.awaits_syllable(&typed)) == Some(true) {
            self.awaits_syllable = true;
            self.typing.note = Some(env.lang().press_enter_again());
        } else {
            self.answer(typed, env);
        }
    }

    fn answer(&mut self, typed: String, env: &mut Env) {
        self.typing.field.take();
        match self.play(study::Command::Answer(typed.clone()), env) {
            Some(Reply::Retry(Retry::Near(_))) => {
                self.typing.field = Field::with(typed);
                self.is_unchanged = true;
            }
            Some(Reply::NoSuchChoice) => self.typing.note = Some(env.lang().no_such_choice()),
            Some(Reply::Graded | Reply::Copied) => self.speak(),
            _ => {}
        }
    }

    fn edit_note(&self, lang: Language) -> Flow {
        let Some(note) = &self.session.view().note else { return Flow::Stay };
        let edited = Rc::clone(&self.note);
        let prompt = Prompt::new(note.term.clone(), lang.explain_note(), move |text, _| {
            edited.set(Some(text.to_owned()));
            screen::Reply::Accepted(Flow::Close)
        });
        Flow::open(prompt.with_text(&note.text).taking_nothing())
    }

    fn suspend(&mut self, env: &mut Env) {
        let Some(feedback) = self.session.view().feedback.clone() else { return };
        self.go_on(study::Command::Suspend, env);
        env.notify(env.lang().word_suspended(feedback.entry.term));
    }

    fn accept_for_good(&mut self, env: &mut Env) {
        let wording = self.session.view().feedback.as_ref().map(|feedback| feedback.given.clone());
        if let Some(wording) = self.play(study::Command::AcceptForGood, env).and(wording) {
            env.notify(format!(
                "{} {}",
                env.lang().wording_accepted(wording),
                env.lang().where_wordings_are()
            ));
        }
    }
}

impl Keys for StudyScreen {
    type Action = Action;

    fn commands(&self, lang: Language) -> Vec<Command<Action>> {
        let view = self.session.view();
        let mut commands =
            keys::commands(view, !self.typing.field.value().is_empty(), self.voice.is_on, lang);
        if !self.unkept.is_empty() && matches!(view.stage, Stage::Done(_)) {
            commands.insert(0, keys::keep(lang));
        }
        commands
    }

    fn act(&mut self, action: Action, env: &mut Env) -> Flow {
        match (action, &self.session.view().stage) {
            (Action::Submit, _) => self.submit(env),
            (Action::Choose(number), _) => self.answer(number.to_string(), env),
            (Action::Next, _) => self.go_on(study::Command::Next, env),
            (Action::KnowIt, _) => self.go_on(study::Command::KnowIt, env),
            (Action::Lighten, _) => self.go_on(study::Command::Lighten, env),
            (Action::Sieve(is_on), _) => self.go_on(study::Command::Sieve(is_on), env),
            (Action::Move(step), Stage::Done(summary)) => self.missed.step(step.rows, summary.missed.len()),
            (Action::Move(step), _) => self.point(study::Command::PointTowards(step), env),
            (Action::Hint, _) => _ = self.play(study::Command::Hint, env),
            (Action::Overrule, _) => self.go_on(study::Command::Overrule, env),
            (Action::AcceptForGood, _) => self.accept_for_good(env),
            (Action::Suspend, _) => self.suspend(env),
            (Action::Judge(is_right), _) => self.go_on(study::Command::Judge(is_right), env),
            (Action::Review, _) => self.go_on(study::Command::Review { meanings_only: false }, env),
            (Action::Undo, _) => self.go_on(study::Command::Undo, env),
            (Action::Note, _) => return self.edit_note(env.lang()),
            (Action::Keep, _) => keep::keep(std::mem::take(&mut self.unkept), env),
            (Action::More, _) => self.go_on(study::Command::More, env),
            (Action::StudyMissed, _) => self.go_on(study::Command::StudyMissed, env),
            (Action::Progress, _) => {
                let lists = self.session.course().lists.iter();
                let progress = env.or_notify(lists.map(|list| Progress::of(list, &env.learner)).collect());
                return progress.map_or(Flow::Stay, |lists| Flow::Go(Route::Progress(lists)));
            }
            (Action::Sound, _) => self.voice.toggle(env),
            (Action::SayAgain, _) => self.voice.repeat(),
        }
        Flow::Stay
    }
}

impl Screen for StudyScreen {
    fn takes_text(&self) -> bool {
        matches!(self.session.view().stage, Stage::Ask(_) | Stage::Copy { .. })
    }

    fn edit(&mut self, request: InputRequest, env: &mut Env) -> Flow {
        self.typing.field.edit(request);
        self.is_unchanged = false;
        self.typing.note = None;
        let is_syllable = matches!(request, InputRequest::InsertChar(letter) if hangul::is_hangul(letter));
        if std::mem::take(&mut self.awaits_syllable) && is_syllable {
            self.answer(self.typing.field.value().to_owned(), env);
        }
        Flow::Stay
    }

    fn click(&mut self, target: Target, env: &mut Env) -> Flow {
        match (target, &self.session.view().stage) {
            (Target::Cell(cell), _) => self.point(study::Command::Point(cell), env),
            (Target::Row(place), Stage::Reveal(_)) => self.go_on(study::Command::Judge(place == 0), env),
            (Target::Row(choice), Stage::Ask(_)) => self.answer((choice + 1).to_string(), env),
            _ => {}
        }
        Flow::Stay
    }

    fn arrive(&mut self, env: &mut Env) {
        if let Some(text) = self.note.take() {
            self.play(study::Command::Note(text), env);
        }
    }

    fn leave(&mut self) {
        self.session.leave();
    }

    fn update(&mut self, env: &mut Env) {
        self.fit_boards(env);
        self.voice.update(env);
        if self.voice.works != self.session.has_voice() {
            env.or_notify(self.session.set_voice(self.voice.works));
            self.voice.prepare(self.session.view().utterance.clone());
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let area = draw::header(self.session.view(), canvas, area);
        match &self.session.view().stage {
            Stage::Done(summary) => {
                end::draw(self.session.view(), summary, !self.unkept.is_empty(), &self.missed, canvas, area)
            }
            _ => draw::lesson(self.session.view(), &self.typing, canvas, area),
        }
    }

    fn about(&self, lang: Language) -> String {
        if self.session.view().is_test {
            return lang.about_test_screen();
        }
        format!("{}\n\n{}", lang.about_study_screen(), lang.game_rules())
    }

    fn min_size(&self) -> Size {
        Size::new(44, 14)
    }
}
