//! What a class studies between its lessons.

use super::play::ClassSession;
use crate::class::{Homework, Kind, MAX_HOMEWORK};
use crate::session::class_error::ClassError;
use crate::session::shelf::OpenList;
use crate::session::study::Course;
use crate::session::{Error, Result};
use crate::store::class::Held;
use crate::study::Load;

impl ClassSession {
    /// Gives today's load of a pupil who knows none of it.
    pub fn set_homework(&mut self, homework: Option<&Homework>) -> Result<Load> {
        let load = homework.map(|homework| self.first_day(homework)).transpose()?;
        self.save(|file| file.put_homework(homework))?;
        self.studies.close_all();
        self.changed.add_everybody();
        Ok(load.unwrap_or_default())
    }

    fn first_day(&self, Homework { words, test_day }: &Homework) -> Result<Load> {
        match words.entries.len() {
            0 => return Err(Error::NothingToStudy),
            count if count > MAX_HOMEWORK => return Err(ClassError::TooMuchHomework(count).into()),
            _ => {}
        }
        // No record is there, and a read makes none.
        let newcomer = self.teacher.in_dir(&self.file.path().with_file_name("nobody"));
        Ok(Course::of(vec![OpenList::set_by_teacher(words, *test_day)], &newcomer)?.outlook(&newcomer)?.load)
    }

    /// The homework, or else the words of their last game.
    pub(super) fn assignment(&self) -> Result<Option<Homework>> {
        if let Some(homework) = self.load(|file| file.homework())? {
            return Ok(Some(homework));
        }
        self.last_games_words()
    }

    pub(super) fn last_games_words(&self) -> Result<Option<Homework>> {
        for id in self.load(|file| file.lesson_ids())? {
            let Held { lesson, .. } = self.load(|file| file.lesson(id, None))?;
            if lesson.plan.kind != Kind::Test && lesson.has_begun() {
                return Ok(Some(Homework { words: lesson.plan.words, test_day: None }));
            }
        }
        Ok(None)
    }
}
