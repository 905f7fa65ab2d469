//! What a fact can say.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::id::FactId;
use super::mines::{DrillAnswer, StoredReplay};
use super::printed_set::PrintedSet;
use super::settings::Settings;
use super::shelf::ListChange;
use super::study::{Answered, DayStep, Listed};
use crate::calendar::Day;
use crate::minesweeper::results::{DailyTry, Finish};
use crate::study::fit::Fit;
use crate::study::identity::{EntryId, ListId};
use crate::study::old_terms::{LanguageId, OldTerm};
use crate::study::{Card, Key};
use crate::vocabulary::Entry;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Deed {
    Answer(Answered),
    /// The learner has declared a miss right.
    Overruled {
        key: Key,
        answer: FactId,
        step: Option<DayStep>,
    },
    /// An answer, an overruling or a step has been taken back.
    Withdrawn {
        key: Key,
        answer: FactId,
    },
    /// A word has been met, or taken up again.
    Step {
        key: Key,
        step: DayStep,
    },
    /// It is a right answer from now on.
    Wording {
        key: Key,
        text: String,
    },
    WordingRemoved {
        key: Key,
        text: String,
    },
    /// The learner's own note on a word. It replaces any before it.
    Note {
        entry: EntryId,
        text: String,
    },
    /// Stands for the answers before it, where those are lost or were scheduled by a fit that is.
    Card {
        key: Key,
        card: Card,
    },
    /// The same for a word that was learned elsewhere: in Anki, or before it was marked as known.
    Brought {
        key: Key,
        card: Card,
    },
    Fit(Fit),
    Listed(Listed),
    /// Two entries have turned out to be one word.
    SameEntry(EntryId, EntryId),
    /// An earlier release has progress under it.
    OldTerm(OldTerm),
    /// A word and its meaning, by which an earlier release knew the language of a list.
    Gloss {
        word: String,
        language: LanguageId,
        meaning: String,
    },
    List {
        list: ListId,
        change: ListChange,
    },
    /// Two lists have turned out to be one.
    SameList(ListId, ListId),
    /// Some rows of a list. Its editions share the pages that an edit has left alone.
    Page(Vec<Entry>),
    /// The fields that were changed, so that two devices can change different ones.
    Settings(Map<String, Value>),
    Printed(Box<PrintedSet>),
    /// Games of release 0.1 have no replay.
    Game {
        finish: Finish,
        replay: Option<Box<StoredReplay>>,
    },
    /// The player has taken a game out of the best times. It still counts in the win rate.
    RecordRemoved {
        game: FactId,
    },
    Daily {
        day: Day,
        first_try: DailyTry,
    },
    Drill(DrillAnswer),
}

/// What a fact is about. All that is derived follows from the facts of one subject, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Subject {
    Entry(EntryId),
    Remarks(EntryId),
    Fits,
    Listings,
    Shelf,
    Pages,
    Settings,
    PrintedSets,
    Games,
    RemovedRecords,
    Drills,
    Daily(Day),
}

impl Deed {
    pub fn subject(&self) -> Subject {
        match self {
            Self::Answer(Answered { key, .. })
            | Self::Overruled { key, .. }
            | Self::Withdrawn { key, .. }
            | Self::Step { key, .. }
            | Self::Card { key, .. }
            | Self::Brought { key, .. } => Subject::Entry(key.entry),
            Self::SameEntry(entry, _) => Subject::Entry(*entry),
            Self::Wording { key, .. } | Self::WordingRemoved { key, .. } => Subject::Remarks(key.entry),
            Self::Note { entry, .. } => Subject::Remarks(*entry),
            Self::List { .. } | Self::SameList(..) => Subject::Shelf,
            Self::Page(_) => Subject::Pages,
            Self::Fit(_) => Subject::Fits,
            Self::Listed(_) | Self::OldTerm(_) | Self::Gloss { .. } => Subject::Listings,
            Self::Settings(_) => Subject::Settings,
            Self::Printed(_) => Subject::PrintedSets,
            Self::Game { .. } => Subject::Games,
            Self::RecordRemoved { .. } => Subject::RemovedRecords,
            Self::Daily { day, .. } => Subject::Daily(*day),
            Self::Drill(_) => Subject::Drills,
        }
    }

    /// Whether it holds what its types cannot promise. A file from elsewhere may say anything.
    pub fn is_sound(&self) -> bool {
        match self {
            Self::Settings(fields) => Settings::of_fields(fields.clone()).is_some(),
            Self::Game { replay: Some(replay), .. } => replay.unpack().is_some(),
            Self::Card { card, .. } | Self::Brought { card, .. } => card.is_sound(),
            _ => true,
        }
    }
}

impl Subject {
    /// The number that the log files it under. The IDs of entries are hashes, and so keep clear of the rest.
    pub fn code(self) -> i64 {
        const DAILIES: i64 = 1 << 32;
        match self {
            Self::Settings => 1,
            Self::PrintedSets => 2,
            Self::Games => 3,
            Self::Drills => 4,
            Self::Fits => 5,
            Self::Listings => 6,
            Self::Shelf => 7,
            Self::Pages => 8,
            Self::RemovedRecords => 9,
            Self::Entry(entry) => entry.0,
            Self::Remarks(entry) => entry.0 ^ 1,
            Self::Daily(day) => DAILIES + i64::from(day.0),
        }
    }
}
