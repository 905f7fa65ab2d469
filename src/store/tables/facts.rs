//! The table of the log itself.

use rusqlite::{Connection, Result, Row, params};

use serde::{Deserialize, Serialize};

use super::sql;
use crate::calendar::Day;
use crate::store::facts::{AnswerForm, Deed, Fact, FactId, Subject};
use crate::store::failure::Failure;

/// The facts at the places after `start`, up to and with `end`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Span {
    pub start: i64,
    pub end: i64,
}

impl Span {
    pub fn len(self) -> i64 {
        self.end - self.start
    }
}

/// No fact is ever deleted, so this is also the place of the last.
pub(crate) fn count(db: &Connection) -> Result<i64> {
    db.prepare_cached("SELECT ifnull(max(place), 0) FROM facts")?.query_row([], |row| row.get(0))
}

pub(crate) fn all(db: &Connection) -> Result<Span> {
    Ok(Span { start: 0, end: count(db)? })
}

/// Gives each line with the code of its subject. It fails as damage if a fact of `span` is missing or has changed.
pub(crate) fn each_line(
    db: &Connection,
    span: Span,
    mut take: impl FnMut(i64, &str) -> std::result::Result<(), Failure>,
) -> std::result::Result<(), Failure> {
    let mut select =
        db.prepare_cached("SELECT line, subject FROM facts WHERE place > ? AND place <= ? ORDER BY place")?;
    let mut rows = select.query([span.start, span.end])?;
    let mut place = span.start;
    while let Some(row) = rows.next()? {
        let line = row.get_ref(0)?.as_str().ok().filter(|line| Fact::is_whole(line));
        take(row.get(1)?, line.ok_or(Failure::Damaged)?)?;
        place += 1;
    }
    if place == span.end { Ok(()) } else { Err(Failure::Damaged) }
}

/// Tells whether it is new. `line` must be the fact's.
pub(crate) fn insert(db: &Connection, fact: &Fact, line: &str) -> Result<bool> {
    let insert =
        "INSERT OR IGNORE INTO facts (id, subject, stamp, line, day, is_anki) VALUES (?, ?, ?, ?, ?, ?)";
    let (day, is_anki) = answer_columns(fact);
    let values = params![fact.id.0, fact.deed.subject().code(), fact.stamp, line, day, is_anki];
    Ok(db.prepare_cached(insert)?.execute(values)? > 0)
}

/// The `day` and `is_anki` of its row.
fn answer_columns(fact: &Fact) -> (Option<Day>, Option<bool>) {
    let is_of_answer = matches!(fact.deed, Deed::Answer(_) | Deed::Overruled { .. } | Deed::Withdrawn { .. });
    (
        is_of_answer.then_some(fact.origin.moment.day),
        fact.answer().map(|answer| answer.form == AnswerForm::Anki),
    )
}

/// It fails as damage if a fact is missing, has changed, or is filed wrongly.
pub(crate) fn verify(db: &Connection) -> Result<()> {
    let rows = sql::all(db, "SELECT line, id, subject, stamp, day, is_anki FROM facts", [], |row| {
        let fact = read(row)?;
        let filed = (row.get(1)?, row.get(2)?, row.get(3)?, (row.get(4)?, row.get(5)?));
        if filed != (fact.id.0, fact.deed.subject().code(), fact.stamp, answer_columns(&fact)) {
            return Err(sql::damaged());
        }
        Ok(())
    })?;
    if rows.len() as i64 == count(db)? { Ok(()) } else { Err(sql::damaged()) }
}

pub(crate) fn read(row: &Row) -> Result<Fact> {
    Fact::parse(row.get_ref(0)?.as_str()?).ok_or_else(sql::damaged)
}

pub(crate) fn get(db: &Connection, id: FactId) -> Result<Option<Fact>> {
    sql::one(db, "SELECT line FROM facts WHERE id = ?", [id.0], read)
}

/// In their order, which is the same on every device.
pub(crate) fn about(db: &Connection, subject: Subject) -> Result<Vec<Fact>> {
    about_any(db, [subject])
}

pub(crate) fn about_any(db: &Connection, subjects: impl IntoIterator<Item = Subject>) -> Result<Vec<Fact>> {
    let mut facts = Vec::new();
    for subject in subjects {
        facts.extend(sql::all(db, "SELECT line FROM facts WHERE subject = ?", [subject.code()], read)?);
    }
    facts.sort_by_key(|fact| (fact.stamp, fact.id));
    Ok(facts)
}

pub(crate) fn last_about(db: &Connection, subject: Subject) -> Result<Option<Fact>> {
    let select = "SELECT line FROM facts WHERE subject = ? ORDER BY stamp DESC, id DESC LIMIT 1";
    sql::one(db, select, [subject.code()], read)
}

pub(crate) fn has_stamp(db: &Connection, subject: Subject, stamp: i64) -> Result<bool> {
    db.prepare_cached("SELECT 1 FROM facts WHERE subject = ? AND stamp = ?")?.exists([subject.code(), stamp])
}

/// Whether an answer was given on `day`, and not in Anki.
pub(crate) fn has_answer_on(db: &Connection, day: Day) -> Result<bool> {
    db.prepare_cached("SELECT 1 FROM facts WHERE day = ? AND is_anki = 0")?.exists([day])
}

/// With the facts of that day that amend an answer.
pub(crate) fn answers_on(db: &Connection, day: Day) -> Result<Vec<Fact>> {
    sql::all(db, "SELECT line FROM facts WHERE day = ?", [day], read)
}

/// With the facts that amend them, in the order of their arrival.
pub(crate) fn all_answers(db: &Connection) -> Result<Vec<Fact>> {
    sql::all(db, "SELECT line FROM facts WHERE day NOT NULL ORDER BY place", [], read)
}

/// The last `count` before `day`, without those given in Anki.
pub(crate) fn answers_before(db: &Connection, day: Day, count: usize) -> Result<Vec<Fact>> {
    let select = "SELECT line FROM facts WHERE day < ? AND is_anki = 0 ORDER BY day DESC LIMIT ?";
    sql::all(db, select, params![day, count as i64], read)
}

pub(crate) fn last_stamp(db: &Connection, subject: Subject) -> Result<Option<i64>> {
    db.prepare_cached("SELECT max(stamp) FROM facts WHERE subject = ?")?
        .query_row([subject.code()], |row| row.get(0))
}
