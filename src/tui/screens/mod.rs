//! One folder or file a screen. They lead to each other only through a [`Route`].

mod bingo;
mod caller;
mod class;
mod data;
mod habits;
mod home;
mod mines;
mod phone;
mod profiles;
mod progress;
mod reading;
mod shelf;
mod study;
mod times;
mod words;

use super::shell::env::Env;
use super::shell::route::Route;
use super::widgets::note::Note;
use super::widgets::screen::Screen;
use crate::session;

/// A screen that cannot be opened gives way to a note that says why.
pub(super) fn open(route: Route, env: &mut Env) -> Box<dyn Screen> {
    try_to_open(route, env).unwrap_or_else(|error| {
        Box::new(Note::new("bingosweeper".into(), env.lang().session_error(&error), Vec::new()))
    })
}

fn try_to_open(route: Route, env: &mut Env) -> session::Result<Box<dyn Screen>> {
    Ok(match route {
        Route::Home => Box::new(home::Home::new(env)),
        Route::Bingo(session) => Box::new(bingo::BingoScreen::new(*session, env)),
        Route::Study(session) => Box::new(study::StudyScreen::new(*session, env)),
        Route::Keep(lists) => Box::new(study::offer_to_keep(lists, env)),
        Route::Progress(lists) => Box::new(progress::ProgressScreen::new(lists)),
        Route::Caller(set) => caller::open(&set, true, env)?,
        Route::LooseCaller { set, printed } => caller::offer(*set, printed, env)?,
        Route::Mines { board, watch } => Box::new(mines::MinesScreen::new(&board, watch, env)?),
        Route::SavedMines(session) => Box::new(mines::MinesScreen::resume(*session, env)),
        Route::Review(replay) => Box::new(mines::ReviewScreen::new(replay, env)),
        Route::Habits(folder) => Box::new(habits::HabitsScreen::new(folder, env)?),
        Route::Position(position) => Box::new(mines::PositionScreen::new(position)),
        Route::Drills(rungs) => Box::new(mines::DrillScreen::new(rungs, env)?),
        Route::Shelf => Box::new(shelf::ShelfScreen::default()),
        Route::Reading(source) => Box::new(reading::ReadingScreen::new(source, env)),
        Route::Words(source) => words::open(&source, env),
        Route::Data => Box::new(data::menu(env)),
        Route::Phone(settings) => Box::new(phone::PhoneScreen::new(*settings)),
        Route::Lesson(code) => Box::new(class::LessonScreen::new(&code, env)?),
        Route::ClassReport(code) => Box::new(class::ReportScreen::new(code, env)?),
        Route::Profiles => Box::new(profiles::menu(env)),
        Route::Recovery(recovery) => Box::new(data::recovery(&recovery, env)),
        Route::Times(league) => Box::new(times::TimesScreen::new(league, env)?),
    })
}
