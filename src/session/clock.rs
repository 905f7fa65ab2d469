//! The date and the time of day.

use std::sync::LazyLock;
use std::time::{Duration, Instant, SystemTime};

use chrono::{DateTime, Local, NaiveDateTime, Timelike, Utc};

use crate::calendar::Day;

/// So that an evening's study is not cut in two by midnight.
const DAY_TURNS_AT: u32 = 4;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Clock {
    System,
    /// For tests, which must not depend on when they run.
    Fixed(NaiveDateTime),
    /// Like `Fixed`, and no game's clock runs and no seed is random either.
    #[cfg(test)]
    Frozen(NaiveDateTime),
}

impl Clock {
    pub fn from_environment() -> Self {
        let fixed = std::env::var("BINGOSWEEPER_TEST_NOW").ok().and_then(|now| now.parse().ok());
        fixed.map_or(Self::System, Self::Fixed)
    }

    fn now(self) -> NaiveDateTime {
        match self {
            // `Local::now` panics before 1970.
            Self::System => DateTime::<Utc>::from(SystemTime::now()).with_timezone(&Local).naive_local(),
            Self::Fixed(now) => now,
            #[cfg(test)]
            Self::Frozen(now) => now,
        }
    }

    /// The time since some fixed moment. It never goes back.
    pub fn ticks(self) -> Duration {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        match self {
            #[cfg(test)]
            Self::Frozen(_) => Duration::ZERO,
            _ => START.elapsed(),
        }
    }

    /// The day at some milliseconds since 1970.
    pub fn day_at(self, millis: i64) -> Option<Day> {
        let time = DateTime::<Utc>::from_timestamp_millis(millis)?.with_timezone(&Local);
        Some(day_of_study(time.naive_local()))
    }

    /// The day of study, which turns at 04:00.
    pub fn today(self) -> Day {
        day_of_study(self.now())
    }

    pub fn date(self) -> Day {
        Day::of(self.now().date())
    }
}

fn day_of_study(time: NaiveDateTime) -> Day {
    Day::of(time.date()) - i32::from(time.hour() < DAY_TURNS_AT)
}
