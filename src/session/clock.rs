//! A learner's date and time of day.

use std::time::{Duration, Instant, SystemTime};

use chrono::{DateTime, FixedOffset, Local, NaiveDateTime, Timelike, Utc};

use crate::calendar::{Day, Moment};

/// So that an evening's study is not cut in two by midnight.
const DAY_TURNS_AT: u32 = 4;

#[derive(Clone, Copy, Debug)]
enum Zone {
    /// This computer's, with its summer time.
    System,
    Offset(FixedOffset),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Clock {
    zone: Zone,
    /// The time that it always shows, for tests. `None` follows the system's clock.
    fixed: Option<DateTime<Utc>>,
    /// The moment that [`Self::ticks`] counts from. `None` keeps every game's clock at zero.
    started: Option<Instant>,
}

impl Clock {
    pub fn system() -> Self {
        Self { zone: Zone::System, fixed: None, started: Some(Instant::now()) }
    }

    /// A clock that stays at `time`: `2027-03-05T12:00:00` in this computer's zone, or that with an offset
    /// such as `+09:00`. `None` for any other text.
    pub fn fixed_at(time: &str) -> Option<Self> {
        if let Ok(time) = time.parse::<DateTime<FixedOffset>>() {
            return Some(Self {
                zone: Zone::Offset(*time.offset()),
                fixed: Some(time.to_utc()),
                ..Self::system()
            });
        }
        let time = time.parse::<NaiveDateTime>().ok()?.and_local_timezone(Local).earliest()?;
        Some(Self { fixed: Some(time.to_utc()), ..Self::system() })
    }

    /// Like [`Self::fixed_at`], and no game's clock runs either.
    #[cfg(test)]
    pub fn frozen_at(time: &str) -> Self {
        Self { started: None, ..Self::fixed_at(time).unwrap() }
    }

    /// Whether it is one of the unit tests' clocks, under which everything has to repeat.
    pub fn is_frozen(self) -> bool {
        self.started.is_none()
    }

    /// The time since the clock was made. It never goes back.
    pub fn ticks(self) -> Duration {
        self.started.map_or(Duration::ZERO, |started| started.elapsed())
    }

    /// The milliseconds since the clock showed `ticks`.
    pub fn millis_since(self, ticks: Duration) -> u32 {
        self.ticks().saturating_sub(ticks).as_millis().try_into().unwrap_or(u32::MAX)
    }

    /// The day of study, which turns at 04:00.
    pub fn today(self) -> Day {
        day_of_study(self.now())
    }

    /// The day of the calendar, which turns at midnight.
    pub fn date(self) -> Day {
        Day::of(self.now().date())
    }

    /// The day of study at some milliseconds since 1970. `None` if no calendar has it.
    pub fn day_at(self, millis: i64) -> Option<Day> {
        Some(day_of_study(self.local(DateTime::from_timestamp_millis(millis)?)))
    }

    /// `moment`, or another of its day if its time is not in that day here.
    pub fn within_its_day(self, moment: Moment) -> Moment {
        const HOUR: i64 = 3_600_000;
        let start = Moment::start_of(moment.day).millis;
        let mut times = [moment.millis, start + 12 * HOUR, start + 6 * HOUR, start + 24 * HOUR].into_iter();
        Moment {
            millis: times.find(|&millis| self.day_at(millis) == Some(moment.day)).unwrap_or(start),
            ..moment
        }
    }

    pub fn moment(self) -> Moment {
        let time = self.utc();
        Moment { millis: time.timestamp_millis(), day: day_of_study(self.local(time)) }
    }

    fn now(self) -> NaiveDateTime {
        self.local(self.utc())
    }

    fn utc(self) -> DateTime<Utc> {
        // `Utc::now` panics before 1970.
        self.fixed.unwrap_or_else(|| SystemTime::now().into())
    }

    fn local(self, time: DateTime<Utc>) -> NaiveDateTime {
        match self.zone {
            Zone::System => time.with_timezone(&Local).naive_local(),
            Zone::Offset(offset) => time.with_timezone(&offset).naive_local(),
        }
    }
}

fn day_of_study(time: NaiveDateTime) -> Day {
    Day::of(time.date()) - i32::from(time.hour() < DAY_TURNS_AT)
}
