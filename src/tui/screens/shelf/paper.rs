//! What a teacher prints of the chosen units: a test sheet, or cards, each with its key in a file of its own.

use crate::bingo::cards::{CLASS_SIZE, CardSet, MAX_CARDS};
use crate::bingo::{Rules, SIZES};
use crate::language::Language;
use crate::pages;
use crate::pages::cards::{Page, Show};
use crate::session::shelf::OpenList;
use crate::session::study::sheet;
use crate::session::{PrintedSet, classroom};
use crate::tui::shell::env::Env;
use crate::tui::shell::route::Route;
use crate::tui::widgets::prompt::Prompt;
use crate::tui::widgets::screen::{Flow, Reply};
use crate::vocabulary::{clean, fold};

const SHORT_SHEET: usize = 20;

pub(super) enum Task {
    /// Of so many words, or with `None` of all of them, which are the second number.
    Sheet(Option<usize>, usize),
    Cards(Rules),
    Call(Box<PrintedSet>),
}

pub(super) fn tasks(list: &OpenList, printed: Vec<PrintedSet>) -> Vec<Task> {
    let words = list.ticked().words(list.settings.direction).len();
    let mut tasks = vec![Task::Sheet(None, words)];
    if words > SHORT_SHEET {
        tasks.push(Task::Sheet(Some(SHORT_SHEET), words));
    }
    let sizes = SIZES.filter(|size| size * size <= words).take(3);
    tasks.extend(sizes.filter_map(|size| Rules::new(size).ok()).map(Task::Cards));
    tasks.extend(printed.into_iter().map(|set| Task::Call(Box::new(set))));
    tasks
}

impl Task {
    pub fn label(&self, lang: Language) -> String {
        match self {
            Self::Sheet(count, words) => lang.make_sheet(count.unwrap_or(*words)),
            Self::Cards(rules) => lang.make_cards(rules.size()),
            Self::Call(set) => lang.call_set(lang.printed_set(set)),
        }
    }

    pub fn run(&self, list: &OpenList, env: &Env) -> Flow {
        let (list, lang) = (list.clone(), env.lang());
        match *self {
            Self::Call(ref set) => Flow::GoInstead(Route::Caller(set.clone())),
            Self::Sheet(count, _) => {
                ask_title(list, lang, move |list, title, env| print_sheet(list, count, title, env))
            }
            Self::Cards(rules) => Flow::open_instead(ask_count(list, rules, lang)),
        }
    }
}

fn ask_count(list: OpenList, rules: Rules, lang: Language) -> Prompt {
    let submit = move |entry: &str, _: &mut Env| match fold(entry).parse() {
        _ if entry.trim().is_empty() => Reply::Accepted(ask_title_of_cards(&list, rules, CLASS_SIZE, lang)),
        Ok(count @ 1..=MAX_CARDS) => Reply::Accepted(ask_title_of_cards(&list, rules, count, lang)),
        _ => Reply::Refused(lang.explain_card_count(MAX_CARDS, CLASS_SIZE)),
    };
    Prompt::new(lang.how_many_cards(), lang.explain_card_count(MAX_CARDS, CLASS_SIZE), submit)
        .taking_nothing()
}

fn ask_title_of_cards(list: &OpenList, rules: Rules, count: usize, lang: Language) -> Flow {
    ask_title(list.clone(), lang, move |list, title, env| print_cards(list, rules, count, title, env))
}

fn ask_title(list: OpenList, lang: Language, print: impl Fn(&OpenList, &str, &mut Env) + 'static) -> Flow {
    let name = lang.course_name(std::slice::from_ref(&list));
    let how = lang.explain_title(&name);
    let submit = move |entry: &str, env: &mut Env| {
        print(&list, &clean(if entry.trim().is_empty() { &name } else { entry.trim() }), env);
        Reply::Accepted(Flow::Close)
    };
    Flow::open_instead(Prompt::new(lang.page_title(), how, submit).taking_nothing())
}

fn print_sheet(list: &OpenList, count: Option<usize>, title: &str, env: &mut Env) {
    let (lang, seed) = (env.lang(), env.seed_or_fresh());
    let questions = sheet(std::slice::from_ref(list), count, env.study_options().forms, seed);
    env.export_with_key("test", |key| pages::sheet::render(&questions, title, seed, key, lang));
}

fn print_cards(list: &OpenList, rules: Rules, count: usize, title: &str, env: &mut Env) {
    let (lang, seed, words) = (env.lang(), env.seed_or_fresh(), list.ticked().words(list.settings.direction));
    let all = words.len();
    let Ok(set) = CardSet::deal(words, rules, count, seed) else { return };
    let printed = PrintedSet::of(&set, seed, true, list, &env.learner);
    let command = format!("bingosweeper bingo caller --set {}", printed.code);
    let page = Page { set: &set, show: Show::Term, title, code: &printed.code, command: &command };
    env.export_with_key("cards", |key| page.render(key, lang));
    env.notices.extend(lang.left_off_cards(&set, all));
    classroom::keep_set(printed, &env.learner);
}
