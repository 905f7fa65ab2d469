//! A view as the texts that are sent. It is made once, however many screens are listening.

use serde::Serialize;

use super::json;
use super::page::{Speech, State};
use crate::language::Language;
use crate::session::remote::View;

#[derive(Clone, Copy)]
pub(super) enum Reader {
    Program,
    Page,
}

#[derive(PartialEq, Eq)]
pub(super) struct Shown {
    for_program: String,
    for_page: String,
    pub speech: String,
}

#[derive(Serialize)]
struct WithPage<'a> {
    #[serde(flatten)]
    view: json::View<'a>,
    page: State,
}

impl Shown {
    pub fn of(view: &View, lang: Language) -> Self {
        let whole = WithPage { view: json::View::of(view), page: State::of(view, lang) };
        Self { for_program: text(&whole.view), for_page: text(&whole), speech: text(&Speech::of(view)) }
    }

    pub fn json(&self, reader: Reader) -> String {
        match reader {
            Reader::Program => self.for_program.clone(),
            Reader::Page => self.for_page.clone(),
        }
    }
}

fn text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a view holds only plain data")
}
