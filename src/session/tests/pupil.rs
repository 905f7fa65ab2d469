//! Studies in a sandbox as a person would.

use std::fs;
use std::path::Path;

use super::Sandbox;
use crate::session::progress::Progress;
use crate::session::shelf::OpenList;
use crate::session::study::{Command, Course, Options, Request, Stage, StudySession};
use crate::session::{Clock, Source};

impl Sandbox {
    pub fn write(&self, name: &str, text: &str) -> Source {
        fs::write(self.path(name), text).unwrap();
        Source::File(self.path(name))
    }

    /// Copies a file of `tests/fixtures/study`.
    pub fn copy(&self, sample: &str, name: &str) -> Source {
        let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/study");
        self.write(name, &fs::read_to_string(samples.join(sample)).unwrap())
    }

    pub fn pass_days(&mut self, days: i32) {
        self.learner.clock = Clock::frozen_at(&format!("{}T12:00:00", self.learner.clock.date() + days));
    }

    pub fn open(&self, source: &Source) -> OpenList {
        OpenList::open(source, &Default::default(), &self.learner).unwrap()
    }

    pub fn shelve(&self, source: &Source) -> OpenList {
        let mut list = self.open(source);
        list.tick_all(&self.learner);
        list
    }

    pub fn course(&self, request: &Request) -> Course {
        Course::of(request.select(&[], &self.learner).unwrap().lists, &self.learner).unwrap()
    }

    /// Today's due words and new ones, for the shelf.
    pub fn plan(&self) -> (usize, usize) {
        let outlook = self.course(&Request::default()).outlook(&self.learner).unwrap();
        (outlook.load.due, outlook.load.new)
    }

    pub fn begin(&self, request: &Request, new: Option<usize>) -> StudySession {
        let options = Options { new, size: None, ..Options::default() };
        let mut session = StudySession::day(self.course(request), options, &self.learner).unwrap();
        session.wait_for_fit();
        session
    }

    /// Finishes the day, missing only `unknown`, and gives the words that were met as `term=meaning`.
    pub fn study(&self, request: &Request, new: Option<usize>, unknown: &str) -> Vec<String> {
        let mut session = self.begin(request, new);
        let mut met = Vec::new();
        loop {
            let command = match &session.view().stage {
                Stage::Done(_) => return met,
                Stage::Meet { entry, .. } => {
                    met.push(format!("{}={}", entry.term, entry.meaning));
                    Command::Next
                }
                _ if asked_term(&session) == unknown => Command::Answer("?".into()),
                _ => Command::Answer(asked_term(&session)),
            };
            session.apply(session.view().turn, command).unwrap();
        }
    }

    pub fn learn(&self, source: &Source) -> Vec<String> {
        self.study(&request(source), None, "")
    }

    /// Each word that has a card, as `term:answers`.
    pub fn answers(&self, source: &Source) -> String {
        let words = Progress::of(&self.open(source), &self.learner).unwrap().report.words;
        let counted =
            words.iter().filter_map(|(word, card)| Some(format!("{}:{}", word.term(), (*card)?.answers)));
        counted.collect::<Vec<_>>().join(" ")
    }
}

pub fn request(source: &Source) -> Request {
    Request { source: Some(source.clone()), ..Request::default() }
}

/// The right answer to the open question.
pub fn asked_term(session: &StudySession) -> String {
    let Stage::Ask(asked) = &session.view().stage else { panic!("nothing is asked") };
    let direction = asked.direction();
    let list = session.course().lists.iter().find(|list| list.source == session.view().source).unwrap();
    let entries = list.reading.words.terms().entries;
    entries.iter().find(|entry| entry.clue(direction) == asked.clue).unwrap().answer(direction).to_owned()
}
