//! All that the script gets of a view: its HTML, and what to do with the field and the voice.

use maud::Markup;
use serde::Serialize;

use super::{class, home, progress, shelf, study};
use crate::bingo::Outcome;
use crate::language::Language;
use crate::session::class::{PupilStage, PupilView, TeacherStage, TeacherView, Timer};
use crate::session::remote::{Page, View};
use crate::session::study::{self as session, Asked, Stage, Utterance};
use crate::study::Form;
use crate::vocabulary::LanguageTag;

#[derive(Default, Serialize)]
pub(in crate::web) struct State {
    html: String,
    language: &'static str,
    notice: Option<String>,
    /// With none, the keyboard closes.
    field: Option<Field>,
    /// Whether a word is to be said now.
    speaks: bool,
    /// Whether the server knows of a voice, and so asks dictation.
    has_voice: bool,
    cheer: Option<Cheer>,
    /// What others do changes it, and is cheered too.
    is_lesson: bool,
    /// In milliseconds: what is left of a call's time, and all of it.
    timer: Option<[u128; 2]>,
}

#[derive(Serialize)]
struct Field {
    mode: Mode,
    label: String,
    language: Option<LanguageTag>,
    keeps_text: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Mode {
    Typing,
    /// The keyboard would hide the cells that can be picked, so it waits to be asked for.
    Picking,
    /// In these two a keyboard that is open stays so, for the question after.
    Choosing,
    Judging,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Cheer {
    Line,
    Win,
}

/// What the voice says. It is asked for by itself, as it is the answer of a dictation.
#[derive(Serialize)]
pub(in crate::web) struct Speech<'a> {
    text: &'a str,
    language: &'a LanguageTag,
}

impl<'a> Speech<'a> {
    pub fn of(view: &View<'a>) -> Option<Self> {
        let Page::Study(session) = view.page else { return None };
        let view = session.view();
        let is_asked_again = view.feedback.as_ref().is_some_and(|feedback| feedback.is_asked_again);
        if is_asked_again && matches!(view.stage, Stage::Ask(Asked { form: Form::Term | Form::Gap, .. })) {
            return None;
        }
        view.utterance.as_ref().map(|Utterance { text, language }| Self { text, language })
    }
}

impl State {
    pub fn of(view: &View, lang: Language) -> Self {
        let html = match view.page {
            Page::Home(home) => home::page(home, view.pupil, lang),
            Page::Shelf { offers, is_overridden } => shelf::lists(offers, *is_overridden, lang),
            Page::Units(units) => shelf::units(units, lang),
            Page::Progress(lists) => progress::page(lists, lang),
            Page::Study(session) => study::page(session.view(), view.outcome.is_graded, lang),
        };
        let session = if let Page::Study(session) = view.page { Some(session) } else { None };
        let graded = if view.outcome.is_graded { session } else { None };
        Self {
            notice: view.outcome.notice.as_ref().map(|notice| lang.notice(notice)),
            field: session.and_then(|session| field(session.view(), view.outcome.keeps_text, lang)),
            speaks: view.outcome.speaks && Speech::of(view).is_some(),
            has_voice: session.is_some_and(|session| session.has_voice()),
            cheer: graded.and_then(|session| cheer(session.view())),
            ..Self::showing(html, lang)
        }
    }

    pub fn of_pupil(view: &PupilView, lang: Language) -> Self {
        let asked = match &view.stage {
            PupilStage::Ask(clue) => Some((Mode::Typing, clue.direction)),
            PupilStage::SecondChance { clue, .. } => Some((Mode::Picking, clue.direction)),
            _ => None,
        };
        let field = asked.map(|(mode, direction)| {
            let language = view.heading.languages.answer(direction).cloned();
            Field { mode, label: lang.type_side(direction), language, keeps_text: false }
        });
        let has_won =
            view.is_new_bingo || (view.place.is_some() && matches!(view.stage, PupilStage::Over { .. }));
        let cheer = if has_won { Some(Cheer::Win) } else { view.is_new_line.then_some(Cheer::Line) };
        Self { field, cheer, ..Self::of_lesson(class::pupil::page(view, lang), view.heading.timer, lang) }
    }

    pub fn of_teacher(view: &TeacherView, urls: &[String], lang: Language) -> Self {
        let is_won = view.bingos > 0 && matches!(view.stage, TeacherStage::Over { .. });
        let cheer = (is_won || !view.cheered.is_empty()).then_some(Cheer::Win);
        Self { cheer, ..Self::of_lesson(class::teacher::page(view, urls, lang), view.heading.timer, lang) }
    }

    pub fn of_nothing(name: &str, lang: Language) -> Self {
        Self::of_lesson(class::pupil::nothing(name, lang), None, lang)
    }

    fn of_lesson(html: Markup, timer: Option<Timer>, lang: Language) -> Self {
        let timer = timer.map(|timer| [timer.left(), timer.all].map(|time| time.as_millis()));
        Self { is_lesson: true, timer, ..Self::showing(html, lang) }
    }

    fn showing(html: Markup, lang: Language) -> Self {
        Self { html: html.into_string(), language: lang.code(), ..Self::default() }
    }
}

fn field(view: &session::View, keeps_text: bool, lang: Language) -> Option<Field> {
    let (mode, direction, label) = match &view.stage {
        Stage::Ask(asked) if asked.choices.is_empty() => {
            (Mode::Typing, asked.direction(), lang.type_side(asked.direction()))
        }
        Stage::Ask(asked) => (Mode::Choosing, asked.direction(), lang.tap_or_type()),
        Stage::Copy { .. } => (Mode::Typing, view.feedback.as_ref()?.direction, lang.type_it_once()),
        Stage::Reveal(revealed) => (Mode::Judging, revealed.direction, lang.did_you_mean()),
        _ => return None,
    };
    Some(Field { mode, label, language: view.languages.answer(direction).cloned(), keeps_text })
}

fn cheer(view: &session::View) -> Option<Cheer> {
    match &view.stage {
        Stage::GameOver { outcome: Outcome::Win, .. } => Some(Cheer::Win),
        Stage::Done(summary) if !view.is_test || summary.missed.is_empty() => Some(Cheer::Win),
        _ => (view.feedback.as_ref()?.new_lines.player > 0).then_some(Cheer::Line),
    }
}
