//! What the learner has added to the selected word, and the popups that change it.

use std::cell::RefCell;
use std::rc::Rc;

use crate::language::Language;
use crate::session::Remarks;
use crate::session::shelf::{ListRemarks, OpenList};
use crate::tui::shell::env::Env;
use crate::tui::widgets::menu::Menu;
use crate::tui::widgets::prompt::Prompt;
use crate::tui::widgets::screen::{Flow, Reply};

#[derive(Default)]
pub(super) struct Selected {
    of_list: Option<Rc<RefCell<ListRemarks>>>,
    place: usize,
    pub remarks: Remarks,
}

impl Selected {
    pub fn in_list(list: &OpenList, env: &mut Env) -> Self {
        let of_list = ListRemarks::of(list, &env.learner);
        Self { of_list: env.or_notify(of_list).map(|list| Rc::new(RefCell::new(list))), ..Self::default() }
    }

    pub fn select(&mut self, place: Option<usize>, env: &mut Env) {
        let remarks =
            self.of_list.as_ref().zip(place).map(|(list, place)| list.borrow().get(place, &env.learner));
        self.remarks = remarks.and_then(|remarks| env.or_notify(remarks)).unwrap_or_default();
        self.place = place.unwrap_or(0);
    }

    pub fn edit_note(&self, term: &str, lang: Language) -> Option<Prompt> {
        let (list, place) = (self.of_list.clone()?, self.place);
        let prompt = Prompt::new(term.to_owned(), lang.explain_note(), move |text, env| {
            list.borrow_mut().put_note(place, text, &env.learner);
            Reply::Accepted(Flow::Close)
        });
        Some(prompt.with_text(&self.remarks.note).taking_nothing())
    }

    /// `None` if the word has no wordings.
    pub fn remove_wording(&self, term: &str, lang: Language) -> Option<Menu> {
        let (list, place, wordings) = (self.of_list.clone()?, self.place, self.remarks.wordings.clone());
        if wordings.is_empty() {
            return None;
        }
        let entries = wordings.iter().map(|(_, text)| text.clone()).collect();
        Some(Menu::new(term.to_owned(), lang.explain_remove_wording(), entries, move |chosen, env| {
            list.borrow().remove_wording(place, wordings[chosen].clone(), &env.learner);
            env.notify(lang.wording_removed(&wordings[chosen].1));
            Flow::Close
        }))
    }
}
