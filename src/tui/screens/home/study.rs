//! The main page's way into today's study.

use super::form::Form;
use crate::import::Options;
use crate::language::Language;
use crate::session;
use crate::session::progress::Progress;
use crate::session::shelf::OpenList;
use crate::session::study::{self, Course, Outlook, StudySession};
use crate::store::Source;
use crate::tui::shell::env::Env;
use crate::tui::shell::route::Route;
use crate::tui::widgets::menu::Menu;
use crate::tui::widgets::screen::Flow;
use crate::vocabulary::Deck;

const FIRST_DECKS: [Deck; 3] = [Deck::Everyday, Deck::School, Deck::Exam];

/// What is being studied.
#[derive(Default)]
pub(super) struct Today {
    course: Option<Course>,
    pub outlook: Option<Outlook>,
    pub name: String,
    pub problem: Option<String>,
}

impl Today {
    /// A list from the command line goes before the shelf, and `words.txt` after it.
    pub fn of(form: &Form, env: &Env) -> Self {
        let lang = env.lang();
        let in_use = form.list.as_ref().and_then(|list| list.as_ref().ok());
        let (mut lists, errors) = match in_use {
            Some(list) if form.is_named => (vec![list.clone()], Vec::new()),
            _ => Course::shelved(&env.learner),
        };
        if lists.is_empty() {
            let is_loose_file = |list: &&OpenList| !list.is_shelved && matches!(list.source, Source::File(_));
            lists.extend(in_use.filter(is_loose_file).cloned());
        }
        let problem = errors
            .first()
            .map(|error| lang.list_error(error))
            .or_else(|| lists.iter().find_map(|list| lang.shelf_warning(list)));
        let name = lang.course_name(&lists);
        let course = Some(Course::of(lists, &env.learner)).filter(|course| !course.is_empty());
        Self {
            outlook: course.as_ref().and_then(|course| course.outlook(&env.learner).ok()),
            course,
            name,
            problem,
        }
    }

    pub fn start(&mut self, env: &mut Env) -> Flow {
        match self.course.take() {
            Some(course) => studying(course, env).map_or(Flow::Stay, Flow::Go),
            None => Flow::open(welcome(env.lang())),
        }
    }

    /// Of the lists being studied, and of the one that Bingo is played with.
    pub fn progress(&self, form: &Form, env: &Env) -> session::Result<Vec<Progress>> {
        let mut lists: Vec<OpenList> = self.course.iter().flat_map(|course| course.lists.clone()).collect();
        if let Some(Ok(list)) = &form.list {
            let mut played = list.clone();
            played.settings.direction = form.direction;
            let is_same = |other: &OpenList| {
                other.source == played.source && other.settings.direction == form.direction
            };
            if lists.is_empty() || form.is_recall && !lists.iter().any(is_same) {
                lists.push(played);
            }
        }
        lists.iter().map(|list| Progress::of(list, &env.learner)).collect()
    }
}

fn studying(course: Course, env: &mut Env) -> Option<Route> {
    let options = study::Options { seed: env.seed, ..study::Options::default() };
    env.or_notify(StudySession::day(course, options, &env.learner)).map(Box::new).map(Route::Study)
}

fn welcome(lang: Language) -> Menu {
    let sample = |deck: Deck| {
        let terms: Vec<String> = deck.list().rows.into_iter().take(3).map(|row| row.term).collect();
        format!("{} ({}…)", lang.source(&Source::Deck(deck)), terms.join(", "))
    };
    let entries = FIRST_DECKS.map(sample).into_iter().chain([lang.own_list()]).collect();
    Menu::new(lang.welcome(), lang.explain_welcome(), entries, |place, env| {
        let source = FIRST_DECKS.get(place).map(|&deck| Source::Deck(deck));
        let list = source.and_then(|source| OpenList::open(&source, &Options::default(), &env.learner).ok());
        let Some(mut list) = list else { return Flow::GoInstead(Route::Shelf) };
        list.change(&env.learner, |settings| settings.units = None);
        let course = Course::of(vec![list], &env.learner);
        Flow::GoInstead(studying(course, env).unwrap_or(Route::Shelf))
    })
}
