//! The cards of the notes, and the log of their reviews.

use rusqlite::{Connection, Result, params};
use serde_json::json;

use super::notes::{Note, Side};
use crate::calendar::{Day, Moment};
use crate::study::Card;

/// Each is both a card's type and its queue.
const NEW_CARD: i64 = 0;
const REVIEW_CARD: i64 = 2;
/// The kinds of review.
const LEARNING: i64 = 0;
const REVIEW: i64 = 1;
const RELEARNING: i64 = 2;
/// Anki's own at the start, in thousandths.
const EASE_FACTOR: i64 = 2500;

/// A row of the log.
struct Entry {
    millis: i64,
    card: i64,
    rating: u32,
    interval: i32,
    last_interval: i32,
    millis_taken: u32,
    kind: i64,
}

pub(super) struct Writer<'a> {
    db: &'a Connection,
    first_day: Day,
    now: Moment,
    cards: i64,
    log: Vec<Entry>,
}

impl<'a> Writer<'a> {
    /// Due days count from `first_day`.
    pub fn new(db: &'a Connection, first_day: Day, now: Moment) -> Self {
        Self { db, first_day, now, cards: 0, log: Vec::new() }
    }

    pub fn add(&mut self, note: &Note, note_id: i64, deck_id: i64) -> Result<()> {
        let insert = "INSERT INTO cards VALUES (?1, ?2, ?3, ?4, ?5, -1, ?6, ?6, ?7, ?8, ?9, ?10, ?11, 0, 0, 0, 0, ?12)";
        let mut insert = self.db.prepare_cached(insert)?;
        let changed = self.now.millis / 1000;
        for (side, template) in note.sides.iter().zip(0..) {
            self.cards += 1;
            let id = self.now.millis + self.cards;
            let Some(card) = side.card else {
                // A new card is due at its place in the order.
                insert.execute(params![
                    id, note_id, deck_id, template, changed, NEW_CARD, self.cards, 0, 0, 0, 0, ""
                ])?;
                continue;
            };
            let memory = memory(&card, side);
            let (due, interval) = (self.due(&card), card.rest().max(1));
            insert.execute(params![
                id,
                note_id,
                deck_id,
                template,
                changed,
                REVIEW_CARD,
                due,
                interval,
                EASE_FACTOR,
                card.answers,
                card.misses,
                memory
            ])?;
            self.add_reviews(side, id, interval);
        }
        Ok(())
    }

    /// A card that was answered under a wrong clock is due here, whatever its day.
    fn due(&self, card: &Card) -> i32 {
        let today = self.now.day;
        if card.is_due(today) { card.due_day.min(today) } else { card.due_day }.since(self.first_day)
    }

    /// The interval that a review gave is taken to be the rest that followed it.
    fn add_reviews(&mut self, side: &Side, card: i64, last_rest: i32) {
        let days: Vec<Day> = side.reviews.iter().map(|review| review.moment.day).collect();
        let rest_after =
            |place: usize| days.get(place + 1).map_or(last_rest, |next| next.since(days[place]).max(0));
        for (place, review) in side.reviews.iter().enumerate() {
            let last_interval = place.checked_sub(1).map_or(0, rest_after);
            let kind = match last_interval {
                _ if side.is_whole && days[place] == days[0] => LEARNING,
                0 if place > 0 => RELEARNING,
                _ => REVIEW,
            };
            self.log.push(Entry {
                millis: review.moment.millis,
                card,
                rating: review.grade.rating(),
                interval: rest_after(place),
                last_interval,
                millis_taken: review.millis_taken,
                kind,
            });
        }
    }

    /// A review's time is its ID, so one that has the time of another is put a little later.
    pub fn finish(mut self) -> Result<()> {
        let mut insert = self.db.prepare("INSERT INTO revlog VALUES (?, ?, -1, ?, ?, ?, ?, ?, ?)")?;
        self.log.sort_by_key(|entry| entry.millis);
        let mut id = i64::MIN;
        for Entry { millis, card, rating, interval, last_interval, millis_taken, kind } in self.log {
            id = millis.max(id + 1);
            insert.execute(params![
                id,
                card,
                rating,
                interval,
                last_interval,
                EASE_FACTOR,
                millis_taken,
                kind
            ])?;
        }
        Ok(())
    }
}

/// What FSRS goes on from, if it is switched on in Anki.
fn memory(card: &Card, side: &Side) -> String {
    let last = side.reviews.last().map_or(Moment::start_of(card.last_day), |review| review.moment);
    json!({ "s": card.memory.stability, "d": card.memory.difficulty, "lrt": last.millis / 1000 }).to_string()
}
