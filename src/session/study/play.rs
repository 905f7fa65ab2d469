//! Turns the player's commands into steps of the lesson, and keeps the store in step.

use super::course::Course;
use super::judge::Judge;
use super::round::Round;
use super::save::{self, Record};
use super::view::Retry;
use crate::bingo::quiz::Quiz;
use crate::bingo::{BySide, Level};
use crate::calendar::Day;
use crate::grid::{self, Cell};
use crate::seed::{self, Rng, Stream};
use crate::session::Learner;
use crate::store::{SaveKind, Slot, score};
use crate::study::lesson::{Batch, HANDFUL, Lesson};
use crate::study::plan::{self, Goal, Step};
use crate::vocabulary::clean;
use crate::vocabulary::grade::{self, Verdict};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Options {
    pub new: Option<usize>,
    /// The side of the largest board, or `None` for no boards.
    pub size: Option<usize>,
    pub level: Level,
    pub seed: Option<u64>,
    /// Whether a game that is left in the middle can be continued.
    pub keeps_games: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { new: None, size: Some(4), level: Level::Greedy, seed: None, keeps_games: true }
    }
}

pub(crate) enum Command {
    /// A typed answer, a choice or its number, or `?` to give up.
    Answer(String),
    /// Goes on from a new word or the end of a game.
    Next,
    KnowIt,
    Point(Cell),
    Step(grid::Offset),
    Hint,
    /// Makes the answer just given right, now and from now on.
    Overrule,
    More,
    StudyMissed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    Taken,
    Graded,
    Retry(Retry),
    NoSuchChoice,
}

pub(super) enum Phase {
    Meeting {
        words: Vec<usize>,
        at: usize,
    },
    /// A game stays when it is over, until the player goes on.
    Asking(Round),
    Done,
}

/// One answer of this session.
pub(super) struct Given {
    pub word: usize,
    pub text: String,
    pub verdict: Verdict,
    pub was_typed: bool,
    pub lines_before: BySide<usize>,
}

pub(crate) struct StudySession {
    pub(super) course: Course,
    pub(super) judge: Judge,
    pub(super) lesson: Lesson,
    pub(super) goal: Goal,
    pub(super) options: Options,
    pub(super) today: Day,
    pub(super) is_test: bool,
    pub(super) phase: Phase,
    pub(super) given: Vec<Given>,
    /// Whether the last answer is still shown.
    pub(super) has_feedback: bool,
    /// The result of the game that is over, once it is in score.txt.
    pub(super) record: Option<Result<score::Record, score::Error>>,
    pub(super) seed: u64,
    pub(super) learner: Learner,
    slot: Option<Slot>,
}

impl StudySession {
    /// The course has words.
    pub fn day(course: Course, options: Options, learner: &Learner) -> Self {
        let mut session = Self::new(course, options, learner);
        session.plan_the_day();
        let Self { course, lesson, today, .. } = &session;
        let can_resume = options.keeps_games && options.size.is_some();
        match can_resume.then(|| save::resume(course, &lesson.items, *today, &learner.store)).flatten() {
            Some((slot, round)) => (session.slot, session.phase) = (Some(slot), Phase::Asking(round)),
            None => session.begin_batch(),
        }
        session.settle();
        session
    }

    /// A test of `count` of the course's words, or of all.
    pub fn test(course: Course, count: Option<usize>, options: Options, learner: &Learner) -> Self {
        let mut session = Self::new(course, options, learner);
        let mut words: Vec<usize> = (0..session.course.words.len()).collect();
        Rng::new(session.seed, Stream::Order).shuffle(&mut words);
        words.truncate(count.unwrap_or(usize::MAX));
        let mut items = session.course.items(session.today, learner);
        // What is left of today's plan stays stored, and is no part of studying the test's misses.
        items.iter_mut().filter(|item| item.is_open()).for_each(|item| item.state.step = Step::Rest);
        session.lesson = Lesson::new(items, &learner.store.scheduler(), session.today);
        session.is_test = true;
        session.phase = Phase::Asking(Round::new(words, None, None));
        session
    }

    fn new(course: Course, options: Options, learner: &Learner) -> Self {
        Self {
            judge: Judge::of(&course),
            lesson: Lesson::default(),
            goal: course.goal(options.new, learner),
            course,
            options,
            today: learner.clock.today(),
            is_test: false,
            phase: Phase::Done,
            given: Vec::new(),
            has_feedback: false,
            record: None,
            seed: options.seed.unwrap_or_else(|| learner.fresh_seed()),
            learner: learner.clone(),
            slot: None,
        }
    }

    pub fn course(&self) -> &Course {
        &self.course
    }

    /// The due words and the new ones that are still open.
    pub fn plan(&self) -> (usize, usize) {
        plan::count(&self.lesson.items)
    }

    fn plan_the_day(&mut self) {
        self.today = self.learner.clock.today();
        let mut items = self.course.items(self.today, &self.learner);
        plan::draw_up(&mut items, &self.goal, self.today);
        self.lesson = Lesson::new(items, &self.learner.store.scheduler(), self.today);
    }

