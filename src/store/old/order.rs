//! Gives old rows, which have only a day and a number, their stamps.

use crate::calendar::{Day, Moment};
use crate::store::facts::{Deed, Fact};

/// The rows of version 1 files are numbered from here, and those of the database from 1.
pub(super) const FIRST_FILE_ROW: i64 = -(1 << 40);

/// Keeps rows in their order, also where a wrong clock has put a day before that of an earlier row.
#[derive(Default)]
pub(super) struct Order {
    latest: Option<Day>,
}

impl Order {
    pub fn fact(&mut self, number: i64, day: Day, deed: Deed) -> Fact {
        let latest = *self.latest.insert(self.latest.map_or(day, |latest| latest.max(day)));
        Fact::common(Moment::start_of(day), stamp(Moment::start_of(latest).millis, number), deed)
    }
}

/// Orders rows by their numbers within the day that began at `millis`.
fn stamp(millis: i64, number: i64) -> i64 {
    /// Half a day's milliseconds, which is more rows than a file or a table has.
    const ROWS: i64 = 43_200_000;
    if number < 0 {
        millis + (number - FIRST_FILE_ROW).rem_euclid(ROWS)
    } else {
        millis + ROWS + number % ROWS
    }
}
