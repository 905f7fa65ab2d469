//! What counts of a card's log. The rules are those by which Anki works out a card's memory for FSRS.

use rusqlite::Row;

use super::collection::number;
use crate::calendar::Day;
use crate::study::Grade;
use crate::study::anki::{History, Review, Start};

/// The kinds of entry. With no ease factor, the last two are a preview and a reset.
const LEARNING: i64 = 0;
const RELEARNING: i64 = 2;
const FILTERED: i64 = 3;
const MANUAL: i64 = 4;
/// The types of card.
const NEW_CARD: i64 = 0;
const REVIEW_CARD: i64 = 2;
const SECONDS_A_DAY: i64 = 86_400;
/// Anki's own limit.
const LONGEST_INTERVAL: i64 = 36_500;

pub(super) struct Entry {
    /// Its time, in milliseconds since 1970.
    id: i64,
    kind: i64,
    button: i64,
    /// In days, or in seconds if it is negative.
    interval: i64,
    factor: i64,
}

/// Where a card stands, whatever its log says.
pub(super) struct Schedule {
    kind: i64,
    interval: i64,
    factor: i64,
    /// If it is a review card.
    due: Day,
    last_change: Day,
}

impl Entry {
    pub fn read(row: &Row, scheduler_version: u64) -> Self {
        let (kind, button) = (number(row, "type"), number(row, "ease"));
        // The first scheduler had no Hard while a card was being learned.
        let has_three_buttons = scheduler_version == 1 && matches!(kind, LEARNING | RELEARNING);
        let button = if has_three_buttons && matches!(button, 2 | 3) { button + 1 } else { button };
        Self {
            id: number(row, "id"),
            kind,
            button,
            interval: number(row, "ivl"),
            factor: number(row, "factor"),
        }
    }

    /// `None` for a preview, and for a change by hand.
    fn review(&self) -> Option<Review> {
        if self.kind >= MANUAL || (self.kind == FILTERED && self.factor == 0) {
            return None;
        }
        Some(Review { millis: self.id, grade: Grade::of_rating(self.button.try_into().ok()?)? })
    }

    fn is_reset(&self) -> bool {
        self.kind == MANUAL && self.factor == 0
    }

    fn days(&self) -> i64 {
        if self.interval < 0 { -(self.interval / SECONDS_A_DAY) } else { self.interval }
    }
}

impl Schedule {
    /// `creation` is the collection's, in seconds since 1970.
    pub fn read(row: &Row, creation: i64) -> Self {
        // A collection begins at 04:00 in its maker's zone. This much later it is that date in UTC, for nearly all zones.
        const TO_SAME_DATE: i64 = 10 * 3600;
        let day = |days: i64| Day(days.clamp(0, i32::MAX.into()) as i32);
        // A card in a filtered deck remembers its own day.
        let due = number(row, if number(row, "odid") == 0 { "due" } else { "odue" });
        Self {
            kind: number(row, "type"),
            interval: number(row, "ivl"),
            factor: number(row, "factor"),
            due: day((creation.saturating_add(TO_SAME_DATE) / SECONDS_A_DAY).saturating_add(due)),
            last_change: day(number(row, "mod") / SECONDS_A_DAY),
        }
    }
}

/// `None` for a card that is new.
pub(super) fn history(mut log: Vec<Entry>, schedule: &Schedule) -> Option<History> {
    log.sort_by_key(|entry| entry.id);
    let all = log.iter().filter_map(Entry::review).count();
    log.drain(..log.iter().rposition(Entry::is_reset).unwrap_or(0));
    log.retain(|entry| entry.review().is_some());
    let (first, start) = beginning(&log, schedule)?;
    let reviews: Vec<Review> = log[first..].iter().filter_map(Entry::review).collect();
    let due = match schedule.kind {
        NEW_CARD => None,
        REVIEW_CARD => Some(schedule.due),
        // It is in the middle of its steps, which are minutes apart.
        _ => Some(schedule.last_change),
    };
    Some(History { was_restarted: reviews.len() < all, reviews, start, due })
}

/// The place of the first entry that counts, and where the card stood if that is not its first learning step.
fn beginning(log: &[Entry], schedule: &Schedule) -> Option<(usize, Option<Start>)> {
    // A card that is learned again has been reset, whether or not the log says so.
    if let Some(last) = log.iter().rposition(|entry| entry.kind == LEARNING) {
        let before = log[..last].iter().rposition(|entry| entry.kind != LEARNING);
        return Some((before.map_or(0, |place| place + 1), None));
    }
    if let Some(first) = log.iter().position(|entry| entry.days() > 0) {
        return Some((first, Some(start(log[first].days(), log[first].factor, None))));
    }
    if schedule.kind == NEW_CARD || schedule.interval <= 0 {
        return None;
    }
    let rested_since = schedule.due - schedule.interval.min(LONGEST_INTERVAL) as i32;
    let day = if schedule.kind == REVIEW_CARD {
        rested_since.min(schedule.last_change)
    } else {
        schedule.last_change
    };
    Some((log.len(), Some(start(schedule.interval, schedule.factor, Some(day)))))
}

fn start(interval: i64, factor: i64, day: Option<Day>) -> Start {
    const USUAL_FACTOR: i64 = 2500;
    let ease = if factor > 0 { factor } else { USUAL_FACTOR } as f32 / 1000.0;
    Start { interval: interval.min(LONGEST_INTERVAL) as u32, ease, day }
}
