//! Days.

mod typed;

use std::fmt;
use std::ops::{Add, Sub};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

pub(crate) use typed::{KOREAN_WEEKDAYS, TypedDay};

/// A local date, as the days since 1 January 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Day(pub i32);

impl Day {
    pub fn of(date: NaiveDate) -> Self {
        Self(date.to_epoch_days())
    }

    /// From `YYYY-MM-DD`.
    pub fn parse(text: &str) -> Option<Self> {
        let has_whole_year = text.split('-').next().is_some_and(|year| year.len() == 4);
        if !has_whole_year {
            return None;
        }
        text.parse().ok().map(Self::of)
    }

    /// A day that no calendar has, from a damaged file, comes out as day 0.
    pub fn date(self) -> NaiveDate {
        NaiveDate::from_epoch_days(self.0).unwrap_or_default()
    }

    pub fn since(self, earlier: Self) -> i32 {
        self.0.saturating_sub(earlier.0)
    }

    /// The days in a row up to this one that pass `is_done`. This day breaks no streak until it is over.
    pub fn streak<E>(self, is_done: impl Fn(Self) -> Result<bool, E>) -> Result<usize, E> {
        let mut before = 0;
        while is_done(self - (before + 1))? {
            before += 1;
        }
        Ok(before as usize + usize::from(is_done(self)?))
    }
}

/// When something was done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Moment {
    /// Since 1970, in UTC.
    pub millis: i64,
    /// The day of study, where the learner was.
    pub day: Day,
}

impl Moment {
    /// For what is known only by its day.
    pub fn start_of(day: Day) -> Self {
        const MILLIS_A_DAY: i64 = 86_400_000;
        Self { millis: i64::from(day.0) * MILLIS_A_DAY, day }
    }
}

impl Add<i32> for Day {
    type Output = Self;

    fn add(self, days: i32) -> Self {
        Self(self.0.saturating_add(days))
    }
}

impl Sub<i32> for Day {
    type Output = Self;

    fn sub(self, days: i32) -> Self {
        Self(self.0.saturating_sub(days))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.date().fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_waits_for_today_and_ends_at_a_gap() {
        let streak = |today| Day(today).streak(|day| Ok::<_, ()>([-5, -2, -1, 0].contains(&day.0))).unwrap();
        assert_eq!([-1, 0, 1, 2].map(streak), [2, 3, 3, 0]);
    }
}
