//! The tables of answers and cards.

use fsrs::MemoryState;
use rusqlite::{Connection, Result, Row, params};
use rustc_hash::FxHashMap;

use super::sql::{self, Json};
use crate::calendar::Day;
use crate::study::{Answer, Card, Grade, Key, Scheduler};

/// Adds an answer, and brings its card up to date.
pub(crate) fn add(db: &Connection, key: &Key, answer: Answer) -> Result<()> {
    insert(db, sql::next_id(db, "answers")?, key, answer)?;
    let scheduler = Scheduler::default();
    let card = match scheduler.advance(card(db, key)?, answer) {
        Some(card) => Some(card),
        None => scheduler.replay(&history(db, key)?, answer.day),
    };
    card.map_or(Ok(()), |card| put_card(db, key, card))
}

/// Leaves the card as it is. An `id` that is there already adds nothing.
pub(crate) fn insert(db: &Connection, id: i64, key: &Key, answer: Answer) -> Result<()> {
    let insert = "INSERT OR IGNORE INTO answers (id, word, swapped, grade, day) VALUES (?, ?, ?, ?, ?)";
    sql::execute(db, insert, params![id, key.word, key.direction, Json(answer.grade), answer.day])
}

fn read_answer(row: &Row) -> Result<Answer> {
    Ok(Answer { grade: row.get::<_, Json<Grade>>("grade")?.0, day: row.get("day")? })
}

fn read_key(row: &Row) -> Result<Key> {
    Ok(Key { word: row.get("word")?, direction: row.get("swapped")? })
}

fn history(db: &Connection, key: &Key) -> Result<Vec<Answer>> {
    let select = "SELECT grade, day FROM answers WHERE word = ? AND swapped = ? ORDER BY id";
    sql::all(db, select, params![key.word, key.direction], read_answer)
}

/// Works every card out afresh.
pub(crate) fn rebuild_cards(db: &Connection) -> Result<()> {
    let mut histories: FxHashMap<Key, Vec<Answer>> = FxHashMap::default();
    let read = |row: &Row| Ok((read_key(row)?, read_answer(row)?));
    for (key, answer) in sql::all(db, "SELECT * FROM answers ORDER BY id", [], read)? {
        histories.entry(key).or_default().push(answer);
    }
    let scheduler = Scheduler::default();
    for (key, history) in histories {
        let last_day = history[history.len() - 1].day;
        if let Some(card) = scheduler.replay(&history, last_day) {
            put_card(db, &key, card)?;
        }
    }
    Ok(())
}

pub(crate) fn card(db: &Connection, key: &Key) -> Result<Option<Card>> {
    let select = "SELECT stability, difficulty, last_day, due_day, answers, misses, misdated
                  FROM cards WHERE word = ? AND swapped = ?";
    sql::one(db, select, params![key.word, key.direction], |row| {
        Ok(Card {
            memory: MemoryState { stability: row.get(0)?, difficulty: row.get(1)? },
            last_day: row.get(2)?,
            due_day: row.get(3)?,
            answers: row.get(4)?,
            misses: row.get(5)?,
            is_misdated: row.get(6)?,
        })
    })
}

fn put_card(db: &Connection, key: &Key, card: Card) -> Result<()> {
    let Card { memory, last_day, due_day, answers, misses, is_misdated } = card;
    sql::execute(
        db,
        "INSERT OR REPLACE INTO cards VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            key.word,
            key.direction,
            memory.stability,
            memory.difficulty,
            last_day,
            due_day,
            answers,
            misses,
            is_misdated
        ],
    )
}

pub(crate) fn has_day(db: &Connection, day: Day) -> Result<bool> {
    db.prepare_cached("SELECT 1 FROM answers WHERE day = ?")?.exists([day])
}

/// The word of each answer on `day`.
pub(crate) fn answered_on(db: &Connection, day: Day) -> Result<Vec<Key>> {
    sql::all(db, "SELECT word, swapped FROM answers WHERE day = ? AND grade != 'overruled'", [day], read_key)
}
