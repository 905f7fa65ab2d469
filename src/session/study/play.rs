//! A day of study or a test, as a front end uses it: a command goes in, and a view comes out.

use std::thread::JoinHandle;

use super::activity::Activity;
use super::bookmark::Bookmark;
use super::command::{Command, Reply};
use super::course::Course;
use super::day::{Phase, StudyDay};
use super::exam::Test;
use super::options::Options;
use super::refit::refit;
use super::sitting::{CellHolds, Sitting};
use super::view::View;
use crate::session::{Error, Learner, Result, Turn};
use crate::store::Transaction;
use crate::study::Form;
use crate::study::Load;
use crate::study::question::gives_up;
use crate::vocabulary::{clean, shown};

pub(crate) struct StudySession {
    sitting: Sitting,
    activity: Activity,
    /// It is ahead of the view's if the last view could not be made.
    turn: Turn,
    view: View,
    fitting: Option<JoinHandle<()>>,
    /// The sitting learns of a voice only with the next question, so that the open one keeps its form.
    has_voice: bool,
    keeps_bookmark: bool,
}

impl StudySession {
    /// Begins or continues today's study, and has the schedule fitted meanwhile if that is due. It fails if
    /// `course` has no word, or if the progress on it cannot be read.
    pub fn day(course: Course, options: Options, learner: &Learner) -> Result<Self> {
        let mut sitting = Sitting::begin(course, options, learner)?;
        let mut day = learner.transact(|tx| StudyDay::begin(&mut sitting, tx))?;
        day.follow_up(&sitting)?;
        if options.briefs {
            day.brief();
        }
        Ok(Self { fitting: Some(refit(learner)), ..Self::start(sitting, Activity::Day(Box::new(day)))? })
    }

    /// Begins a test of `count` of the course's words, or of all. It fails as [`Self::day`] does.
    pub fn test(course: Course, count: Option<usize>, options: Options, learner: &Learner) -> Result<Self> {
        let sitting = Sitting::begin(course, options, learner)?;
        let test = Test::begin(count, &sitting);
        Self::start(sitting, Activity::Test(test))
    }

    fn start(sitting: Sitting, activity: Activity) -> Result<Self> {
        let turn = Turn::first(&sitting.learner);
        let (view, has_voice) = (activity.show(turn, &sitting)?, sitting.has_voice);
        Ok(Self { view, sitting, activity, turn, fitting: None, has_voice, keeps_bookmark: false })
    }

    /// Goes on with the day or the test of today's bookmark. `None` if `course` has none.
    ///
    /// If the question that was open can be asked again, it has the same turn. So an answer that was on its
    /// way when the program ended still counts, and one that had been stored does not count again.
    pub fn resume(course: Course, learner: &Learner) -> Result<Option<Self>> {
        let Some(bookmark) = Bookmark::read(&course, learner)? else { return Ok(None) };
        let mut sitting = Sitting::begin(course, bookmark.options(), learner)?;
        let Some((activity, turn)) = learner.transact(|tx| bookmark.open(&mut sitting, tx))? else {
            return Ok(None);
        };
        let mut session = Self::start(sitting, activity)?;
        session.keep_bookmark(turn);
        Ok(Some(session))
    }

    /// Makes `turn` the current one, and from now on has each command store a bookmark with all else.
    pub fn keep_bookmark(&mut self, turn: Turn) {
        (self.turn, self.view.turn, self.keeps_bookmark) = (turn, turn, true);
        self.sitting.learner.write(|tx| self.put_bookmark(tx));
    }

    pub fn drop_bookmark(&mut self) {
        self.keeps_bookmark = false;
        self.sitting.learner.write(Transaction::drop_bookmark);
    }

