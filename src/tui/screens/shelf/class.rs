//! What a teacher makes of the chosen units: a test sheet, cards, and their caller.

use crate::bingo::cards::{CLASS_SIZE, CardSet};
use crate::bingo::{Rules, SIZES};
use crate::pages::{self, cards::Show};
use crate::session::classroom;
use crate::session::shelf::OpenList;
use crate::session::study::sheet;
use crate::session::{PrintedSet, output};
use crate::text;
use crate::tui::shell::env::Env;
use crate::tui::shell::route::Route;
use crate::tui::widgets::menu::Menu;
use crate::tui::widgets::screen::Flow;

const SHORT_SHEET: usize = 20;

enum Task {
    Sheet(Option<usize>),
    Cards(Rules),
    Call(Box<PrintedSet>),
}

pub(super) fn menu(list: OpenList, env: &mut Env) -> Menu {
    let lang = env.lang();
    let words = list.ticked().words(list.settings.direction).len();
    let mut tasks = vec![Task::Sheet(None)];
    if words > SHORT_SHEET {
        tasks.push(Task::Sheet(Some(SHORT_SHEET)));
    }
    let sizes = SIZES.filter(|size| size * size <= words).take(3);
    tasks.extend(sizes.filter_map(|size| Rules::new(size).ok()).map(Task::Cards));
    let printed = env.or_notify(classroom::printed_sets(&env.learner)).unwrap_or_default();
    tasks.extend(printed.into_iter().map(|set| Task::Call(Box::new(set))));
    let label = |task: &Task| match task {
        Task::Sheet(count) => lang.make_sheet(count.unwrap_or(words)),
        Task::Cards(rules) => lang.make_cards(CLASS_SIZE, rules.size()),
        Task::Call(set) => lang.call_set(lang.printed_set(set)),
    };
    let labels = tasks.iter().map(label).collect();
    let name = lang.course_name(std::slice::from_ref(&list));
    Menu::new(lang.for_a_class(), name, labels, move |place, env| run(&tasks[place], &list, env))
}

fn run(task: &Task, list: &OpenList, env: &mut Env) -> Flow {
    let lang = env.lang();
    let seed = env.seed.unwrap_or_else(|| env.learner.fresh_seed());
    let (stem, page) = match task {
        Task::Call(set) => return Flow::GoInstead(Route::Caller(set.clone())),
        Task::Sheet(count) => {
            let lists = std::slice::from_ref(list);
            let questions = sheet(lists, *count, env.study_options().forms, seed);
            ("test", pages::sheet::render(&questions, &lang.course_name(lists), seed, lang))
        }
        Task::Cards(rules) => {
            let words = list.ticked().words(list.settings.direction);
            let Ok(set) = CardSet::deal(words, *rules, CLASS_SIZE, seed) else { return Flow::Close };
            let printed = PrintedSet::of(&set, seed, true, list, &env.learner);
            let command = format!("bingosweeper bingo caller --set {}", printed.code);
            let page = pages::cards::render(&set, Show::Term, &printed.code, &command, lang);
            classroom::keep_set(printed, &env.learner);
            ("cards", page)
        }
    };
    let export = output::export(&env.folder, stem, "html", page.as_bytes());
    env.notify(if export.outcome.is_ok() {
        lang.page_written(text::path(&export.path))
    } else {
        lang.export(&export)
    });
    Flow::Close
}
