//! What the teacher's commands do, and the clock that takes their next step for them.

use std::time::{Duration, Instant};

use super::command::Command;
use super::play::ClassSession;
use super::view::Timer;
use crate::class::{Board, Event, Kind, Lesson, Phase};
use crate::session::class_error::ClassError;
use crate::session::{Error, Result, Turn};

/// An answer that was sent in the last moment is still on its way.
const GRACE: Duration = Duration::from_secs(1);
/// In a game that goes on by itself: the least that a question stays, and the time to read its answer.
const SHORTEST_QUESTION: Duration = Duration::from_secs(1);
const READING: Duration = Duration::from_secs(5);
/// A room in which nothing has moved for so long closes, or it would keep its pupils from their homework.
const FORGOTTEN: Duration = Duration::from_secs(2 * 60 * 60);

impl ClassSession {
    /// It follows from what is stored, so a restart keeps it.
    pub fn teachers_turn(&self) -> Turn {
        Turn::of(&(self.held.as_ref().map(|held| held.nonce), self.lesson().map(Lesson::phase)))
    }

    /// Takes a command for the teacher's view of `turn`. One for another turn, or out of place, changes nothing.
    pub fn apply(&mut self, turn: Turn, command: Command) -> Result<()> {
        if turn != self.teachers_turn() {
            return Err(Error::Outdated);
        }
        self.apply_now(command)
    }

    /// For a command that holds whatever the teacher's screen has shown.
    pub fn apply_now(&mut self, command: Command) -> Result<()> {
        let (phase, board, seed) =
            (self.lesson().map(Lesson::phase), self.about.rules.board, self.next_seed());
        match (command, phase) {
            (Command::Rename { pupil, name }, _) => self.rename(&pupil, &name),
            (Command::Remove(pupil), _) => self.remove(&pupil),
            (Command::Lock(is_locked), _) => self.change_about(|about| about.rules.is_locked = is_locked),
            (Command::InTurn(is_on), _) => self.change_about(|about| about.rules.is_in_turn = is_on),
            (Command::Automatic(is_on), _) => self.change_about(|about| about.rules.is_automatic = is_on),
            (Command::Seconds(seconds), _) => self.set_seconds(seconds),
            (Command::Open, None) => self.open_again(),
            (Command::Open, Some(_)) | (_, None) => Err(ClassError::OutOfPlace.into()),
            (Command::Close, _) => {
                self.close_room();
                Ok(())
            }
            (Command::NewGame, _) | (Command::Next, Some(Phase::Over)) => self.deal_game(board, seed),
            (Command::Next, _) => self.go_on(),
            (Command::Test(count), _) => self.deal_test(count, seed),
            (Command::PlayMissed, Some(Phase::Over)) => self.deal_missed(),
            (Command::Size(size), Some(Phase::Lobby)) => {
                self.redeal(Board { size: Some(size), lines: None, ..board })
            }
            (Command::Swap, Some(Phase::Lobby)) => {
                let direction = self.lesson().map(|lesson| lesson.plan.direction(0).opposite());
                self.redeal(Board { direction, ..board })
            }
            (Command::Rule { text, is_right }, _) => {
                let ruling = self.lesson().and_then(|lesson| lesson.rule(&text, is_right));
                self.record(vec![ruling.ok_or(ClassError::OutOfPlace)?])
            }
            (Command::Skip(pupil), _) => self.skip(self.named(&pupil)?.id),
            (Command::Release(pupil), _) => self.release(pupil.as_deref()),
            (Command::PlayMissed | Command::Size(_) | Command::Swap, _) => Err(ClassError::OutOfPlace.into()),
        }
    }

    fn go_on(&mut self) -> Result<()> {
        let lesson = self.lesson().ok_or(ClassError::OutOfPlace)?;
        self.record(vec![Event::Moved(lesson.next(self.about.rules.is_in_turn))])
    }

    fn redeal(&mut self, board: Board) -> Result<()> {
        self.deal_game(board, self.next_seed())?;
        self.change_about(|about| about.rules.board = board)
    }

    /// An open call gets all of its new time.
    fn set_seconds(&mut self, seconds: Option<u32>) -> Result<()> {
        self.change_about(|about| about.rules.seconds = seconds)?;
        self.restart_clock();
        self.changed.add_everybody();
        Ok(())
    }

    pub(super) fn timer(&self) -> Option<Timer> {
        let all = Duration::from_secs(self.about.rules.seconds?.into());
        let is_timed = matches!(self.lesson()?.phase(), Phase::Ask(_) | Phase::Calling(_));
        is_timed.then_some(Timer { ends: self.room.as_ref()?.phase_began + all, all })
    }

    /// When [`Self::heed_clock`] has to be called, if nothing else happens before.
    pub fn deadline(&self) -> Option<Instant> {
        self.next_step_at().or(Some(self.room.as_ref()?.phase_began + FORGOTTEN))
    }

    fn next_step_at(&self) -> Option<Instant> {
        let (lesson, began) = (self.lesson()?, self.room.as_ref()?.phase_began);
        let goes_on = self.about.rules.is_automatic && lesson.present().next().is_some();
        let is_answered = || lesson.present().all(|player| lesson.asked(player).is_none());
        match lesson.phase() {
            _ if lesson.plan.kind == Kind::Test => None,
            Phase::Reveal(_) if goes_on => Some(began + READING),
            Phase::Ask(_) | Phase::SecondChance if goes_on && is_answered() => {
                Some(began + SHORTEST_QUESTION)
            }
            _ => self.timer().map(|timer| timer.ends + GRACE),
        }
    }

    /// Takes the next step, or closes the room, if the deadline has passed, and tells whether it has. If a step
    /// cannot be stored, its time begins again.
    pub fn heed_clock(&mut self) -> Result<bool> {
        if self.deadline().is_none_or(|deadline| deadline > Instant::now()) {
            return Ok(false);
        }
        if self.next_step_at().is_some() {
            return self.go_on().map(|()| true);
        }
        self.close_room();
        Ok(true)
    }
}
