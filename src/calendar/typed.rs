//! A day as a person types it.

use chrono::{Datelike, NaiveDate, Weekday};

use super::Day;

/// From Monday.
pub(crate) const KOREAN_WEEKDAYS: [&str; 7] = ["월", "화", "수", "목", "금", "토", "일"];
const NEAR_DAYS: [(&str, u16); 5] = [("today", 0), ("오늘", 0), ("tomorrow", 1), ("내일", 1), ("모레", 2)];
/// A leap year, which has every month and day that there is.
const ANY_YEAR: i32 = 2000;
/// The longest wait for 29 February.
const YEARS_AHEAD: i32 = 8;
const WEEK: i32 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TypedDay {
    Date(Day),
    /// So many days from today.
    In(u16),
    /// The next one. Today's name means that day of next week.
    Weekday(Weekday),
    /// In the week from next Monday.
    NextWeek(Weekday),
    /// The next one, or today.
    Yearly {
        month: u32,
        day: u32,
    },
}

impl TypedDay {
    /// `2027-01-08`, `1/8`, `1월 8일`, `+4`, `fri`, `금요일`, `next fri` or `내일`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.to_lowercase().replace(' ', "");
        if let Some(day) = Day::parse(&text) {
            return Some(Self::Date(day));
        }
        let named = NEAR_DAYS.iter().find(|(name, _)| *name == text).map(|&(_, days)| days);
        if let Some(days) = named.or_else(|| text.parse().ok()) {
            return Some(Self::In(days));
        }
        if let Some(name) = ["next", "다음주"].iter().find_map(|next| text.strip_prefix(next)) {
            return weekday(name).map(Self::NextWeek);
        }
        weekday(&text).map(Self::Weekday).or_else(|| yearly(&text))
    }

    pub fn day(self, today: Day) -> Day {
        let date = today.date();
        match self {
            Self::Date(day) => day,
            Self::In(days) => today + i32::from(days),
            Self::Weekday(weekday) => today + 1 + weekday.days_since(date.weekday().succ()) as i32,
            Self::NextWeek(weekday) => {
                today - date.weekday().num_days_from_monday() as i32
                    + WEEK
                    + weekday.num_days_from_monday() as i32
            }
            Self::Yearly { month, day } => {
                let mut dates = (0..=YEARS_AHEAD)
                    .filter_map(|ahead| NaiveDate::from_ymd_opt(date.year() + ahead, month, day));
                dates.find(|&other| other >= date).map_or(today, Day::of)
            }
        }
    }
}

fn weekday(name: &str) -> Option<Weekday> {
    let korean = KOREAN_WEEKDAYS.iter().position(|&day| day == name.trim_end_matches("요일"));
    korean.map_or_else(|| name.parse().ok(), |place| Weekday::try_from(place as u8).ok())
}

/// The month comes first, as in Korea and America.
fn yearly(text: &str) -> Option<TypedDay> {
    let (month, day) = text.split_once(['/', '월'])?;
    let date =
        NaiveDate::from_ymd_opt(ANY_YEAR, month.parse().ok()?, day.trim_end_matches('일').parse().ok()?)?;
    Some(TypedDay::Yearly { month: date.month(), day: date.day() })
}

#[test]
fn a_day_is_the_next_one_that_fits() {
    let tuesday = Day::parse("2026-12-29").unwrap();
    let day = |text| TypedDay::parse(text).map(|typed| typed.day(tuesday).to_string()).unwrap_or_default();
    assert_eq!(["금요일", "금", "fri", "Friday", "1/1", "+3", "3"].map(day), ["2027-01-01"; 7]);
    assert_eq!(["1/8", "1월 8일", "다음 주 금요일", "next fri", "2027-01-08"].map(day), ["2027-01-08"; 5]);
    assert_eq!(
        ["tue", "일요일", "12/29", "내일", "2/29"].map(day),
        ["2027-01-05", "2027-01-03", "2026-12-29", "2026-12-30", "2028-02-29"]
    );
    assert_eq!(["13/1", "2/30", "-4", "요일", "1/8/27", ""].map(day), [""; 6]);
}
