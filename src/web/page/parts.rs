//! What several stages are made of.

use maud::{Markup, Render, html};

use super::icons::{self, icon};
use crate::language::Language;
use crate::session::class::Timer;
use crate::vocabulary::diff::Marked;
use crate::vocabulary::{LanguageTag, shown};
use crate::web::command::Verb;

impl Render for Verb {
    fn render(&self) -> Markup {
        html! { (serde_json::json!(self).as_str().unwrap_or_default()) }
    }
}

/// It sends its command when it is pressed.
pub(super) struct Button {
    pub verb: Verb,
    pub text: Option<String>,
    label: String,
    is_primary: bool,
    /// On a keyboard.
    key: Option<char>,
}

impl Button {
    pub fn new(verb: Verb, label: String) -> Self {
        Self { verb, text: None, label, is_primary: false, key: None }
    }

    pub fn with(self, text: impl ToString) -> Self {
        Self { text: Some(text.to_string()), ..self }
    }

    pub fn primary(self) -> Self {
        Self { is_primary: true, ..self }
    }

    pub fn on(self, key: char) -> Self {
        Self { key: Some(key), ..self }
    }
}

impl Render for Button {
    fn render(&self) -> Markup {
        html! {
            button.button.primary[self.is_primary] data-do=(self.verb) data-text=[&self.text] data-key=[self.key] {
                span.label { (self.label) }
            }
        }
    }
}

pub(super) fn back(verb: Verb, lang: Language) -> Markup {
    html! { button.round.back data-do=(verb) aria-label=(lang.key_back()) { (icon(icons::BACK)) } }
}

/// The top of a page that `verb` leaves.
pub(super) fn title_bar(title: &str, verb: Verb, lang: Language) -> Markup {
    html! { header.bar { (back(verb, lang)) h1 tabindex="-1" dir="auto" { (title) } } }
}

/// A bar with `done` of `all` solid, and up to `begun` paler. Figures beside it say the same.
pub(super) fn meter(done: usize, begun: usize, all: usize) -> Markup {
    html! {
        svg.meter viewBox={ "0 0 " (all.max(1)) " 1" } preserveAspectRatio="none" aria-hidden="true" {
            rect.begun width=(begun) height="1" {}
            rect.done width=(done) height="1" {}
        }
    }
}

/// A list's own text. Its language picks the voice of a screen reader, and the shapes of Chinese characters.
pub(super) fn words(content: impl Render, language: Option<&LanguageTag>) -> Markup {
    html! { bdi lang=[language.map(ToString::to_string)] { (content) } }
}

/// [`words`] of which the list may have any length.
pub(super) fn cut(text: &str, language: Option<&LanguageTag>) -> Markup {
    words(shown(text), language)
}

/// The class that makes a text as large as its length allows.
pub(super) fn size_of(text: &str) -> &'static str {
    match unicode_width::UnicodeWidthStr::width(text) {
        0..=16 => "large",
        17..=48 => "medium",
        _ => "small",
    }
}

/// The letters that differ stand out.
pub(super) fn marked(letters: &Marked) -> Markup {
    html! {
        @for run in letters.chunk_by(|first, second| first.1 == second.1) {
            @let text: String = run.iter().map(|&(letter, _)| letter).collect();
            @if run[0].1 { mark { (text) } } @else { (text) }
        }
    }
}

pub(super) fn warning(message: &str) -> Markup {
    html! { p.warning { (message) } }
}

pub(super) fn say_again(lang: Language) -> Markup {
    html! { button.round.say data-say aria-label=(lang.key_say_again()) { (icon(icons::SOUND)) } }
}

/// The script runs it down.
pub(super) fn timer(timer: Option<Timer>) -> Markup {
    html! { @if timer.is_some() { i.timer {} } }
}

/// A pupil's language is part of their address, and no setting.
pub(super) fn language_links(lang: Language) -> Markup {
    html! {
        @for other in Language::ALL.into_iter().filter(|&other| other != lang) {
            button.chip type="button" data-language=(other.code()) lang=(other.code()) { (other.language_name()) }
        }
    }
}
