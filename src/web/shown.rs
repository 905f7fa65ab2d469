//! A view as the texts that are sent. It is made once, however many screens are listening.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use serde::Serialize;
use tokio::sync::watch;

use super::page::{Speech, State};
use super::{class_json, json};
use crate::language::Language;
use crate::session::class::{Seen, TeacherView};
use crate::session::remote::View;

#[derive(Clone, Copy)]
pub(super) enum Reader {
    Program,
    Page,
}

pub(super) struct Shown {
    for_program: String,
    page: String,
    pub speech: String,
    /// It counts up. A reply and an event come over two connections, and the page has to know which is newer.
    serial: u64,
}

pub(super) enum Reply {
    Current(Arc<Shown>),
    /// The command was for another turn.
    Outdated(Arc<Shown>),
}

/// The last view that a screen has been given.
pub(super) type Latest = watch::Receiver<Option<Arc<Shown>>>;
pub(super) type Screen = watch::Sender<Option<Arc<Shown>>>;

impl Shown {
    fn new(view: &impl Serialize, page: &State, speech: Option<Speech>) -> Self {
        static MADE: AtomicU64 = AtomicU64::new(0);
        let serial = MADE.fetch_add(1, Ordering::Relaxed);
        Self { for_program: text(view), page: text(page), speech: text(&speech), serial }
    }

    pub fn of(view: &View, lang: Language) -> Self {
        Self::new(&json::View::of(view), &State::of(view, lang), Speech::of(view))
    }

    pub fn of_teacher(view: &TeacherView, urls: &[String], lang: Language) -> Self {
        Self::new(&class_json::teacher(view), &State::of_teacher(view, urls, lang), None)
    }

    pub fn of_pupil(seen: &Seen, lang: Language) -> Self {
        match seen {
            Seen::Lesson(view) => Self::new(&class_json::pupil(view), &State::of_pupil(view, lang), None),
            Seen::Homework(view) => Self::of(view, lang),
            Seen::Nothing { turn, name } => {
                Self::new(&class_json::Nothing { turn: *turn }, &State::of_nothing(name, lang), None)
            }
        }
    }

    /// Wakes the streams of `screen`, unless they have the like of it.
    pub fn publish(self: &Arc<Self>, screen: &Screen) {
        let is_new = |last: Arc<Self>| (&last.for_program, &last.page) != (&self.for_program, &self.page);
        screen.send_if_modified(|last| last.replace(Arc::clone(self)).is_none_or(is_new));
    }

    pub fn json(&self, reader: Reader) -> String {
        match reader {
            Reader::Program => self.for_program.clone(),
            // The view is an object, and gets two more fields.
            Reader::Page => {
                format!(r#"{{"serial":{},"page":{},{}"#, self.serial, self.page, &self.for_program[1..])
            }
        }
    }
}

fn text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a view holds only plain data")
}
