//! The tables of answers and cards.

use fsrs::MemoryState;
use rusqlite::{Connection, Result, Row, params};
use rustc_hash::{FxHashMap, FxHashSet};

use super::sql::{self, Json, read_key};
use super::study;
use crate::calendar::Day;
use crate::study::language::LanguageId;
use crate::study::{Answer, Card, Grade, Key};
use crate::vocabulary::Direction;

/// A review from Anki has its time plus this for its ID, and so is there only once.
const ANKI_IDS: i64 = -(1 << 50);
const ANKI_END: i64 = ANKI_IDS / 2;
/// After so many answers, a new fit hardly changes a card.
const LONG_HISTORY: u32 = 64;

/// An answer that was given in Anki.
pub(crate) struct AnkiReview {
    /// Its time, in milliseconds since 1970.
    pub millis: i64,
    pub key: Key,
    pub answer: Answer,
}

/// Adds an answer, and brings its card up to date.
pub(crate) fn add(db: &Connection, key: &Key, answer: Answer) -> Result<()> {
    let key = &find(db, key)?.map_or_else(|| key.clone(), |(word, _)| Key { word, ..key.clone() });
    let has_merged = take_over(db, key)?;
    insert(db, sql::next_id(db, "answers")?, key, answer)?;
    let before = card(db, key)?;
    // A card from before the last fit is worked out afresh, unless it has too long a history for that to matter.
    let is_current = study::fit(db)?.is_none() || before.is_some_and(|card| card.answers > LONG_HISTORY);
    match study::scheduler(db)?.advance(before, answer) {
        Some(card) if is_current && !has_merged => put_card(db, key, card),
        _ => replay(db, key, answer.day),
    }
}

/// Gives the word's card of no known language to the key's, and tells whether that had one of its own.
fn take_over(db: &Connection, key: &Key) -> Result<bool> {
    let unknown = params![key.word, key.direction];
    let select = "SELECT 1 FROM cards WHERE word = ? AND swapped = ? AND language = 0";
    if key.language == LanguageId::UNKNOWN || !db.prepare_cached(select)?.exists(unknown)? {
        return Ok(false);
    }
    let update = "UPDATE OR IGNORE cards SET language = ? WHERE word = ? AND swapped = ? AND language = 0";
    sql::execute(db, update, params![key.language.0, key.word, key.direction])?;
    let delete = "DELETE FROM cards WHERE word = ? AND swapped = ? AND language = 0";
    Ok(db.prepare_cached(delete)?.execute(unknown)? > 0)
}

/// Leaves the card as it is. An `id` that is there already adds nothing.
pub(crate) fn insert(db: &Connection, id: i64, key: &Key, answer: Answer) -> Result<()> {
    let insert =
        "INSERT OR IGNORE INTO answers (id, word, swapped, language, grade, day) VALUES (?, ?, ?, ?, ?, ?)";
    sql::execute(
        db,
        insert,
        params![id, key.word, key.direction, key.language.0, Json(answer.grade), answer.day],
    )
}

fn anki_id(millis: i64) -> i64 {
    ANKI_IDS + millis.clamp(0, -ANKI_END - 1)
}

pub(crate) fn has_review(db: &Connection, millis: i64) -> Result<bool> {
    db.prepare_cached("SELECT 1 FROM answers WHERE id = ?")?.exists([anki_id(millis)])
}

pub(crate) fn add_reviews(db: &Connection, reviews: &[AnkiReview], today: Day) -> Result<()> {
    for review in reviews {
        insert(db, anki_id(review.millis), &review.key, review.answer)?;
    }
    for key in reviews.iter().map(|review| &review.key).collect::<FxHashSet<_>>() {
        take_over(db, key)?;
        replay(db, key, today)?;
    }
    Ok(())
}

/// The card that [`add_reviews`] would give `key`, with nothing written.
pub(crate) fn card_with(
    db: &Connection,
    key: &Key,
    reviews: &[&AnkiReview],
    today: Day,
) -> Result<Option<Card>> {
    let mut by_id = answers_to_word(db, key)?;
    by_id.extend(reviews.iter().map(|review| (key.clone(), (anki_id(review.millis), review.answer))));
    by_id.sort_by_key(|&(_, (id, _))| id);
    let history = histories(by_id).remove(key).unwrap_or_default();
    Ok(study::scheduler(db)?.replay(&history, today))
}

fn read_answer(row: &Row) -> Result<(i64, Answer)> {
    Ok((row.get("id")?, Answer { grade: row.get::<_, Json<Grade>>("grade")?.0, day: row.get("day")? }))
}

/// Anki's reviews go among the others by their days.
fn in_order(by_id: Vec<(i64, Answer)>) -> Vec<Answer> {
    let (reviews, own): (Vec<_>, Vec<_>) = by_id.into_iter().partition(|&(id, _)| id < ANKI_END);
    let mut reviews = reviews.into_iter().map(|(_, review)| review).peekable();
    let mut answers = Vec::new();
    for (_, answer) in own {
        answers.extend(std::iter::from_fn(|| reviews.next_if(|review| review.day <= answer.day)));
        answers.push(answer);
    }
    answers.extend(reviews);
    answers
}

