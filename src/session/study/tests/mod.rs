//! The learner that the tests of a study session share.

mod bookmark;
mod claims;
mod day;
mod forms;
mod known;
mod load;
mod misses;
mod undo;

use super::*;
use crate::bingo::{Mark, Outcome};
use crate::calendar::Day;
use crate::language::Language;
use crate::session::shelf::OpenList;
use crate::session::tests::Sandbox;
use crate::session::{Clock, Error, Learner};
use crate::store::Source;
use crate::study::question::Retry;
use crate::study::{Card, Form, Sides};
use crate::vocabulary::grade::{Slip, Verdict};
use crate::vocabulary::{Deck, Direction, Entry};

struct Pupil {
    sandbox: Sandbox,
    rows: Vec<Entry>,
    sides: Sides,
    until: Option<Day>,
    days: i32,
}

impl Pupil {
    fn with(rows: Vec<Entry>) -> Self {
        Self { sandbox: Sandbox::new(), rows, sides: Sides::One(Direction::Forward), until: None, days: 0 }
    }

    fn with_deck(words: usize) -> Self {
        Self::with(
            Deck::Exam.list().rows[..words].iter().map(|row| Entry::new(&row.term, &row.meaning)).collect(),
        )
    }

    fn with_pairs(pairs: &[(&str, &str)]) -> Self {
        Self::with(pairs.iter().map(|&(term, meaning)| Entry::new(term, meaning)).collect())
    }

    fn learner(&self) -> Learner {
        let day = self.sandbox.learner.clock.date() + self.days;
        Learner { clock: Clock::frozen_at(&format!("{day}T12:00:00")), ..self.sandbox.learner.clone() }
    }

    fn course(&self) -> Course {
        let mut list =
            OpenList::open(&Source::Deck(Deck::Exam), &Default::default(), &self.learner()).unwrap();
        list.reading.words.rows = self.rows.clone();
        list.settings.set_sides(self.sides);
        list.settings.until = self.until;
        Course::of(vec![list], &self.learner()).unwrap()
    }

    fn card(&self, word: usize) -> Card {
        self.learner().store.card(self.course().key(word)).unwrap().unwrap()
    }

    fn begin(&self) -> StudySession {
        self.begin_with(Options::default())
    }

    fn begin_with(&self, options: Options) -> StudySession {
        let mut session = StudySession::day(self.course(), options, &self.learner()).unwrap();
        session.wait_for_fit();
        session
    }

    /// Says "I know it" up to the first question.
    fn begin_typing(&self) -> StudySession {
        let mut session = self.begin();
        while matches!(&session.view().stage, Stage::Meet { .. }) {
            play(&mut session, Command::KnowIt);
        }
        session
    }

    fn answer_to(&self, session: &StudySession) -> String {
        let direction = question(session).direction();
        let entry = self.rows.iter().find(|row| row.clue(direction) == question(session).clue).unwrap();
        entry.answer(direction).to_owned()
    }

    fn answer(&self, session: &mut StudySession, knows: impl Fn(&str) -> bool) -> (char, String) {
        let answer = self.answer_to(session);
        let is_typed = question(session).choices.is_empty();
        say(session, if knows(&answer) { &answer } else { "?" });
        (if is_typed { 't' } else { 'c' }, answer)
    }

    /// To the day's end. It gives each step as a letter, with its term.
    fn finish(&self, session: &mut StudySession, knows: impl Fn(&str) -> bool) -> Vec<(char, String)> {
        let mut steps = Vec::new();
        loop {
            match &session.view().stage {
                Stage::Meet { entry, .. } => steps.push(('m', entry.term.clone())),
                Stage::GameOver { .. } => {}
                Stage::Brief(_) | Stage::Reveal(_) | Stage::Copy { .. } | Stage::Compare(_) => {
                    panic!("only a screen has that stage")
                }
                Stage::Done(_) => return steps,
                Stage::Ask(_) => {
                    steps.push(self.answer(session, &knows));
                    continue;
                }
            }
            play(session, Command::Next);
        }
    }
}

impl StudySession {
    /// The due words and the new ones that are still open.
    pub(crate) fn plan(&self) -> Option<(usize, usize)> {
        self.load().map(|load| (load.due, load.new))
    }
}

fn question(session: &StudySession) -> &Asked {
    let Stage::Ask(question) = &session.view().stage else { panic!("nothing is asked") };
    question
}

fn summary(session: &StudySession) -> &Summary {
    let Stage::Done(summary) = &session.view().stage else { panic!("the day is not done") };
    summary
}

fn play(session: &mut StudySession, command: Command) -> Reply {
    session.apply(session.view().turn, command).unwrap()
}

fn say(session: &mut StudySession, text: &str) -> Reply {
    play(session, Command::Answer(text.into()))
}

fn steps_of(term: &str, steps: &[(char, String)]) -> String {
    steps.iter().filter(|step| step.1 == term).map(|step| step.0).collect()
}
