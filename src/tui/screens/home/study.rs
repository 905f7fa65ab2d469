//! The main page's way into today's study.

use super::form::Form;
use crate::language::Language;
use crate::session;
use crate::session::Source;
use crate::session::progress::Progress;
use crate::session::shelf::OpenList;
use crate::session::study::{Course, Origin, Outlook, Selection, StudySession};
use crate::study::Sides;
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
    /// The learner's progress cannot be read, so nothing is offered.
    pub is_unreadable: bool,
}

impl Today {
    pub fn of(form: &Form, env: &Env) -> Self {
        Self::read(form, env).unwrap_or_else(|error| Self {
            problem: Some(env.lang().session_error(&error)),
            is_unreadable: matches!(error, session::Error::Store(_)),
            ..Self::default()
        })
    }

    fn read(form: &Form, env: &Env) -> session::Result<Self> {
        let (lang, learner) = (env.lang(), &env.learner);
        let selection = form.request(env).select(&form.lists_at_hand(), learner)?;
        if selection.origin == Origin::Fallback {
            return Ok(Self::default());
        }
        selection.keep_words(learner);
        let Selection { lists, unreadable, .. } = selection;
        let problem = unreadable.first().map(|error| lang.list_error(error));
        let problem = problem.or_else(|| lists.iter().find_map(|list| lang.main_page_warning(list)));
        let name = lang.course_name(&lists);
        let course = Some(Course::of(lists, learner)?).filter(|course| !course.is_empty());
        let outlook = course.as_ref().map(|course| course.outlook(learner)).transpose()?;
        Ok(Self { course, outlook, name, problem, is_unreadable: false })
    }

    pub fn start(&mut self, form: &Form, env: &mut Env) -> Flow {
        let Some(course) = self.course.take() else {
            return if self.is_unreadable { Flow::Stay } else { Flow::open(welcome(env.lang())) };
        };
        let Some(route) = env.or_notify(studying(course, env)) else {
            *self = Self::of(form, env);
            return Flow::Stay;
        };
        Flow::Go(route)
    }

    /// Of the lists being studied, and of the one that Bingo is played with.
    pub fn progress(&self, form: &Form, env: &Env) -> session::Result<Vec<Progress>> {
        let mut lists: Vec<OpenList> = self.course.iter().flat_map(|course| course.lists.clone()).collect();
        if let Some(Ok(list)) = &form.list {
            let mut played = list.clone();
            played.settings.set_sides(Sides::One(form.direction));
            let is_same = |other: &OpenList| {
                other.source == played.source && other.settings.sides().directions().contains(&form.direction)
            };
            if lists.is_empty() || form.is_recall && !lists.iter().any(is_same) {
                lists.push(played);
            }
        }
        lists.iter().map(|list| Progress::of(list, &env.learner)).collect()
    }
}

fn studying(course: Course, env: &Env) -> session::Result<Route> {
    Ok(Route::Study(Box::new(StudySession::day(course, env.study_options().on_screen(), &env.learner)?)))
}

fn first_day(deck: Deck, env: &Env) -> session::Result<Route> {
    let mut list = OpenList::browse(&Source::Deck(deck), &env.learner)?;
    list.tick_all(&env.learner);
    studying(Course::of(vec![list], &env.learner)?, env)
}

fn welcome(lang: Language) -> Menu {
    let sample = |deck: Deck| {
        let terms: Vec<String> = deck.list().rows.into_iter().take(3).map(|row| row.term).collect();
        format!("{} ({}…)", lang.source(&Source::Deck(deck)), terms.join(", "))
    };
    let entries = FIRST_DECKS.map(sample).into_iter().chain([lang.own_list()]).collect();
    Menu::new(lang.welcome(), lang.explain_welcome(), entries, |place, env| {
        let route = FIRST_DECKS.get(place).and_then(|&deck| env.or_notify(first_day(deck, env)));
        Flow::GoInstead(route.unwrap_or(Route::Shelf))
    })
}
