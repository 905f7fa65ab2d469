//! The games and tests that a class has had, each as its plan and its events.

use rusqlite::{Connection, Row};

use super::file::ClassFile;
use crate::calendar::Moment;
use crate::class::{Event, Lesson, Plan, PupilId};
use crate::store::failure::Failure;
use crate::store::tables::sql::{self, Json};

/// A lesson, and when it was held.
#[derive(Clone)]
pub(crate) struct Held {
    pub id: i64,
    pub nonce: i64,
    pub moment: Moment,
    pub lesson: Lesson,
}

impl ClassFile {
    /// The newest first.
    pub fn lesson_ids(&self) -> Result<Vec<i64>, Failure> {
        Ok(sql::all(&self.db, "SELECT id FROM lessons ORDER BY id DESC", [], |row| row.get(0))?)
    }

    /// With `only`, it has no other player.
    pub fn lesson(&self, id: i64, only: Option<PupilId>) -> Result<Held, Failure> {
        let read = |row: &Row| {
            let Json::<Plan>(plan) = row.get(4)?;
            if !plan.is_sound() {
                return Err(sql::damaged());
            }
            let moment = Moment { millis: row.get(2)?, day: row.get(3)? };
            Ok(Held { id, nonce: row.get(1)?, moment, lesson: Lesson::new(plan) })
        };
        let mut held =
            sql::one(&self.db, "SELECT * FROM lessons WHERE id = ?", [id], read)?.ok_or(Failure::Locked)?;
        let select = "SELECT json FROM events WHERE lesson = ?1 AND (?2 IS NULL OR pupil IS NULL OR pupil = ?2) \
                      ORDER BY place";
        for Json(event) in sql::all(&self.db, select, (id, only.map(|pupil| pupil.0)), |row| row.get(0))? {
            held.lesson.apply(event);
        }
        Ok(held)
    }

    /// It takes the place of `unused`, which has not been begun.
    pub fn add_lesson(
        &mut self,
        plan: Plan,
        moment: Moment,
        events: &[Event],
        unused: Option<i64>,
    ) -> Result<Held, Failure> {
        let nonce = crate::seed::fresh_id();
        let id = self.write(|db| {
            sql::execute(db, "DELETE FROM events WHERE lesson = ?", [unused])?;
            sql::execute(db, "DELETE FROM lessons WHERE id = ?", [unused])?;
            let insert = "INSERT INTO lessons VALUES (NULL, ?, ?, ?, ?)";
            sql::execute(db, insert, (nonce, moment.millis, moment.day, Json(&plan)))?;
            let id = db.last_insert_rowid();
            insert_events(db, id, events).map(|()| id)
        })?;
        let mut lesson = Lesson::new(plan);
        events.iter().for_each(|event| lesson.apply(event.clone()));
        Ok(Held { id, nonce, moment, lesson })
    }

    /// The lesson has them only once they are stored.
    pub fn add_events(&mut self, held: &mut Held, events: Vec<Event>) -> Result<(), Failure> {
        self.write(|db| insert_events(db, held.id, &events))?;
        events.into_iter().for_each(|event| held.lesson.apply(event));
        Ok(())
    }
}

fn insert_events(db: &Connection, lesson: i64, events: &[Event]) -> rusqlite::Result<()> {
    events.iter().try_for_each(|event| {
        let pupil = event.pupil().map(|pupil| pupil.0);
        sql::execute(db, "INSERT INTO events VALUES (NULL, ?, ?, ?)", (lesson, pupil, Json(event)))
    })
}