/// The history of each word in each language. Answers of no known language belong to the first that the word was
/// answered in afterwards.
fn histories(by_id: Vec<(Key, (i64, Answer))>) -> FxHashMap<Key, Vec<Answer>> {
    let mut first_languages: FxHashMap<(String, Direction), LanguageId> = FxHashMap::default();
    let known = by_id.iter().filter(|(key, _)| key.language != LanguageId::UNKNOWN);
    for (key, _) in known.clone().filter(|(_, (id, _))| *id >= ANKI_END).chain(known) {
        first_languages.entry((key.word.clone(), key.direction)).or_insert(key.language);
    }
    let mut histories: FxHashMap<Key, Vec<(i64, Answer)>> = FxHashMap::default();
    for (mut key, answer) in by_id {
        if key.language == LanguageId::UNKNOWN {
            key.language =
                first_languages.get(&(key.word.clone(), key.direction)).copied().unwrap_or(key.language);
        }
        histories.entry(key).or_default().push(answer);
    }
    histories.into_iter().map(|(key, answers)| (key, in_order(answers))).collect()
}

pub(super) fn read_keyed(row: &Row) -> Result<(Key, (i64, Answer))> {
    Ok((read_key(row)?, read_answer(row)?))
}

/// In every language, in the order of their IDs.
fn answers_to_word(db: &Connection, key: &Key) -> Result<Vec<(Key, (i64, Answer))>> {
    let select = "SELECT * FROM answers WHERE word = ? AND swapped = ? ORDER BY id";
    sql::all(db, select, params![key.word, key.direction], read_keyed)
}

pub(crate) fn history(db: &Connection, key: &Key) -> Result<Vec<Answer>> {
    Ok(histories(answers_to_word(db, key)?).remove(key).unwrap_or_default())
}

fn replay(db: &Connection, key: &Key, today: Day) -> Result<()> {
    let delete = "DELETE FROM cards WHERE word = ? AND swapped = ? AND language = ?";
    match study::scheduler(db)?.replay(&history(db, key)?, today) {
        Some(card) => put_card(db, key, card),
        None => sql::execute(db, delete, params![key.word, key.direction, key.language.0]),
    }
}

/// The answers that came after a rest, which are what a fit learns from.
pub(crate) fn count_reviews(db: &Connection) -> Result<usize> {
    let count: i64 = db.query_row("SELECT coalesce(sum(days - 1), 0) FROM cards", [], |row| row.get(0))?;
    Ok(count.max(0) as usize)
}

/// The words that have had such answers, the latest first.
pub(crate) fn reviewed(db: &Connection, count: u32) -> Result<Vec<Key>> {
    let select = "SELECT word, swapped, language FROM cards WHERE days > 1 ORDER BY last_day DESC LIMIT ?";
    sql::all(db, select, [count], read_key)
}

/// Works every card out afresh.
pub(crate) fn rebuild_cards(db: &Connection) -> Result<()> {
    let scheduler = study::scheduler(db)?;
    sql::execute(db, "DELETE FROM cards", [])?;
    for (key, history) in histories(sql::all(db, "SELECT * FROM answers ORDER BY id", [], read_keyed)?) {
        if let Some(card) = scheduler.replay(&history, history[history.len() - 1].day) {
            put_card(db, &key, card)?;
        }
    }
    Ok(())
}

pub(crate) fn card(db: &Connection, key: &Key) -> Result<Option<Card>> {
    Ok(find(db, key)?.map(|(_, card)| card))
}

/// The card, with the spelling that it is filed under.
fn find(db: &Connection, key: &Key) -> Result<Option<(String, Card)>> {
    let select = "SELECT stability, difficulty, last_day, due_day, answers, misses, misdated, days
                  FROM cards WHERE word = ? AND swapped = ? AND language IN (0, ?) ORDER BY language";
    for word in key.spellings() {
        if let Some(card) = sql::one(db, select, params![word, key.direction, key.language.0], read_card)? {
            return Ok(Some((word.to_owned(), card)));
        }
    }
    Ok(None)
}

/// The columns follow `stability` in the table's order. Finding each by its name would slow every start.
pub(super) fn read_card(row: &Row) -> Result<Card> {
    let first = row.as_ref().column_index("stability")?;
    Ok(Card {
        memory: MemoryState { stability: row.get(first)?, difficulty: row.get(first + 1)? },
        last_day: row.get(first + 2)?,
        due_day: row.get(first + 3)?,
        answers: row.get(first + 4)?,
        misses: row.get(first + 5)?,
        is_misdated: row.get(first + 6)?,
        days: row.get(first + 7)?,
    })
}

fn put_card(db: &Connection, key: &Key, card: Card) -> Result<()> {
    let Card { memory, last_day, due_day, answers, misses, days, is_misdated } = card;
    sql::execute(
        db,
        "INSERT OR REPLACE INTO cards VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            key.word,
            key.direction,
            key.language.0,
            memory.stability,
            memory.difficulty,
            last_day,
            due_day,
            answers,
            misses,
            is_misdated,
            days
        ],
    )
}

pub(crate) fn has_day(db: &Connection, day: Day) -> Result<bool> {
    db.prepare_cached("SELECT 1 FROM answers WHERE day = ? AND id >= ?")?.exists(params![day, ANKI_END])
}

/// The word of each answer on `day`.
pub(crate) fn answered_on(db: &Connection, day: Day) -> Result<Vec<Key>> {
    sql::all(
        db,
        "SELECT word, swapped, language FROM answers WHERE day = ? AND grade NOT IN ('overruled', 'withdrawn')",
        [day],
        read_key,
    )
}
