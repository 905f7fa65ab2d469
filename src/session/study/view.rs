//! What the player may see of a day or a test. It holds no answer that is being asked.

use crate::bingo::{BySide, Face, Outcome, Side};
use crate::calendar::Day;
use crate::grid::Cell;
use crate::store::{Source, score};
use crate::vocabulary::grade::Verdict;
use crate::vocabulary::{Direction, Entry};

pub(crate) struct View {
    pub is_test: bool,
    /// The list and the direction of the word in hand.
    pub source: Source,
    pub direction: Direction,
    /// The words that are finished, those that have been begun, and all.
    pub done: usize,
    pub begun: usize,
    pub all: usize,
    pub game: Option<Game>,
    pub stage: Stage,
    pub feedback: Option<Feedback>,
}

pub(crate) enum Stage {
    /// It is number `place` of `count` that are met together.
    Meet {
        entry: Entry,
        place: usize,
        count: usize,
    },
    Ask(Question),
    GameOver {
        outcome: Outcome,
        record: Option<Result<score::Record, score::Error>>,
    },
    Done(Summary),
}

pub(crate) struct Game {
    /// The clues.
    pub board: Face<String>,
    pub computer: Face<()>,
    pub calls: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Retry {
    Near,
    /// The answer fits the clue, but is another word of the list.
    Synonym,
}

pub(crate) struct Question {
    pub clue: String,
    /// Of a term that is the clue.
    pub reading: String,
    /// There are none if the answer is to be typed.
    pub choices: Vec<String>,
    pub by: Option<Side>,
    pub cell: Option<Cell>,
    pub can_point: bool,
    pub retry: Option<Retry>,
    pub hint: Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) struct Feedback {
    pub verdict: Verdict,
    pub entry: Entry,
    pub direction: Direction,
    /// It is empty if the question was given up.
    pub given: String,
    /// What the given answer means, if it is another word of the list.
    pub given_means: Option<String>,
    pub is_set_aside: bool,
    pub can_overrule: bool,
    /// The lines that this answer finished.
    pub new_lines: BySide<usize>,
    /// The right answers in a row.
    pub run: usize,
    /// No other word was left to ask in between.
    pub is_asked_again: bool,
}

pub(crate) struct Summary {
    /// Since the start of this session.
    pub asked: usize,
    pub right: usize,
    pub asked_today: usize,
    pub right_today: usize,
    /// Each with the last wrong answer, if this session had it.
    pub missed: Vec<(Entry, String)>,
    pub streak: usize,
    /// The due words and the new ones.
    pub tomorrow: (usize, usize),
    pub has_new_words: bool,
    /// The day of the next test, and the share of its words that would be recalled with no more study.
    pub readiness: Option<(Day, f32)>,
}
