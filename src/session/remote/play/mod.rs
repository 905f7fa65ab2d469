//! The page that another screen is on, and what each command does to it.

mod choosing;
mod studying;

use super::command::{Command, Refusal};
use super::home::Home;
use super::outcome::Outcome;
use super::shelf::{self, Units};
use crate::calendar::Day;
use crate::language::Language;
use crate::session::progress::Progress;
use crate::session::shelf::{Offer, OpenList};
use crate::session::study::{Origin, Request, StudySession};
use crate::session::{Error, Failure, Learner, Turn, data};

pub(crate) enum Page {
    Home(Home),
    /// `is_overridden` while the command line's list is studied in place of the ticked ones.
    Shelf {
        offers: Vec<Offer>,
        is_overridden: bool,
    },
    Units(Box<Units>),
    Progress(Vec<Progress>),
    Study(Box<StudySession>),
}

pub(crate) struct View<'a> {
    pub turn: Turn,
    pub page: &'a Page,
    pub outcome: &'a Outcome,
    /// The learner's name, if this is their homework.
    pub pupil: Option<&'a str>,
}

pub(crate) struct RemoteSession {
    learner: Learner,
    /// What the command line has asked for, until something is ticked on the shelf.
    request: Request,
    seed: Option<u64>,
    turn: Turn,
    page: Page,
    outcome: Outcome,
    /// Of the last look or command.
    day: Day,
}

impl RemoteSession {
    /// Goes on where a server of today has left off, or else at the home page.
    pub fn new(request: Request, seed: Option<u64>, learner: Learner) -> Self {
        let (turn, page) = match studying::resume(&request, &learner) {
            Ok(Some(session)) => (session.view().turn, Page::Study(Box::new(session))),
            // The home page tells what cannot be read.
            Ok(None) | Err(_) => (Turn::first(&learner), Page::Home(Home::of(&request, &learner))),
        };
        Self { day: learner.clock.today(), learner, request, seed, turn, page, outcome: Outcome::default() }
    }

    pub fn learner(&self) -> &Learner {
        &self.learner
    }

    #[cfg(test)]
    pub(super) fn set_clock(&mut self, clock: crate::session::Clock) {
        self.learner.clock = clock;
    }

    /// It fails while anything waits to be saved: a view would acknowledge an answer that is not stored.
    pub fn view(&self) -> Result<View<'_>, Failure> {
        match self.learner.trouble() {
            Some(cause) => Err(cause),
            None => Ok(View { turn: self.turn, page: &self.page, outcome: &self.outcome, pupil: None }),
        }
    }

    /// For a screen that has been away: catches up with the terminal, and with a new day.
    pub fn refresh(&mut self) {
        self.learner.retry_saving();
        if self.begins_day() {
            self.go(Self::home);
            return;
        }
        match &self.page {
            Page::Home(_) => self.page = self.home(),
            Page::Shelf { .. } => self.page = self.shelf(),
            Page::Study(_) => self.catch_up(),
            Page::Units(_) | Page::Progress(_) => {}
        }
    }

    /// A server runs for weeks, and so does for each day what the program does at its start.
    fn begins_day(&mut self) -> bool {
        let today = self.learner.clock.today();
        let is_new = std::mem::replace(&mut self.day, today) != today;
        if is_new {
            data::open(&self.learner);
        }
        is_new
    }

    /// Takes a command for the view of `turn`. One for another turn, or out of place, changes nothing.
    pub fn apply(&mut self, turn: Turn, command: Command) -> Result<(), Refusal> {
        self.learner.retry_saving();
        if turn != self.turn {
            return Err(Refusal::Outdated);
        }
        if self.request.homework.is_some() && command.is_owners() {
            return Err(Refusal::OutOfPlace);
        }
        self.begins_day();
        match command {
            Command::Home => self.go(Self::home),
            Command::Shelf => self.go(Self::shelf),
            Command::Study { is_on_screen } => self.begin_day(is_on_screen)?,
            Command::Test(count) => self.begin_test(count)?,
            Command::Progress => self.show_progress()?,
            Command::OpenList(place) => self.show_units(&self.offered(place)?)?,
            Command::TickList(place) => self.tick_list(place)?,
            Command::TickUnit(place) => self.tick_unit(place)?,
            Command::TickAllUnits => self.change_open_list(OpenList::toggle_all)?,
            Command::NextSides => self.change_open_list(OpenList::next_sides)?,
            Command::Language(lang) => self.speak(lang),
            Command::Voice(works) => self.study()?.set_voice(works)?,
            Command::InStudy(command) => self.play(command)?,
        }
        Ok(())
    }

    /// The server is stopping. The bookmark stays, for the next one.
    pub fn close(&mut self) {
        if let Page::Study(session) = &mut self.page {
            session.leave();
        }
    }

    /// Waits until no other thread of the session has the record open.
    pub(in crate::session) fn finish_work(&mut self) {
        if let Page::Study(session) = &mut self.page {
            session.wait_for_fit();
        }
        self.learner.store.wait_for_upkeep();
    }

    /// Leaves a day or a test first, as the next page may count its answers or go on with its game.
    fn go(&mut self, page: impl FnOnce(&Self) -> Page) {
        self.leave_study();
        self.page = page(self);
        (self.turn, self.outcome) = (self.turn.next(), Outcome::default());
    }

    fn leave_study(&mut self) {
        let Page::Study(session) = &mut self.page else { return };
        session.leave();
        session.drop_bookmark();
        data::close(&self.learner);
    }

    fn home(&self) -> Page {
        Page::Home(Home::of(&self.request, &self.learner))
    }

    fn shelf(&self) -> Page {
        let selection = self.request.select(&[], &self.learner);
        let is_overridden = self.request.units.is_some()
            || selection.is_ok_and(|selection| selection.origin == Origin::Given);
        Page::Shelf { offers: shelf::offers(&self.request, &self.learner), is_overridden }
    }

    fn speak(&mut self, lang: Language) {
        self.learner.lang = lang;
        self.learner.change_settings(move |settings| settings.language = Some(lang.code().into()));
        self.go(Self::home);
    }

    fn show_progress(&mut self) -> Result<(), Error> {
        let lists = self.request.select(&[], &self.learner)?.lists;
        let progress =
            lists.iter().map(|list| Progress::of(list, &self.learner)).collect::<Result<_, _>>()?;
        self.go(|_| Page::Progress(progress));
        Ok(())
    }
}
