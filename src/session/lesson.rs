//! What a Bingo game is set up with, and what happens in it. Both are also the stored form of a game.

use serde::{Deserialize, Serialize};

use crate::bingo::{self, Level, Match, Pool, Rules, Side, Word, WordId, draw_pool};
use crate::recall::{self, Grade, Progress};
use crate::store::Store;
use crate::store::saves::Format;
use crate::text;

pub(crate) const FORMAT: Format = Format { name: "bingo", version: 1 };
/// A save begins with its head and its words. Each later record is an event.
pub(super) const OPENING_RECORDS: usize = 2;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Setup {
    pub rules: Rules,
    pub level: Level,
    /// With a seed, the deal pays no regard to progress.
    pub seed: Option<u64>,
    pub recall: bool,
    pub swapped: bool,
}

impl Setup {
    pub fn deal(self, mut words: Vec<Word>, store: &Store) -> Result<Match, bingo::Error> {
        let seed = self.seed.unwrap_or_else(crate::seed::fresh);
        let (pool, all) = (self.rules.pool_size(words.len())?, words.len());
        draw_pool(&mut words, if self.recall { all } else { pool }, seed);
        if self.recall && self.seed.is_none() {
            Progress::new(store.answers(), self.swapped).prioritise(&mut words, crate::calendar::today());
        }
        let (words, rules) =
            if self.recall { distinct_pool(words, self.rules, pool)? } else { (words, self.rules) };
        Match::from_front(words, rules, self.level, seed)
    }
}

/// A pool in which no two words share a meaning, made smaller for that if it still fills a board.
fn distinct_pool(words: Vec<Word>, rules: Rules, pool: usize) -> Result<(Vec<Word>, Rules), bingo::Error> {
    let (words, distinct) = recall::without_shared_meanings(words, pool);
    Ok((words, rules.with_pool(Pool::Words(distinct.max(rules.cells())))?))
}

/// Why an entry was turned down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Refusal {
    Unknown,
    NotOnBoard,
    AlreadyCalled,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Event {
    Called {
        by_player: bool,
        word: WordId,
    },
    Rejected {
        text: String,
        reason: Refusal,
        suggestion: Option<String>,
        lost_turn: bool,
    },
    Round {
        number: usize,
        player_lines: usize,
        computer_lines: usize,
    },
    /// The computer has said its word, and waits for the player to find the meaning.
    Asked {
        word: WordId,
    },
    Hinted {
        word: WordId,
    },
    /// The term of a word was shown, as the player's answer was not quite it.
    Spelled {
        word: WordId,
    },
    Graded {
        word: WordId,
        grade: Grade,
    },
    /// Two of the player's words with one meaning changed places.
    Exchanged {
        words: [WordId; 2],
    },
}

/// The first line of a save: all but the words, which the main page has no need to read.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Head {
    size: usize,
    lines: usize,
    pool: usize,
    computer_first: bool,
    strict: bool,
    computer: String,
    seed: u64,
    recall: bool,
    swapped: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Record {
    Head(Head),
    Words(Vec<[String; 2]>),
    Event(Event),
}

impl Record {
    pub fn describe(&self) -> String {
        let Self::Head(head) = self else { return String::new() };
        let mode = if head.recall { text::mode_recall() } else { text::mode_classic() };
        format!(
            "{0}×{0}, {1}, {mode}",
            head.size,
            Level::named(&head.computer).map_or_else(String::new, text::level)
        )
    }

    pub(super) fn opening(play: &Match, setup: Setup) -> [Self; OPENING_RECORDS] {
        let rules = play.game().rules();
        let head = Head {
            size: rules.size(),
            lines: rules.lines(),
            pool: play.game().pool(),
            computer_first: rules.first() == Side::Computer,
            strict: rules.is_strict(),
            computer: play.level().name().to_owned(),
            seed: play.seed(),
            recall: setup.recall,
            swapped: setup.swapped,
        };
        let words = play.words().iter().map(|word| [word.term().to_owned(), word.meaning().to_owned()]);
        [Self::Head(head), Self::Words(words.collect())]
    }

    /// The game as it was dealt, and the records after that.
    pub(super) fn reopen(records: &[Self]) -> Option<(Match, Setup, &[Self])> {
        let [Self::Head(head), Self::Words(words), events @ ..] = records else { return None };
        let first = if head.computer_first { Side::Computer } else { Side::Player };
        let rules = Rules::new(head.size)
            .and_then(|rules| rules.with_lines(head.lines)?.with_pool(Pool::Words(head.pool)))
            .ok()?;
        let rules = rules.with_first(first).with_strict(head.strict);
        let setup = Setup {
            rules,
            level: Level::named(&head.computer)?,
            seed: None,
            recall: head.recall,
            swapped: head.swapped,
        };
        let words = words
            .iter()
            .map(|[term, meaning]| {
                Word::new(crate::vocabulary::clean(term), crate::vocabulary::clean(meaning))
            })
            .collect();
        Some((Match::from_front(words, rules, setup.level, head.seed).ok()?, setup, events))
    }
}
