//! What a fact can say.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::mines::{DrillAnswer, StoredReplay};
use super::printed_set::PrintedSet;
use super::settings::Settings;
use crate::calendar::Day;
use crate::minesweeper::results::{DailyTry, Finish};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct FactId(pub i64);

impl FactId {
    pub fn fresh() -> Self {
        Self(crate::seed::fresh_id())
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Deed {
    /// The fields that were changed, so that two devices can change different ones.
    Settings(Map<String, Value>),
    Printed(Box<PrintedSet>),
    /// Games of release 0.1 have no replay.
    Game {
        finish: Finish,
        replay: Option<Box<StoredReplay>>,
    },
    Daily {
        day: Day,
        first_try: DailyTry,
    },
    Drill(DrillAnswer),
}

/// What a fact is about. All that is derived follows from the facts of one subject, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Subject {
    Settings,
    PrintedSets,
    Games,
    Drills,
    Daily(Day),
}

impl Deed {
    pub fn subject(&self) -> Subject {
        match self {
            Self::Settings(_) => Subject::Settings,
            Self::Printed(_) => Subject::PrintedSets,
            Self::Game { .. } => Subject::Games,
            Self::Daily { day, .. } => Subject::Daily(*day),
            Self::Drill(_) => Subject::Drills,
        }
    }

    /// Whether it holds what its types cannot promise. A file from elsewhere may say anything.
    pub fn is_sound(&self) -> bool {
        match self {
            Self::Settings(fields) => Settings::of_fields(fields.clone()).is_some(),
            Self::Game { replay: Some(replay), .. } => replay.unpack().is_some(),
            _ => true,
        }
    }
}

impl Subject {
    /// The number that the log files it under.
    pub fn code(self) -> i64 {
        const DAILIES: i64 = 1 << 32;
        match self {
            Self::Settings => 1,
            Self::PrintedSets => 2,
            Self::Games => 3,
            Self::Drills => 4,
            Self::Daily(day) => DAILIES + i64::from(day.0),
        }
    }
}
