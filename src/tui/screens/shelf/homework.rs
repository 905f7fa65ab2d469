//! Sets the chosen units as a class's homework: first the forms of question, and then the day of the test.

use crate::class::{Code, Homework, Words};
use crate::language::Language;
use crate::session::shelf;
use crate::study::Form;
use crate::tui::shell::env::Env;
use crate::tui::widgets::menu::Menu;
use crate::tui::widgets::prompt::Prompt;
use crate::tui::widgets::screen::{Flow, Reply};

/// The command line has every other mix.
const FORMS: [&[Form]; 5] = [
    &[Form::Term],
    &[Form::Meaning],
    &[Form::Term, Form::Meaning],
    &[Form::Term, Form::Gap, Form::Listen],
    &Form::ALL,
];

pub(super) fn menu(code: Code, words: Words, lang: Language) -> Menu {
    let labels =
        FORMS.iter().map(|forms| lang.form_names(forms)).chain([lang.take_homework_back()]).collect();
    Menu::new(lang.homework(), lang.which_forms(&words.title), labels, move |place, env| {
        let Some(forms) = FORMS.get(place) else { return set(&code, None, env) };
        Flow::open_instead(ask_test_day(code.clone(), Words { forms: forms.to_vec(), ..words.clone() }, lang))
    })
}

fn ask_test_day(code: Code, words: Words, lang: Language) -> Prompt {
    let submit = move |entry: &str, env: &mut Env| {
        let entry = if entry.trim().is_empty() { "-" } else { entry };
        match shelf::test_day(entry, &env.learner) {
            Some(test_day) => {
                Reply::Accepted(set(&code, Some(Homework { words: words.clone(), test_day }), env))
            }
            None => Reply::Refused(lang.bad_test_day()),
        }
    };
    Prompt::new(lang.test_day(), lang.explain_class_test_day(), submit).taking_nothing()
}

fn set(code: &Code, homework: Option<Homework>, env: &mut Env) -> Flow {
    let lang = env.lang();
    let outcome = env.with_class(code, move |class| {
        class.set_homework(homework.as_ref()).map(|load| lang.homework_is_set(homework.as_ref(), load))
    });
    let notices = env.or_notify(outcome).unwrap_or_default();
    env.notices.extend(notices);
    Flow::Close
}