    /// Whether an input method has yet to send the last syllable of a right answer.
    pub fn awaits_syllable(&self, typed: &str) -> bool {
        self.asked().is_some_and(|word| {
            self.verdict(word, typed) != Verdict::Right
                && grade::awaits_syllable(typed, self.course.answer(word))
        })
    }

    pub(super) fn round(&self) -> Option<&Round> {
        match &self.phase {
            Phase::Asking(round) => Some(round),
            _ => None,
        }
    }

    pub(super) fn asked(&self) -> Option<usize> {
        self.round()?.asked()
    }

    pub(super) fn is_choosing(&self) -> bool {
        !self.is_test && self.asked().is_some_and(|word| self.lesson.items[word].state.step == Step::Choose)
    }

    pub fn apply(&mut self, command: Command) -> Reply {
        let mut reply = Reply::Taken;
        let can_hint = !self.is_test && !self.is_choosing();
        match (command, &mut self.phase) {
            (Command::Answer(text), _) => reply = self.answer(clean(&text).trim()),
            (Command::Next, Phase::Meeting { .. }) => self.meet(false),
            (Command::KnowIt, _) => self.meet(true),
            (Command::Next, Phase::Asking(round)) if round.asked().is_none() => self.leave_game(),
            (Command::Point(cell), Phase::Asking(round)) => round.point(cell),
            (Command::Step(step), Phase::Asking(round)) => round.step(step),
            (Command::Hint, Phase::Asking(round)) => round.attempt.is_hinted = can_hint,
            (Command::Overrule, _) => self.overrule(),
            (Command::More, Phase::Done) => self.take_more(),
            (Command::StudyMissed, Phase::Done) => self.take_up(self.missed()),
            _ => {}
        }
        self.settle();
        reply
    }

    /// A game's result waits while its last answer can be overruled.
    fn settle(&mut self) {
        if !self.can_overrule() {
            self.record_result();
        }
        self.learner.store.commit();
    }

    fn record_result(&mut self) {
        let outcome = self.round().and_then(|round| round.quiz.as_deref()?.outcome());
        let Some(outcome) = outcome.filter(|_| self.record.is_none()) else { return };
        self.slot.take().iter_mut().for_each(|slot| self.learner.store.queue(|tx| slot.discard(tx)));
        self.learner.store.commit();
        self.record = Some(self.learner.score_file.add(outcome));
    }

    fn leave_game(&mut self) {
        self.record_result();
        self.record = None;
        self.has_feedback = false;
        self.begin_batch();
    }

    /// A new day begins here, so that no game is cut short by it.
    pub(super) fn begin_batch(&mut self) {
        if !self.is_test && self.learner.clock.today() != self.today {
            self.has_feedback = false;
            self.plan_the_day();
        }
        self.phase = match self.lesson.next_batch(self.options.size) {
            None => Phase::Done,
            Some(Batch::Meet(words)) => Phase::Meeting { words, at: 0 },
            Some(Batch::Questions(words)) => Phase::Asking(Round::new(words, None, None)),
            Some(Batch::Game(words)) => Phase::Asking(self.deal(words)),
        };
    }

    fn deal(&mut self, words: Vec<usize>) -> Round {
        let seed = seed::nth(self.seed, self.given.len() as u64);
        let keys = words.iter().map(|&word| self.course.words[word].key.clone()).collect();
        self.slot = self.options.keeps_games.then(|| Slot::new(&self.learner.store, SaveKind::Study));
        self.save(Record::Deal {
            day: self.today,
            seed,
            computer: self.options.level.name().into(),
            words: keys,
        });
        let quiz = Quiz::deal(words.len().isqrt(), self.options.level, seed);
        Round::new(words, Some(quiz), self.given.last().map(|given| given.word))
    }

    pub(super) fn save(&mut self, record: Record) {
        if let Some(slot) = &mut self.slot {
            self.learner.store.queue(|tx| slot.save(&[record], None, tx));
        }
    }

    fn meet(&mut self, is_known: bool) {
        let Phase::Meeting { words, at } = &mut self.phase else { return };
        let word = words[*at];
        *at += 1;
        let is_last = *at == words.len();
        self.has_feedback = false;
        self.lesson.meet(word, is_known);
        self.store_step(word);
        if is_last {
            self.begin_batch();
        }
    }

    /// Of the test, or of the day.
    pub(super) fn missed(&self) -> Vec<usize> {
        if self.is_test {
            let misses = self.given.iter().filter(|given| given.verdict != Verdict::Right);
            return misses.map(|given| given.word).collect();
        }
        let items = self.lesson.items.iter().enumerate();
        items.filter(|(_, item)| item.state.right < item.state.asked).map(|(word, _)| word).collect()
    }

    fn take_more(&mut self) {
        let scheduler = self.learner.store.scheduler();
        self.take_up(self.lesson.more_words(HANDFUL, &scheduler, self.today));
    }

    fn take_up(&mut self, words: Vec<usize>) {
        self.is_test = false;
        self.has_feedback = false;
        for word in words {
            self.lesson.take_up(word);
            self.store_step(word);
        }
        self.begin_batch();
    }
}

impl Drop for StudySession {
    fn drop(&mut self) {
        self.record_result();
    }
}
