//! Between a teacher's lists and the copy that a class keeps of their words.

use std::rc::Rc;

use super::list::OpenList;
use crate::calendar::Day;
use crate::class::Words;
use crate::store::{ListSettings, Source};
use crate::study::identity::ListId;
use crate::study::{Form, TermForms};
use crate::vocabulary::{Languages, List};
use crate::{digest, import};

impl Words {
    /// Those in use of `lists`. With no `forms`, they are asked in the directions of the first list.
    pub fn of(lists: &[OpenList], title: String, forms: &[Form]) -> Self {
        let rows = lists.iter().flat_map(|list| list.reading.words.only(&list.rows_in_use()).rows);
        let shared = |languages: fn(&OpenList) -> Languages| {
            let all: Vec<Languages> = lists.iter().map(languages).collect();
            all.first().filter(|first| all.iter().all(|other| other == *first)).cloned().unwrap_or_default()
        };
        let directions = lists.first().map_or(&[][..], |list| list.settings.sides().directions());
        Self {
            title,
            entries: List::new(rows.collect()).terms().entries,
            languages: shared(|list| list.reading.languages.clone()),
            likely_languages: shared(|list| list.reading.likely_languages()),
            forms: if forms.is_empty() {
                directions.iter().copied().map(Form::plain).collect()
            } else {
                forms.to_vec()
            },
        }
    }
}

impl OpenList {
    /// As a pupil studies them. Other words are another list, which shares the words that it has in common.
    pub(in crate::session) fn set_by_teacher(words: &Words, test_day: Option<Day>) -> Self {
        let id =
            ListId(digest::of(&Vec::from_iter(words.entries.iter().map(|one| (&one.term, &one.meaning)))));
        let mut settings = ListSettings { until: test_day, ..ListSettings::default() };
        settings.set_sides(words.sides());
        let (rows, languages) = (List::new(words.entries.clone()), words.languages.clone());
        Self {
            // Only the last part of a path is shown.
            source: Source::Elsewhere { list: id, path: words.title.replace(['/', '\\'], "·").into() },
            settings,
            is_shelved: false,
            reading: import::List { words: rows, languages, ..import::List::default() },
            problem: None,
            set_forms: Some(TermForms::of(&words.forms)),
            stamp: None,
            ids: vec![id],
            view_id: None,
            unkept: Rc::default(),
        }
    }

    /// Its learner can neither suspend a word nor write a note.
    pub fn is_homework(&self) -> bool {
        self.set_forms.is_some()
    }
}
