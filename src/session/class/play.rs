//! What a class's session holds, and how it keeps in step with its file.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::Instant;

use rustc_hash::FxHashSet;

use super::command::Viewer;
use super::studies::Studies;
use crate::class::{Code, Event, Lesson, PupilId};
use crate::session::class_error::ClassError;
use crate::session::{Failure, Learner, Result, Warning};
use crate::store::class::{About, ClassFile, Held, Pupil};

pub(crate) struct ClassSession {
    pub(super) teacher: Learner,
    pub(super) code: Code,
    pub(super) file: ClassFile,
    pub(super) about: About,
    pub(super) pupils: BTreeMap<PupilId, Pupil>,
    /// The last lesson.
    pub(super) held: Option<Held>,
    /// `None` between lessons. No restart keeps it, or a room that was left open would keep pupils from their
    /// homework.
    pub(super) room: Option<Room>,
    pub(super) studies: Studies,
    pub(super) changed: Changed,
    pub(super) needs_backup: bool,
}

pub(super) struct Room {
    pub seed: Option<u64>,
    /// The lessons that have been dealt in it.
    pub deals: u64,
    pub phase_began: Instant,
    /// The seats that the next phone may take.
    pub released: BTreeSet<PupilId>,
    /// What a phone has joined with, and may join with again if the reply was lost.
    pub tickets: BTreeMap<PupilId, String>,
    /// Those who have gone on from the end of the lesson to their homework.
    pub gone_home: BTreeSet<PupilId>,
}

/// Whose views may have changed. An answer changes two, however large the class is.
#[derive(Default)]
pub(crate) struct Changed {
    is_everybody: bool,
    viewers: FxHashSet<Viewer>,
}

impl Changed {
    pub fn has(&self, viewer: Viewer) -> bool {
        self.is_everybody || self.viewers.contains(&viewer)
    }

    pub fn is_empty(&self) -> bool {
        !self.is_everybody && self.viewers.is_empty()
    }

    pub(super) fn add(&mut self, viewer: Viewer) {
        self.viewers.insert(viewer);
    }

    pub(super) fn add_everybody(&mut self) {
        self.is_everybody = true;
    }
}

impl ClassSession {
    /// Its room is closed.
    pub fn open(code: &Code, teacher: &Learner) -> Result<Self> {
        let dir = teacher.classes().dir_of(code);
        if !teacher.classes().has(code) {
            return Err(ClassError::Gone.into());
        }
        let session = Self::read(&dir, code, teacher);
        Ok(session.map_err(|cause| ClassError::CannotRead { path: ClassFile::path_in(&dir), cause })?)
    }

    fn read(dir: &Path, code: &Code, teacher: &Learner) -> std::result::Result<Self, Failure> {
        let file = ClassFile::open(dir)?;
        Ok(Self {
            teacher: teacher.clone(),
            code: code.clone(),
            about: file.about()?,
            pupils: file.pupils()?.into_iter().map(|pupil| (pupil.id, pupil)).collect(),
            held: file.lesson_ids()?.first().map(|&id| file.lesson(id, None)).transpose()?,
            file,
            room: None,
            studies: Studies::default(),
            changed: Changed::default(),
            needs_backup: false,
        })
    }

    /// Takes in what another copy of the program has done, such as setting homework or deleting a pupil.
    pub fn catch_up(&mut self) -> Result<()> {
        if !self.file.is_stale() {
            return Ok(());
        }
        // The studies are dropped as they are. Closing one could write to a record that has been deleted.
        self.changed.add_everybody();
        let fresh = Self::open(&self.code, &self.teacher)?;
        *self = Self { room: self.room.take(), changed: self.take_changed(), ..fresh };
        Ok(())
    }

    pub fn path(&self) -> PathBuf {
        self.file.path()
    }

    pub fn teacher_key(&self) -> &str {
        &self.about.teacher_key
    }

    pub fn has_news_for_everybody(&self) -> bool {
        self.changed.is_everybody
    }

    pub fn take_changed(&mut self) -> Changed {
        std::mem::take(&mut self.changed)
    }

    /// Ends the session, with a backup if the class has changed.
    pub fn close(mut self) {
        self.studies.close_all();
        self.close_room();
    }

    pub(super) fn back_up(&mut self) {
        if std::mem::take(&mut self.needs_backup)
            && !self.file.is_stale()
            && let Err(cause) = self.file.back_up(self.teacher.clock.today())
        {
            self.teacher.store.warn(Warning::CannotBackUp { dir: self.file.backups_dir(), cause });
        }
    }

    /// That of the open room.
    pub(super) fn lesson(&self) -> Option<&Lesson> {
        self.room.as_ref().and(self.held.as_ref()).map(|held| &held.lesson)
    }

    pub(super) fn load<T>(
        &self,
        read: impl FnOnce(&ClassFile) -> std::result::Result<T, Failure>,
    ) -> Result<T> {
        Ok(read(&self.file).map_err(|cause| ClassError::CannotRead { path: self.file.path(), cause })?)
    }

    pub(super) fn save<T>(
        &mut self,
        write: impl FnOnce(&mut ClassFile) -> std::result::Result<T, Failure>,
    ) -> Result<T> {
        self.needs_backup = true;
        Ok(write(&mut self.file).map_err(|cause| ClassError::CannotSave { path: self.file.path(), cause })?)
    }

    pub(super) fn change_about(&mut self, change: impl FnOnce(&mut About)) -> Result<()> {
        let mut about = self.about.clone();
        change(&mut about);
        self.save(|file| file.put_about(&about))?;
        self.about = about;
        self.changed.add(Viewer::Teacher);
        Ok(())
    }

    /// Stores the events of one command, and has the lesson follow them.
    pub(super) fn record(&mut self, events: Vec<Event>) -> Result<()> {
        let has_moved = events.iter().any(|event| matches!(event, Event::Moved(_)));
        for event in &events {
            match event.pupil() {
                Some(pupil) => self.changed.viewers.extend([Viewer::Teacher, Viewer::Pupil(pupil)]),
                None => self.changed.add_everybody(),
            }
        }
        let mut held = self.held.take().ok_or(ClassError::OutOfPlace)?;
        let saved = self.save(|file| file.add_events(&mut held, events));
        self.held = Some(held);
        if has_moved {
            self.restart_clock();
        }
        saved
    }

    pub(super) fn restart_clock(&mut self) {
        if let Some(room) = &mut self.room {
            room.phase_began = Instant::now();
        }
    }
}
