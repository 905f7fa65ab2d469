//! Days, counted from 1 January 1970 in the local time zone.

use chrono::{Local, NaiveDate};

pub(crate) fn today() -> i32 {
    Local::now().date_naive().to_epoch_days()
}

/// A day that no calendar has, from a damaged file, comes out as day 0.
pub(crate) fn date_of(day: i32) -> NaiveDate {
    NaiveDate::from_epoch_days(day).unwrap_or_default()
}
