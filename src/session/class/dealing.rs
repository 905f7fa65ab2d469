//! Opens and closes the room, and deals its lessons.

use std::time::Instant;

use super::command::Order;
use super::play::{ClassSession, Room};
use crate::bingo::SIZES;
use crate::class::{Board, Event, Kind, Lesson, Phase, Plan};
use crate::session::class_error::ClassError;
use crate::session::study::Origin;
use crate::session::{Error, Result};
use crate::vocabulary::Entry;
use crate::{digest, seed};

impl Order {
    /// Whether it can be dealt.
    pub fn check(&self) -> Result<()> {
        if self.words.entries.is_empty() {
            return Err(Error::NothingToStudy);
        }
        if self.test.is_none() {
            self.board.kind(self.words.entries.len())?;
        }
        Ok(())
    }

    fn digest(&self) -> i64 {
        digest::of(&(&self.words.entries, &self.words.forms, self.board, self.test, self.seed))
    }
}

impl ClassSession {
    /// Opens the room. Today's unfinished lesson goes on, unless `order` asks for another.
    pub fn host(&mut self, order: Order) -> Result<()> {
        order.check()?;
        let asks_nothing =
            order.origin != Origin::Given && order.board == Board::default() && order.test.is_none();
        if (asks_nothing || order.digest() == self.about.order) && self.has_unfinished_lesson() {
            self.open_room(order.seed);
            return Ok(());
        }
        // The built-in deck is for a class that has had no other words.
        if order.origin != Origin::Fallback || self.held.is_none() {
            self.save(|file| file.put_words(&order.words))?;
        }
        self.change_about(|about| (about.order, about.rules.board) = (order.digest(), order.board))?;
        match order.test {
            _ if self.has_unmarked_test() => {}
            Some(count) => self.deal_test(count, order.seed)?,
            None => self.deal_game(order.board, order.seed)?,
        }
        self.open_room(order.seed);
        Ok(())
    }

    pub(super) fn open_again(&mut self) -> Result<()> {
        if !self.has_unfinished_lesson() && !self.has_unmarked_test() {
            self.deal_game(self.about.rules.board, None)?;
        }
        self.open_room(None);
        Ok(())
    }

    /// One that is over counts until its results have been left, so that a crash does not take them away.
    fn has_unfinished_lesson(&self) -> bool {
        let today = self.teacher.clock.today();
        self.held.as_ref().is_some_and(|held| held.moment.day == today && self.about.left != Some(held.id))
    }

    /// It waits for its teacher, however many days that takes.
    fn has_unmarked_test(&self) -> bool {
        self.held.as_ref().is_some_and(|held| {
            matches!(held.lesson.phase(), Phase::Testing | Phase::Marking(_)) && held.lesson.has_begun()
        })
    }

    fn open_room(&mut self, seed: Option<u64>) {
        self.studies.close_all();
        self.changed.add_everybody();
        self.room = Some(Room {
            seed,
            deals: 1,
            phase_began: Instant::now(),
            released: Default::default(),
            tickets: Default::default(),
            gone_home: Default::default(),
        });
    }

    pub(super) fn close_room(&mut self) {
        if self.lesson().is_some_and(|lesson| lesson.phase() == Phase::Over) {
            let left = self.held.as_ref().map(|held| held.id);
            // If that cannot be stored, the results are only shown once more.
            _ = self.change_about(|about| about.left = left);
        }
        self.room = None;
        self.changed.add_everybody();
        self.back_up();
    }

    /// That of the next lesson in the open room, if the first had one.
    pub(super) fn next_seed(&self) -> Option<u64> {
        self.room.as_ref().and_then(|room| Some(seed::nth(room.seed?, room.deals)))
    }

    /// A second game has other words than the first, where there are enough.
    pub(super) fn deal_game(&mut self, board: Board, seed: Option<u64>) -> Result<()> {
        let last = self.lesson().filter(|lesson| lesson.has_begun());
        let is_played = |entry: &Entry| last.is_some_and(|lesson| place_in(lesson, entry).is_some());
        let words = self.load(|file| file.words())?;
        let seed = self.teacher.seed_or_fresh(seed);
        self.deal(Plan::bingo(&words, board, seed, |entry| is_played(entry).into())?)
    }

    pub(super) fn deal_test(&mut self, count: usize, seed: Option<u64>) -> Result<()> {
        self.deal(Plan::test(&self.load(|file| file.words())?, count, self.teacher.seed_or_fresh(seed)))
    }

    /// On the smallest cards that hold them, with other words of that lesson in the cells that are left.
    pub(super) fn deal_missed(&mut self) -> Result<()> {
        let lesson = self.lesson().ok_or(ClassError::OutOfPlace)?;
        let (missed, words) = (lesson.missed(), self.load(|file| file.words())?);
        let Kind::Bingo { size: largest, .. } = self.about.rules.board.kind(words.entries.len())? else {
            return Err(ClassError::OutOfPlace.into());
        };
        let board = match SIZES.into_iter().find(|size| size * size >= missed.len()) {
            Some(size) if size < largest => Board { size: Some(size), lines: None, ..self.about.rules.board },
            _ => self.about.rules.board,
        };
        let rank = |entry: &Entry| {
            let Some(word) = place_in(lesson, entry) else { return usize::MAX };
            missed.iter().position(|&other| other == word).unwrap_or(missed.len())
        };
        self.deal(Plan::bingo(&words, board, self.teacher.seed_or_fresh(self.next_seed()), rank)?)
    }

    /// Those who are in the room stay.
    fn deal(&mut self, plan: Plan) -> Result<()> {
        let present = self.lesson().into_iter().flat_map(Lesson::present);
        let arrivals: Vec<Event> = present.map(|player| Event::Arrived(player.id)).collect();
        let unused = self.held.as_ref().filter(|held| !held.lesson.has_begun()).map(|held| held.id);
        let moment = self.teacher.clock.moment();
        self.held = Some(self.save(|file| file.add_lesson(plan, moment, &arrivals, unused))?);
        self.studies.close_all();
        self.changed.add_everybody();
        if let Some(room) = &mut self.room {
            room.deals += 1;
            room.gone_home.clear();
        }
        Ok(())
    }
}

fn place_in(lesson: &Lesson, entry: &Entry) -> Option<usize> {
    lesson.plan.words.entries.iter().position(|other| other.term == entry.term)
}
