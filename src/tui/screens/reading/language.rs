//! The popups that ask which language is being learned.

use std::cell::Cell;
use std::rc::Rc;

use crate::language::Language;
use crate::session::shelf::LanguageChoice;
use crate::text::language_named;
use crate::tui::widgets::menu::Menu;
use crate::tui::widgets::prompt::Prompt;
use crate::tui::widgets::screen::{Flow, Reply};
use crate::vocabulary::LanguageTag;

/// Where the popups leave the side that was chosen, and its language.
pub(super) type Chosen = Rc<Cell<Option<(LanguageChoice, LanguageTag)>>>;

/// The last entry is for a language that has been misjudged.
pub(super) fn ask(choices: [LanguageChoice; 2], chosen: Chosen, lang: Language) -> Menu {
    let mut entries: Vec<String> = choices.iter().map(|choice| lang.language_choice(choice)).collect();
    if choices[0].language.is_some() {
        entries.push(lang.not_that_language(&choices[0].samples[0]));
    }
    Menu::new(lang.which_language(), lang.explain_which_language(), entries, move |place, _| {
        let Some(choice @ LanguageChoice { language: Some(language), .. }) = choices.get(place) else {
            let choice = choices.get(place).unwrap_or(&choices[0]);
            return Flow::open_instead(ask_name(choice.clone(), Rc::clone(&chosen), lang));
        };
        chosen.set(Some((choice.clone(), language.clone())));
        Flow::Close
    })
}

fn ask_name(choice: LanguageChoice, chosen: Chosen, lang: Language) -> Prompt {
    Prompt::new(
        lang.which_language(),
        lang.explain_name_language(choice.samples.join(", ")),
        move |entry, _| {
            let Some(language) = language_named(entry) else { return Reply::Refused(lang.bad_language()) };
            chosen.set(Some((choice.clone(), language)));
            Reply::Accepted(Flow::Close)
        },
    )
}
