//! The words of a file, and an account of how they were read.

use super::options::{Role, Separator};
use crate::study::anki::History;
use crate::vocabulary::{self, Direction, LanguageTag, Languages, clean};

const EXCERPT_LETTERS: usize = 50;

#[derive(Clone, Debug, Default)]
pub(crate) struct List {
    pub words: vocabulary::List,
    /// As far as the options or the file say. None is a guess.
    pub languages: Languages,
    pub skipped: Vec<Skipped>,
    pub doubts: Vec<Doubt>,
    pub account: Account,
    pub studied: Vec<StudiedCard>,
    /// The terms that an Anki deck, or an export of ours, has suspended.
    pub suspended: Vec<String>,
}

impl List {
    /// With a guess where nothing says.
    pub fn likely_languages(&self) -> Languages {
        self.languages.or_guessed(&self.words)
    }

    /// The rows that gave no word, and may have been meant as one.
    pub fn losses(&self) -> impl Iterator<Item = &Skipped> {
        self.skipped.iter().filter(|row| row.reason.is_loss())
    }

    /// That of most of what has been done in Anki. `None` if nothing has.
    pub fn studied_direction(&self) -> Option<Direction> {
        let work = |direction| -> usize {
            let cards = self.studied.iter().filter(|card| card.direction == direction);
            cards.map(|card| card.history.reviews.len().max(1)).sum()
        };
        let is_swapped = work(Direction::Swapped) > work(Direction::Forward);
        (!self.studied.is_empty()).then_some(Direction::swapped_if(is_swapped))
    }

    /// The account stays that of the first.
    pub(super) fn merge(mut self, other: Self) -> Self {
        self.words.rows.extend(other.words.rows);
        self.skipped.extend(other.skipped);
        for doubt in other.doubts {
            if !self.doubts.contains(&doubt) {
                self.doubts.push(doubt);
            }
        }
        self
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Account {
    pub encoding: Option<&'static str>,
    pub format: Option<&'static str>,
    pub sheet: Option<String>,
    pub sheets: Vec<String>,
    pub separator: Option<Separator>,
    /// What parts the words, where that is not the end of a line.
    pub card_mark: Option<String>,
    /// The separators that would give any words, the best first.
    pub separators: Vec<Separator>,
    pub has_header: bool,
    pub names: Vec<String>,
    pub roles: Vec<Role>,
    /// The cells of the first rows.
    pub preview: Vec<Vec<String>>,
}

/// A card of an Anki deck that has been studied there.
#[derive(Clone, Debug)]
pub(crate) struct StudiedCard {
    pub term: String,
    pub direction: Direction,
    pub history: History,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Title,
    Heading,
    Comment,
    Example,
    NoMeaning,
    NoTerm,
    TooLong,
    Undecodable,
}

impl Reason {
    /// Whether the row may have been meant as a word.
    pub fn is_loss(self) -> bool {
        !matches!(self, Self::Title | Self::Heading | Self::Comment | Self::Example)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Skipped {
    pub line: usize,
    pub reason: Reason,
    pub excerpt: String,
}

impl Skipped {
    pub(super) fn new(line: usize, reason: Reason, text: &str) -> Self {
        let start: String = text.trim().chars().take(EXCERPT_LETTERS).collect();
        Self { line, reason, excerpt: clean(&start).into_owned() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flag {
    Encoding,
    Separator,
    Sheet,
    NoHeader,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// The text may be in another encoding than this.
    Encoding(&'static str),
    /// It explains the file almost as well, and gives other words.
    OtherSeparator(Separator),
    OtherColumns {
        term: usize,
        meaning: usize,
    },
    /// A side that looks like numbers, topics or notes.
    OddColumn(usize),
    /// They hold words, and nothing says what these are.
    UnusedColumns(Vec<usize>),
    /// Rows whose term or meaning still has tags or Markdown in it.
    Markup {
        rows: usize,
        first: usize,
    },
    /// The quotes of the field at this line hold what look like further rows.
    Quote(usize),
    /// Even the best plan gives words that look wrongly cut.
    PoorFit,
    RowsLeftOut {
        lost: usize,
        kept: usize,
        first: usize,
    },
    OtherSheets,
    /// Lines with no term were added to the meaning above.
    Joined {
        lines: usize,
        first: usize,
    },
    /// Rows whose term and meaning seem to have changed places.
    Turned {
        rows: usize,
        first: usize,
    },
    NotForThisFile(Flag),
    /// The language that is being learned is on neither side.
    NoSuchLanguage(LanguageTag),
}
