//! What the player may see of a day or a test. It holds no answer that is being asked, but for a voice to
//! dictate.

use crate::bingo::{BySide, Face, Outcome, Side};
use crate::calendar::Day;
use crate::grid::Cell;
use crate::session::Turn;
use crate::store::{AnswerCount, Source, score};
use crate::study::Form;
use crate::study::Load;
use crate::study::question::Retry;
use crate::vocabulary::grade::Verdict;
use crate::vocabulary::{Direction, Entry, LanguageTag, Languages};

pub(crate) struct View {
    pub turn: Turn,
    pub is_test: bool,
    pub can_undo: bool,
    /// The list of the word in hand.
    pub source: Source,
    /// Of that list, with a guess where nothing says.
    pub languages: Languages,
    pub words: WordCount,
    pub boards: Option<Boards>,
    pub stage: Stage,
    pub feedback: Option<Feedback>,
    /// Of the new word, or else of the answer that has feedback.
    pub note: Option<Note>,
    /// `None` unless a new word is being met or sieved.
    pub sieve: Option<Sieve>,
    /// What a voice says now.
    pub utterance: Option<Utterance>,
}

/// Whether new words are asked before they are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sieve {
    On,
    Off,
    /// It is off, and may well save time.
    Offered,
}

pub(crate) struct Note {
    pub term: String,
    /// It is empty if the learner has made none.
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Utterance {
    pub text: String,
    pub language: LanguageTag,
}

#[derive(Clone, Copy)]
pub(crate) struct WordCount {
    pub done: usize,
    /// Those that have been asked, the finished ones too.
    pub begun: usize,
    pub all: usize,
}

pub(crate) enum Stage {
    /// The day is out of the ordinary: a test has swollen it, or it is one of catching up.
    Brief(Load),
    /// A new word: number `place`, from 1, of the `count` that are met together.
    Meet {
        entry: Entry,
        place: usize,
        count: usize,
    },
    /// Two words that the learner keeps taking for each other.
    Compare(Box<[Entry; 2]>),
    Ask(Asked),
    Reveal(Revealed),
    /// The answer that the feedback has is to be typed once. That is no answer, and is not stored.
    Copy {
        /// Whoever cannot type it may now go on with `?`.
        has_failed: bool,
    },
    GameOver {
        outcome: Outcome,
        record: Option<Result<score::Record, score::Error>>,
    },
    Done(Summary),
}

pub(crate) struct Boards {
    /// It shows the clues.
    pub player: Face<String>,
    pub computer: Face<()>,
    pub calls: usize,
}

/// The question that is open.
pub(crate) struct Asked {
    pub form: Form,
    /// A dictation has none, unless its word sounds like another.
    pub clue: String,
    /// The example, if the question is its gap.
    pub sentence: String,
    /// How the clue is pronounced, if it is a term and the list says so.
    pub reading: String,
    /// There are none if the answer is to be typed.
    pub choices: Vec<String>,
    pub by: Option<Side>,
    pub cell: Option<Cell>,
    pub can_point: bool,
    /// It is one of two that have just been compared.
    pub is_paired: bool,
    /// Its word is new, and has not been shown.
    pub is_in_sieve: bool,
    pub retry: Option<Retry>,
    pub hint: Option<String>,
}

impl Asked {
    pub fn direction(&self) -> Direction {
        self.form.direction()
    }
}

/// An answer that the rules have not passed, beside the list's.
pub(crate) struct Revealed {
    pub entry: Entry,
    pub direction: Direction,
    pub given: String,
    pub cell: Option<Cell>,
    /// After a test, how many more there are to judge.
    pub left: usize,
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
    /// The learner's own, after a miss.
    pub note: String,
    /// The sieve has found the word to be new, which is no fault.
    pub is_meeting: bool,
    pub is_set_aside: bool,
    /// It is a miss of a word that keeps being missed.
    pub is_hard: bool,
    /// Its word is the open question again, so the entry would give that away.
    pub is_asked_again: bool,
    pub can_suspend: bool,
    pub can_overrule: bool,
    /// It is right by the learner's word, and only this once so far.
    pub can_accept_for_good: bool,
    /// The lines that this answer finished.
    pub new_lines: BySide<usize>,
    /// The right answers in a row.
    pub run: usize,
}

pub(crate) struct Summary {
    /// Since the start of this session.
    pub asked: usize,
    pub right: usize,
    /// The answers of a test that are right by the learner's word. `right` has only those that the rules pass.
    pub claimed: usize,
    /// Those that could still be.
    pub claimable: usize,
    /// In today's plan.
    pub asked_today: usize,
    pub right_today: usize,
    /// With those of tests and of recall, as the page of progress counts them.
    pub all_today: AnswerCount,
    /// Each with the last wrong answer, if this session had it.
    pub missed: Vec<(Entry, String)>,
    /// Whether any of those can be studied again now.
    pub can_study_missed: bool,
    pub streak: usize,
    pub tomorrow: Load,
    /// The due words that have been put off.
    pub waiting: usize,
    pub has_new_words: bool,
    pub test: Option<NextTest>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct NextTest {
    pub day: Day,
    pub days_left: i32,
    /// The share of its words that would be recalled with no more study, over the directions that are studied.
    pub readiness: f32,
}
