//! What a teacher does with the chosen units: a lesson on phones, homework, or something to print.

use super::{homework, paper};
use crate::class::{Board, Code, Words};
use crate::language::Language;
use crate::session::class::{self, Listed, Order};
use crate::session::shelf::OpenList;
use crate::session::study::Origin;
use crate::session::{self, classroom};
use crate::tui::shell::env::Env;
use crate::tui::shell::route::Route;
use crate::tui::widgets::menu::Menu;
use crate::tui::widgets::prompt::Prompt;
use crate::tui::widgets::screen::{Flow, Reply};
use crate::web;

enum Task {
    /// With no class, the first one is made.
    Host(Option<Listed>),
    NewClass,
    Homework,
    Report,
    Paper(paper::Task),
}

pub(super) fn menu(list: OpenList, env: &mut Env) -> Menu {
    let (lang, classes) = (env.lang(), class::all(&env.learner));
    let mut tasks: Vec<Task> = classes.iter().cloned().map(Some).map(Task::Host).collect();
    if classes.is_empty() {
        tasks.extend([Task::Host(None), Task::NewClass]);
    } else {
        tasks.extend([Task::NewClass, Task::Homework, Task::Report]);
    }
    let printed = env.or_notify(classroom::printed_sets(&env.learner)).unwrap_or_default();
    tasks.extend(paper::tasks(&list, printed).into_iter().map(Task::Paper));
    let label = |task: &Task| match task {
        Task::Host(None) => lang.bingo_on_phones(),
        Task::Host(Some(class)) => format!("{}: {}", lang.bingo_on_phones(), lang.class_name(&class.name)),
        Task::NewClass => lang.begin_another_class(),
        Task::Homework => lang.set_as_homework(),
        Task::Report => lang.see_report(),
        Task::Paper(task) => task.label(lang),
    };
    let (labels, title) = (tasks.iter().map(label).collect(), lang.course_name(std::slice::from_ref(&list)));
    Menu::new(lang.for_a_class(), title.clone(), labels, move |place, env| {
        let words = Words::of(std::slice::from_ref(&list), title.clone(), &[]);
        match &tasks[place] {
            Task::Host(class) => {
                let hosted = host(class.as_ref().map(|class| class.code.text()), words, env);
                env.or_notify(hosted).unwrap_or(Flow::Close)
            }
            Task::NewClass => Flow::open_instead(ask_name(words, lang)),
            Task::Homework => with_class(&classes, lang, move |code| {
                Flow::open_instead(homework::menu(code, words.clone(), lang))
            }),
            Task::Report => with_class(&classes, lang, |code| Flow::GoInstead(Route::ClassReport(code))),
            Task::Paper(task) => task.run(&list, env),
        }
    })
}

/// It asks which only if there are several.
fn with_class(classes: &[Listed], lang: Language, then: impl Fn(Code) -> Flow + 'static) -> Flow {
    if let [only] = classes {
        return then(only.code.clone());
    }
    let label =
        |class: &Listed| format!("{} · {}", lang.class_name(&class.name), lang.pupil_count(class.pupils));
    let (labels, classes) = (classes.iter().map(label).collect(), classes.to_vec());
    Flow::open_instead(Menu::new(lang.for_a_class(), lang.choose_class(), labels, move |place, _| {
        then(classes[place].code.clone())
    }))
}

fn ask_name(words: Words, lang: Language) -> Prompt {
    Prompt::new(lang.name_of_class(), lang.explain_class_name(), move |name, env| {
        match host(Some(name), words.clone(), env) {
            Ok(flow) => Reply::Accepted(flow),
            Err(error) => Reply::Refused(lang.session_error(&error)),
        }
    })
}

fn host(class: Option<&str>, words: Words, env: &mut Env) -> session::Result<Flow> {
    let order = Order { words, origin: Origin::Given, board: Board::default(), test: None, seed: env.seed };
    order.check()?;
    let code = class::find_or_create(class, &env.learner)?;
    let settings = web::Settings { request: env.request.clone(), seed: env.seed, ..web::Settings::default() };
    if !env.serving.as_ref().is_some_and(|serving| serving.server.is_open()) {
        env.serve_on(true, &settings);
    }
    // With no network, the teacher can still try it out in a browser.
    if env.serving.is_none() && !env.serve_on(false, &settings) {
        return Ok(Flow::Close);
    }
    env.with_class(&code, |class| class.host(order))?;
    Ok(Flow::GoInstead(Route::Lesson(code)))
}