    fn put_bookmark(&self, tx: &mut Transaction) {
        if self.keeps_bookmark {
            tx.put_bookmark(&Bookmark::of(&self.activity, self.turn, &self.sitting));
        }
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    /// That of the view, unless the last view could not be made.
    pub fn turn(&self) -> Turn {
        self.turn
    }

    pub fn course(&self) -> &Course {
        &self.sitting.course
    }

    /// `None` in a test.
    pub fn load(&self) -> Option<Load> {
        match &self.activity {
            Activity::Day(day) => Some(day.load()),
            Activity::Test(_) => None,
        }
    }

    pub fn has_voice(&self) -> bool {
        self.has_voice
    }

    /// Dictation is asked only while a voice works. If it stops, an open one turns into another question.
    pub fn set_voice(&mut self, has_voice: bool) -> Result<()> {
        self.has_voice = has_voice;
        self.sitting.has_voice &= has_voice;
        if has_voice && self.sitting.options.forms.has(Form::Listen) {
            self.sitting.course.index_sounds();
        }
        self.view = self.activity.show(self.turn, &self.sitting)?;
        Ok(())
    }

    /// Boards are dealt small enough for their clues from now on, and so is one that has not been begun.
    pub fn fit_boards(&mut self, cell_holds: CellHolds) -> Result<()> {
        self.sitting.cell_holds = cell_holds;
        if let Activity::Day(day) = &mut self.activity {
            self.sitting.learner.write(|tx| day.refit_board(&self.sitting, tx));
        }
        self.view = self.activity.show(self.turn, &self.sitting)?;
        Ok(())
    }

    /// Whether an input method has yet to send the last syllable of a right answer.
    pub fn awaits_syllable(&self, typed: &str) -> Result<bool> {
        let word = match &self.activity {
            Activity::Day(day) => day.typed(&self.sitting),
            Activity::Test(test) => test.round.asked(),
        };
        let Some(word) = word else { return Ok(false) };
        Ok(self.sitting.course.question(word).accepting(&self.sitting.wordings(word)?).awaits_syllable(typed))
    }

    /// Takes a command for the view of `turn`, and stores all that it does as one transaction.
    ///
    /// It fails with [`Error::Outdated`] if that turn has passed, or if another screen has studied the word
    /// meanwhile. Nothing is stored then, and the view shows where the learner is now.
    pub fn apply(&mut self, turn: Turn, command: Command) -> Result<Reply> {
        let before = self.activity.asked();
        let reply = self.turn.advance(turn).and_then(|()| self.take(command));
        if matches!(reply, Ok(Reply::Graded | Reply::Copied | Reply::Undone))
            || self.activity.asked() != before
        {
            self.sitting.asked_at = self.sitting.learner.clock.ticks();
            self.sitting.has_voice = self.has_voice;
        }
        self.view = self.activity.show(self.turn, &self.sitting)?;
        reply
    }

    fn take(&mut self, command: Command) -> Result<Reply> {
        let learner = self.sitting.learner.clone();
        let reply = learner.transact(|tx| {
            let reply = self.activity.apply(tidy(command), &mut self.sitting, tx)?;
            self.put_bookmark(tx);
            Ok(reply)
        });
        if let Activity::Day(day) = &self.activity
            && (matches!(reply, Err(Error::Outdated)) || matches!(day.phase(), Phase::Lapsed))
        {
            learner.transact(|tx| self.plan_again(tx))?;
        }
        if let Activity::Day(day) = &mut self.activity {
            day.follow_up(&self.sitting)?;
        }
        reply
    }

    /// Goes on to where the learner is now, if another screen has studied the word in hand. It tells whether
    /// one has, in which case a new turn begins.
    pub fn catch_up(&mut self) -> Result<bool> {
        let Activity::Day(day) = &self.activity else { return Ok(false) };
        if !matches!(day.check_word_in_hand(&self.sitting), Err(Error::Outdated)) {
            return Ok(false);
        }
        self.turn = self.turn.next();
        self.sitting.learner.clone().transact(|tx| self.plan_again(tx))?;
        self.sitting.asked_at = self.sitting.learner.clock.ticks();
        self.view = self.activity.show(self.turn, &self.sitting)?;
        Ok(true)
    }

    fn plan_again(&mut self, tx: &mut Transaction) -> Result<()> {
        if let Activity::Day(day) = &mut self.activity {
            day.leave(&mut self.sitting, tx);
            **day = StudyDay::begin(&mut self.sitting, tx)?;
        }
        self.put_bookmark(tx);
        Ok(())
    }

    /// The learner leaves. A game whose last answer could still have been overruled gets its result now.
    pub fn leave(&mut self) {
        if let Activity::Day(day) = &mut self.activity {
            self.sitting.learner.clone().write(|tx| day.leave(&mut self.sitting, tx));
        }
    }

    /// For a program that is about to end, and may have run too briefly for the schedule to be fitted.
    pub fn wait_for_fit(&mut self) {
        if let Some(fitting) = self.fitting.take() {
            _ = fitting.join();
        }
    }
}

/// Makes an answer safe to show, and one that gives up empty.
fn tidy(command: Command) -> Command {
    let Command::Answer(text) = command else { return command };
    let text = clean(shown(&text));
    Command::Answer(if gives_up(&text) { String::new() } else { text.trim().to_owned() })
}
