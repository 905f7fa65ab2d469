//! What the teacher and a pupil may see of a lesson. No view has the answer to an open question.

use std::time::{Duration, Instant};

use crate::bingo::Face;
use crate::class::{Code, Kind, Tally};
use crate::grid::Cell;
use crate::session::{Turn, remote};
use crate::store::class::HouseRules;
use crate::vocabulary::grade::Verdict;
use crate::vocabulary::{Direction, Entry, Languages};

/// What both have at every stage.
#[derive(Clone, Debug)]
pub(crate) struct Heading {
    pub turn: Turn,
    /// The name of the class.
    pub class: String,
    /// Of the words.
    pub title: String,
    pub kind: Kind,
    pub direction: Direction,
    pub languages: Languages,
    /// The calls so far, or a pupil's place in their test.
    pub number: usize,
    pub words: usize,
    pub timer: Option<Timer>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Timer {
    pub ends: Instant,
    pub all: Duration,
}

impl Timer {
    pub fn left(self) -> Duration {
        self.ends.saturating_duration_since(Instant::now())
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Clue {
    pub text: String,
    /// With its gap, or empty.
    pub sentence: String,
    pub direction: Direction,
}

#[derive(Clone, Debug)]
pub(crate) struct Solution {
    pub entry: Entry,
    pub direction: Direction,
}

impl Solution {
    pub fn answer(&self) -> &str {
        self.entry.answer(self.direction)
    }

    pub fn clue(&self) -> &str {
        self.entry.clue(self.direction)
    }
}

/// It is for a projector, and so never says who was wrong.
#[derive(Clone, Debug)]
pub(crate) struct TeacherView {
    pub heading: Heading,
    pub code: Code,
    pub rules: HouseRules,
    /// Those who are here, and how many of them have nothing left to answer.
    pub pupils: usize,
    pub answered: usize,
    /// Those who are waited for, once they are few.
    pub awaited: Vec<String>,
    /// The front of the field. All of it would show who is last.
    pub leaders: Vec<Leader>,
    /// Those who have just reached the goal.
    pub cheered: Vec<String>,
    pub bingos: usize,
    pub stage: TeacherStage,
}

impl TeacherView {
    /// Whether a new lesson would cut this one short.
    pub fn is_under_way(&self) -> bool {
        !matches!(self.stage, TeacherStage::Closed | TeacherStage::Lobby(_) | TeacherStage::Over { .. })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Leader {
    pub name: String,
    pub place: Option<usize>,
    pub lines: usize,
}

#[derive(Clone, Debug)]
pub(crate) enum TeacherStage {
    Closed,
    /// With those who are here, the last to join the class first.
    Lobby(Vec<String>),
    /// With who picks the next word.
    Calling(String),
    Ask(Clue),
    Reveal(Solution, Tally),
    SecondChance,
    Testing,
    Marking(Solution, Tally),
    /// With the missed words, the hardest first, and the share of right answers.
    Over {
        missed: Vec<Entry>,
        right: f32,
    },
}

pub(crate) enum Seen<'a> {
    Lesson(Box<PupilView>),
    Homework(remote::View<'a>),
    /// There is no lesson, and the class has no words to study yet.
    Nothing {
        turn: Turn,
        name: &'a str,
    },
}

/// It holds nothing that another pupil's answer would change.
#[derive(Clone, Debug)]
pub(crate) struct PupilView {
    pub heading: Heading,
    pub name: String,
    /// With a clue in each cell. `None` in a test.
    pub card: Option<Face<String>>,
    /// That of the question, and those that can be pointed at.
    pub current: Option<Cell>,
    pub choices: Vec<Cell>,
    pub place: Option<usize>,
    /// The last verdict has brought them to the goal, or has finished a line.
    pub is_new_bingo: bool,
    pub is_new_line: bool,
    pub stage: PupilStage,
}

impl PupilView {
    pub fn lines(&self) -> usize {
        self.card.as_ref().map_or(0, |card| card.lines)
    }
}

#[derive(Clone, Debug)]
pub(crate) enum PupilStage {
    Lobby,
    /// It is their turn to pick the next word.
    Call,
    Ask(Clue),
    Wait(Wait),
    Reveal(Correction),
    SecondChance {
        clue: Clue,
        left: usize,
        last: Option<Correction>,
    },
    /// With the words that they had right at the first try, and the others.
    Over {
        score: usize,
        corrections: Vec<Correction>,
    },
}

/// What a pupil waits for.
#[derive(Clone, Debug)]
pub(crate) enum Wait {
    /// With what they have sent.
    Reveal(String),
    Caller(String),
    /// With how their last second chance went.
    Others(Option<Correction>),
}

#[derive(Clone, Debug)]
pub(crate) struct Correction {
    pub solution: Solution,
    /// `None` if they gave no answer.
    pub given: Option<String>,
    /// `None` for a call that they were not there for.
    pub verdict: Option<Verdict>,
}
