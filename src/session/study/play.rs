//! Turns the player's commands into answers and steps of the lesson, and keeps the store in step.

use std::rc::Rc;

use super::course::Course;
use super::judge::Judge;
use super::round::Round;
use super::save::{self, Record};
use super::view::Retry;
use crate::bingo::quiz::Quiz;
use crate::bingo::{BySide, Level, WordId};
use crate::calendar::Day;
use crate::grid::{self, Cell};
use crate::seed::{self, Rng, Stream};
use crate::session::Context;
use crate::store::{SaveKind, Slot, score};
use crate::study::lesson::{Batch, HANDFUL, Lesson};
use crate::study::plan::{self, Goal, Step};
use crate::study::{Answer, Grade};
use crate::vocabulary::grade::{self, Verdict};
use crate::vocabulary::{clean, fold};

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
    Step(grid::Step),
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
    pub(super) context: Context,
    slot: Option<Slot>,
}

impl StudySession {
    /// The course has words.
    pub fn day(course: Course, options: Options, context: &Context) -> Self {
        let mut session = Self::new(course, options, context);
        session.plan_the_day();
        let Self { course, lesson, today, .. } = &session;
        let can_resume = options.keeps_games && options.size.is_some();
        match can_resume.then(|| save::resume(course, &lesson.items, *today, &context.store)).flatten() {
            Some((slot, round)) => (session.slot, session.phase) = (Some(slot), Phase::Asking(round)),
            None => session.begin_batch(),
        }
        session.settle();
        session
    }

    /// A test of `count` of the course's words, or of all.
    pub fn test(course: Course, count: Option<usize>, options: Options, context: &Context) -> Self {
        let mut session = Self::new(course, options, context);
        let mut words: Vec<usize> = (0..session.course.words.len()).collect();
        Rng::new(session.seed, Stream::Order).shuffle(&mut words);
        words.truncate(count.unwrap_or(usize::MAX));
        let mut items = session.course.items(session.today, context);
        // What is left of today's plan stays stored, and is no part of studying the test's misses.
        items.iter_mut().filter(|item| item.is_open()).for_each(|item| item.standing.step = Step::Rest);
        session.lesson = Lesson::new(items, &context.store.scheduler(), session.today);
        session.is_test = true;
        session.phase = Phase::Asking(Round::new(words, None, None));
        session
    }

