//! The main page's way into today's study.

use super::form::Form;
use crate::import::Options;
use crate::language::Language;
use crate::session::progress::Progress;
use crate::session::shelf::Volume;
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
pub(super) struct Desk {
    course: Option<Course>,
    pub outlook: Option<Outlook>,
    pub name: String,
    pub problem: Option<String>,
}

impl Desk {
    /// A list from the command line goes before the shelf, and `words.txt` after it.
    pub fn of(form: &Form, env: &Env) -> Self {
        let lang = env.lang();
        let in_use = form.list.as_ref().and_then(|list| list.as_ref().ok());
        let (mut volumes, errors) = match in_use {
            Some(volume) if form.is_named => (vec![volume.clone()], Vec::new()),
            _ => Course::shelved(&env.learner),
        };
        if volumes.is_empty() {
            let is_loose_file =
                |volume: &&Volume| !volume.is_shelved && matches!(volume.source, Source::File(_));
            volumes.extend(in_use.filter(is_loose_file).cloned());
        }
        let problem = errors
            .first()
            .map(|error| lang.list_error(error))
            .or_else(|| volumes.iter().find_map(|volume| lang.volume_warning(volume)));
        let name = lang.course_name(&volumes);
        let course = Some(Course::of(volumes, &env.learner)).filter(|course| !course.is_empty());
        Self { outlook: course.as_ref().map(|course| course.outlook(&env.learner)), course, name, problem }
    }

    pub fn start(&mut self, env: &Env) -> Flow {
        match self.course.take() {
            Some(course) => Flow::Go(studying(course, env)),
            None => Flow::open(welcome(env.lang())),
        }
    }

    /// Of the lists being studied, and of the one that Bingo is played with.
    pub fn progress(&self, form: &Form, env: &Env) -> Vec<Progress> {
        let mut volumes: Vec<Volume> = self.course.iter().flat_map(|course| course.volumes.clone()).collect();
        if let Some(Ok(volume)) = &form.list {
            let mut played = volume.clone();
            played.shelved.direction = form.direction;
            let is_same =
                |other: &Volume| other.source == played.source && other.shelved.direction == form.direction;
            if volumes.is_empty() || form.is_recall && !volumes.iter().any(is_same) {
                volumes.push(played);
            }
        }
        volumes.iter().map(|volume| Progress::of(volume, &env.learner)).collect()
    }
}

fn studying(course: Course, env: &Env) -> Route {
    let options = study::Options { seed: env.seed, ..study::Options::default() };
    Route::Study(Box::new(StudySession::day(course, options, &env.learner)))
}

fn welcome(lang: Language) -> Menu {
    let sample = |deck: Deck| {
        let terms: Vec<String> = deck.list().rows.into_iter().take(3).map(|row| row.term).collect();
        format!("{} ({}…)", lang.source(&Source::Deck(deck)), terms.join(", "))
    };
    let entries = FIRST_DECKS.map(sample).into_iter().chain([lang.own_list()]).collect();
    Menu::new(lang.welcome(), lang.explain_welcome(), entries, |place, env| {
        let source = FIRST_DECKS.get(place).map(|&deck| Source::Deck(deck));
        let volume = source.and_then(|source| Volume::open(&source, &Options::default(), &env.learner).ok());
        let Some(mut volume) = volume else { return Flow::GoInstead(Route::Shelf) };
        volume.change(&env.learner, |shelved| shelved.units = None);
        let course = Course::of(vec![volume], &env.learner);
        Flow::GoInstead(if course.is_empty() { Route::Shelf } else { studying(course, env) })
    })
}
