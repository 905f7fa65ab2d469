//! A day of study: what each command does to its lesson, its game and the store.
//!
//! A command reads all that it needs before it changes anything, so one that fails has changed nothing.

mod answering;
mod batches;
mod hard;
mod meeting;
mod undo;

use super::answers::Given;
use super::command::{Command, Reply};
use super::forms;
use super::game::Game;
use super::round::Round;
use super::sitting::Sitting;
use super::steps::StoredSteps;
use crate::bingo::quiz::Quiz;
use crate::calendar::Day;
use crate::session::Result;
use crate::store::{FactId, Transaction};
use crate::study::Form;
use crate::study::Load;
use crate::study::item::{Item, Step, StepState};
use crate::study::lesson::{HANDFUL, Lesson};
use crate::study::plan::{self, Goal};
use crate::study::question::Policy;
pub(super) use answering::can_overrule;
use undo::Done;

pub(super) enum Phase {
    Meeting {
        words: Vec<usize>,
        at: usize,
    },
    Comparing([usize; 2]),
    /// A game stays when it is over, until the player goes on.
    Asking(Round),
    Done,
    /// The plan no longer holds, and a new one has to be made.
    Lapsed,
}

/// It stands before the next question.
pub(super) enum Interlude {
    Brief,
    /// The answer is not stored until the learner has judged it.
    Reveal(Given),
    /// Of the miss whose feedback is shown.
    Copy {
        has_failed: bool,
    },
}

pub(super) struct StudyDay {
    goal: Goal,
    lesson: Lesson,
    phase: Phase,
    interlude: Option<Interlude>,
    steps: StoredSteps,
    /// What can be taken back, the latest last.
    done: Vec<Done>,
    /// The last meetings that ended in "I know it".
    known_in_a_row: usize,
}

impl StudyDay {
    /// Makes today's plan, and begins with a game that was left in the middle if there is one.
    pub fn begin(sitting: &mut Sitting, tx: &mut Transaction) -> Result<Self> {
        let mut day = Self::read(sitting, plan::draw_up)?;
        let can_resume = sitting.options.keeps_games && sitting.options.size.is_some();
        if can_resume && let Some((words, game)) = Game::resume(day.items(), day.today(), sitting, tx)? {
            day.phase = Phase::Asking(Round::of_game(words, game, None));
        } else {
            day.begin_batch(sitting, tx);
        }
        day.close_finished_game(sitting, tx);
        Ok(day)
    }

    /// A day of `words` alone. What is left of today's plan stays stored, for another time.
    pub fn of_words(words: Vec<usize>, sitting: &mut Sitting, tx: &mut Transaction) -> Result<Self> {
        let mut day = Self::read(sitting, |items, _, _| {
            for item in items.iter_mut().filter(|item| item.is_open()) {
                item.state.step = Step::Rest;
            }
        })?;
        day.take_up(words, sitting, tx)?;
        Ok(day)
    }

    fn read(sitting: &Sitting, plan: fn(&mut [Item], &Goal, Day)) -> Result<Self> {
        let Sitting { course, options, learner, .. } = sitting;
        let (today, goal) = (learner.clock.today(), course.goal(*options, learner)?);
        let mut items = course.items(today, learner)?;
        let steps = StoredSteps::of(&items, today);
        plan(&mut items, &if options.heeds_tests { goal.clone() } else { goal.without_tests() }, today);
        let mut lesson = Lesson::new(items, goal.habits, today);
        if let Some(is_on) = options.sieve {
            lesson.set_sieve(is_on);
        }
        let (phase, done) = (Phase::Done, Vec::new());
        Ok(Self { goal, lesson, phase, interlude: None, steps, done, known_in_a_row: 0 })
    }

    pub fn today(&self) -> Day {
        self.steps.day
    }

    pub fn load(&self) -> Load {
        Load::of(self.items(), &self.goal, self.today())
    }

