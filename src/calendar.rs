//! Days, counted from 1 January 1970 in the local time zone.

use jiff::civil::{Date, date};

const EPOCH: Date = date(1970, 1, 1);

pub(crate) fn today() -> i32 {
    (jiff::ZonedDateTime::now().date().duration_since(EPOCH).as_hours() / 24) as i32
}

pub(crate) fn date_of(day: i32) -> Date {
    EPOCH.saturating_add(jiff::SignedDuration::from_hours(24 * i64::from(day)))
}