    fn new(course: Course, options: Options, context: &Context) -> Self {
        Self {
            judge: Judge::of(&course),
            lesson: Lesson::default(),
            goal: course.goal(options.new, context),
            course,
            options,
            today: context.clock.today(),
            is_test: false,
            phase: Phase::Done,
            given: Vec::new(),
            has_feedback: false,
            record: None,
            seed: options.seed.unwrap_or_else(|| context.fresh_seed()),
            context: context.clone(),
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
        self.today = self.context.clock.today();
        let mut items = self.course.items(self.today, &self.context);
        plan::draw_up(&mut items, &self.goal, self.today);
        self.lesson = Lesson::new(items, &self.context.store.scheduler(), self.today);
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
        !self.is_test
            && self.asked().is_some_and(|word| self.lesson.items[word].standing.step == Step::Choose)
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
        self.context.store.commit();
    }

    fn record_result(&mut self) {
        let outcome = self.round().and_then(|round| round.quiz.as_deref()?.outcome());
        let Some(outcome) = outcome.filter(|_| self.record.is_none()) else { return };
        self.slot.take().iter_mut().for_each(Slot::discard);
        self.context.store.commit();
        self.record = Some(self.context.score_file.add(outcome));
    }

    fn leave_game(&mut self) {
        self.record_result();
        self.record = None;
        self.has_feedback = false;
        self.begin_batch();
    }

    /// A new day begins here, so that no game is cut short by it.
    fn begin_batch(&mut self) {
        if !self.is_test && self.context.clock.today() != self.today {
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
        self.slot =
            self.options.keeps_games.then(|| Slot::new(Rc::clone(&self.context.store), SaveKind::Study));
        self.save(Record::Deal {
            day: self.today,
            seed,
            computer: self.options.level.name().into(),
            words: keys,
        });
        let quiz = Quiz::deal(words.len().isqrt(), self.options.level, seed);
        Round::new(words, Some(quiz), self.given.last().map(|given| given.word))
    }

    fn save(&mut self, record: Record) {
        if let Some(slot) = &mut self.slot {
            slot.save(&[record], None);
        }
    }

    fn meet(&mut self, is_known: bool) {
        let Phase::Meeting { words, at } = &mut self.phase else { return };
        let word = words[*at];
        *at += 1;
        let is_last = *at == words.len();
        self.has_feedback = false;
        self.lesson.meet(word, is_known);
        self.store_standing(word);
        if is_last {
            self.begin_batch();
        }
    }

    fn verdict(&self, word: usize, typed: &str) -> Verdict {
        Judge::verdict(&self.course, word, typed, &self.context.store.wordings(&self.course.words[word].key))
    }

    fn answer(&mut self, text: &str) -> Reply {
        let Some(word) = self.asked() else { return Reply::Taken };
        let text = if fold(text) == "?" { "" } else { text };
        let choices = self.choices();
        if !choices.is_empty() {
            return self.choose(word, text, &choices);
        }
        let verdict = self.verdict(word, text);
        let is_synonym = verdict != Verdict::Right && self.judge.is_synonym(&self.course, word, text);
        let Phase::Asking(Round { attempt, .. }) = &mut self.phase else { return Reply::Taken };
        let is_near = verdict == Verdict::Near && !attempt.was_near && !self.is_test;
        if is_synonym || is_near {
            let retry = if is_synonym { Retry::Synonym } else { Retry::Near };
            attempt.retry = Some(retry);
            attempt.was_near |= !is_synonym;
            self.has_feedback = false;
            return Reply::Retry(retry);
        }
        let (verdict, grade) = match verdict {
            Verdict::Right if attempt.was_near || attempt.is_hinted => (verdict, Grade::Hard),
            Verdict::Right => (verdict, Grade::Good),
            _ if self.is_test => (verdict, Grade::Missed),
            _ => (Verdict::Wrong, Grade::Missed),
        };
        self.conclude(word, text, verdict, Some(grade))
    }

    fn choose(&mut self, word: usize, text: &str, choices: &[String]) -> Reply {
        let named = choices.iter().find(|choice| grade::grade(text, choice) == Verdict::Right);
        let chosen = match fold(text).parse::<usize>() {
            Ok(number) if (1..=choices.len()).contains(&number) => &choices[number - 1],
            Ok(_) if named.is_none() => return Reply::NoSuchChoice,
            _ => named.map_or(text, String::as_str),
        };
        let is_miscopied =
            !choices.iter().any(|choice| choice == chosen) && self.verdict(word, chosen) != Verdict::Wrong;
        let is_right = chosen == self.course.answer(word) || is_miscopied;
        self.conclude(word, chosen, if is_right { Verdict::Right } else { Verdict::Wrong }, None)
    }

    /// Only a typed answer has a grade.
    fn conclude(&mut self, word: usize, text: &str, verdict: Verdict, grade: Option<Grade>) -> Reply {
        let Phase::Asking(round) = &mut self.phase else { return Reply::Taken };
        let is_right = verdict == Verdict::Right;
        let lines_before = round.quiz.as_deref().map(Quiz::lines).unwrap_or_default();
        let call = Record::Call { word: round.at as WordId, is_known: is_right };
        round.answer(is_right);
        let is_last = round.quiz.is_none() && round.asked().is_none();
        self.save(call);
        self.given.push(Given {
            word,
            text: text.to_owned(),
            verdict,
            was_typed: grade.is_some(),
            lines_before,
        });
        self.has_feedback = true;
        if !self.is_test {
            self.lesson.answer(word, is_right);
            self.store_standing(word);
        }
        // A word that a test finds unknown stays new, so that it is met before it is asked again.
        let is_unknown = self.is_test && !is_right && self.lesson.items[word].card.is_none();
        if let Some(grade) = grade.filter(|_| !is_unknown) {
            self.store_grade(word, grade);
        }
        if is_last {
            self.begin_batch();
        }
        Reply::Graded
    }

    pub(super) fn can_overrule(&self) -> bool {
        let is_typed_miss =
            |given: &Given| given.was_typed && given.verdict != Verdict::Right && !given.text.is_empty();
        self.has_feedback && !self.is_test && self.given.last().is_some_and(is_typed_miss)
    }

    fn overrule(&mut self) {
        let can_overrule = self.can_overrule();
        let Some(given) = self.given.last_mut().filter(|_| can_overrule) else { return };
        given.verdict = Verdict::Right;
        let word = given.word;
        self.context.store.add_wording(self.course.words[word].key.clone(), given.text.clone());
        self.lesson.overrule(word);
        match &mut self.phase {
            Phase::Asking(Round { quiz: Some(quiz), words, .. }) if words.contains(&word) => {
                quiz.overrule();
                self.save(Record::Overrule);
            }
            Phase::Asking(round) if round.words[round.at..].contains(&word) => self.begin_batch(),
            _ => {}
        }
        self.store_standing(word);
        self.store_grade(word, Grade::Overruled);
    }

    fn store_standing(&self, word: usize) {
        let key = self.course.words[word].key.clone();
        self.context.store.put_standing(self.today, key, self.lesson.items[word].standing);
    }

    /// This commits, so it comes after all else that belongs to the answer.
    fn store_grade(&mut self, word: usize, grade: Grade) {
        let key = &self.course.words[word].key;
        self.context.store.add_answer(key.clone(), Answer { grade, day: self.context.clock.today() });
        self.lesson.items[word].card = self.context.store.cards(std::slice::from_ref(key))[0];
    }

    /// Of the test, or of the day.
    pub(super) fn missed(&self) -> Vec<usize> {
        if self.is_test {
            let misses = self.given.iter().filter(|given| given.verdict != Verdict::Right);
            return misses.map(|given| given.word).collect();
        }
        let items = self.lesson.items.iter().enumerate();
        items.filter(|(_, item)| item.standing.right < item.standing.asked).map(|(word, _)| word).collect()
    }

    fn take_more(&mut self) {
        let scheduler = self.context.store.scheduler();
        self.take_up(self.lesson.more_words(HANDFUL, &scheduler, self.today));
    }

    fn take_up(&mut self, words: Vec<usize>) {
        self.is_test = false;
        self.has_feedback = false;
        for word in words {
            self.lesson.take_up(word);
            self.store_standing(word);
        }
        self.begin_batch();
    }
}

impl Drop for StudySession {
    fn drop(&mut self) {
        self.record_result();
    }
}