    /// Has the day say first that it is swollen, or, unless it has been begun, that it is one of catching up.
    pub fn brief(&mut self) {
        let (load, is_begun) = (self.load(), self.items().iter().any(|item| item.state.asked > 0));
        if load.is_swollen || (load.days_to_catch_up > 1 && !is_begun) {
            self.interlude = Some(Interlude::Brief);
        }
    }

    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    pub fn items(&self) -> &[Item] {
        &self.lesson.items
    }

    /// As this session last read or wrote it.
    pub fn stored_step(&self, word: usize) -> StepState {
        self.steps.seen(word)
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    pub fn interlude(&self) -> Option<&Interlude> {
        self.interlude.as_ref()
    }

    pub fn round(&self) -> Option<&Round> {
        if let Phase::Asking(round) = &self.phase { Some(round) } else { None }
    }

    pub fn asked(&self) -> Option<usize> {
        self.round()?.asked()
    }

    /// The word that a note would be on.
    pub fn noted(&self, sitting: &Sitting) -> Option<usize> {
        match (&self.interlude, &self.phase) {
            _ if sitting.course.lists[0].is_homework() => None,
            (None, Phase::Meeting { words, at }) => Some(words[*at]),
            (None, Phase::Comparing(pair)) => Some(pair[0]),
            _ => sitting.answers.shown().map(|given| given.word),
        }
    }

    /// Fails with `Outdated` if another screen has studied the word that is being met or asked.
    pub fn check_word_in_hand(&self, sitting: &Sitting) -> Result<()> {
        let word =
            if let Phase::Meeting { words, at } = &self.phase { Some(words[*at]) } else { self.asked() };
        word.map_or(Ok(()), |word| self.steps.check(word, sitting))
    }

    /// The word whose answer is being typed, to be graded or as a copy.
    pub fn typed(&self, sitting: &Sitting) -> Option<usize> {
        match self.interlude {
            Some(Interlude::Copy { .. }) => sitting.answers.last_word(),
            _ => self.asked(),
        }
    }

    /// In which `word` is asked, if it is the open question.
    pub fn form(&self, word: usize, sitting: &Sitting) -> Form {
        let by = self.round().and_then(Round::quiz).and_then(Quiz::turn);
        forms::of_review(word, &self.items()[word], by, self.today(), sitting)
    }

    /// The words that have been missed today.
    pub fn missed(&self) -> Vec<usize> {
        let items = self.items().iter().enumerate();
        items.filter(|(_, item)| item.state.right < item.state.asked).map(|(word, _)| word).collect()
    }

    pub fn apply(&mut self, command: Command, sitting: &mut Sitting, tx: &mut Transaction) -> Result<Reply> {
        let reply = match (&self.interlude, command) {
            (_, Command::Undo) => self.undo(sitting, tx)?,
            (_, Command::Note(text)) => self.put_note(&text, sitting, tx),
            (None, command) => self.go_on(command, sitting, tx)?,
            (Some(Interlude::Brief), Command::Next) => {
                self.interlude = None;
                Reply::Taken
            }
            (Some(Interlude::Brief), Command::Lighten) => {
                sitting.options.heeds_tests = false;
                self.break_off(Phase::Lapsed, tx);
                Reply::Taken
            }
            (Some(Interlude::Reveal(_)), Command::Judge(is_right)) => self.judge(is_right, sitting, tx)?,
            (Some(Interlude::Copy { .. }), Command::Answer(text)) => self.copy(&text, sitting),
            (Some(Interlude::Copy { .. }), command @ (Command::Overrule | Command::Suspend)) => {
                self.go_on(command, sitting, tx)?
            }
            (Some(_), _) => Reply::Taken,
        };
        self.close_finished_game(sitting, tx);
        Ok(reply)
    }

    fn put_note(&self, text: &str, sitting: &Sitting, tx: &mut Transaction) -> Reply {
        if let Some(word) = self.noted(sitting) {
            tx.put_note(sitting.course.key(word).entry, text);
        }
        Reply::Taken
    }

    fn go_on(&mut self, command: Command, sitting: &mut Sitting, tx: &mut Transaction) -> Result<Reply> {
        let mut reply = Reply::Taken;
        let is_typing = self.asked().is_some_and(|word| self.items()[word].state.step != Step::Choose);
        match (command, &mut self.phase) {
            (Command::Answer(text), _) => reply = self.answer(text, sitting, tx)?,
            (Command::Next, Phase::Meeting { .. }) => self.meet(false, sitting, tx)?,
            (Command::Next, &mut Phase::Comparing(pair)) => self.ask_pair(pair, sitting, tx)?,
            (Command::KnowIt, _) => self.meet(true, sitting, tx)?,
            (Command::Sieve(is_on), _) => self.set_sieve(is_on, sitting, tx),
            (Command::Next, Phase::Asking(round)) if round.asked().is_none() => {
                self.leave(sitting, tx);
                self.begin_batch(sitting, tx);
            }
            (Command::Point(cell), Phase::Asking(round)) => round.point(cell),
            (Command::PointTowards(way), Phase::Asking(round)) => round.point_towards(way),
            (Command::Hint, Phase::Asking(round)) if is_typing => _ = round.attempt.take_hint(Policy::STUDY),
            (Command::Overrule, _) => self.overrule(sitting, tx)?,
            (Command::Suspend, _) => self.suspend(sitting, tx)?,
            (Command::AcceptForGood, _) => answering::accept_for_good(sitting, tx),
            (Command::More, Phase::Done) => self.take_up(self.lesson.more_words(HANDFUL), sitting, tx)?,
            (Command::StudyMissed, Phase::Done) => {
                let words = self.missed().into_iter().filter(|&word| !self.items()[word].is_spent());
                self.take_up(words.collect(), sitting, tx)?;
            }
            _ => {}
        }
        Ok(reply)
    }

    /// Does what has to wait until a command is stored: the game's result, and the card of the last answer.
    pub fn follow_up(&mut self, sitting: &Sitting) -> Result<()> {
        if let Some(game) = self.finished_game(sitting) {
            game.record_result(&sitting.learner);
        }
        if let Some(given) = sitting.answers.shown() {
            self.lesson.items[given.word].card =
                sitting.learner.store.card(sitting.course.key(given.word))?;
        }
        Ok(())
    }

    /// Lets go of the batch in hand. A game that is over gets its result, and another stays saved.
    pub fn leave(&mut self, sitting: &mut Sitting, tx: &mut Transaction) {
        sitting.answers.hide_last();
        if let Some(game) = self.finished_game(sitting) {
            game.discard_save(tx);
            game.record_result(&sitting.learner);
        }
        (self.phase, self.interlude) = (Phase::Lapsed, None);
    }

    /// A game counts as finished once its last answer can no longer be overruled.
    fn finished_game(&mut self, sitting: &Sitting) -> Option<&mut Game> {
        match &mut self.phase {
            Phase::Asking(round) if round.asked().is_none() && !can_overrule(sitting) => {
                round.game.as_deref_mut()
            }
            _ => None,
        }
    }

    fn close_finished_game(&mut self, sitting: &Sitting, tx: &mut Transaction) {
        if let Some(game) = self.finished_game(sitting) {
            game.discard_save(tx);
        }
    }

    fn take_up(&mut self, words: Vec<usize>, sitting: &mut Sitting, tx: &mut Transaction) -> Result<()> {
        words.iter().try_for_each(|&word| self.steps.check(word, sitting))?;
        sitting.answers.hide_last();
        // Their steps move on, so what led to those can no longer be taken back.
        self.done.clear();
        for word in words {
            let word = self.lesson.take_up(word);
            self.store_step(word, sitting, tx);
        }
        self.begin_batch(sitting, tx);
        Ok(())
    }

    fn store_step(&mut self, word: usize, sitting: &Sitting, tx: &mut Transaction) -> FactId {
        tx.put_step(sitting.course.key(word), self.steps.note(word, self.lesson.items[word].state))
    }
}
