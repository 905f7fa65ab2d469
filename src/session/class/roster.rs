//! Who is in a class, and whose seat a key opens.

use constant_time_eq::constant_time_eq;

use super::command::Viewer;
use super::play::ClassSession;
use crate::class::{Event, Name, PupilId};
use crate::session::Result;
use crate::session::class_error::ClassError;
use crate::store::class::Pupil;
use crate::store::key_to_class;

pub(crate) const MAX_PUPILS: usize = 300;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Seat {
    pub name: String,
    /// They have joined this lesson, and have not been skipped.
    pub is_here: bool,
    /// The lesson waits for their answer or their call.
    pub is_awaited: bool,
    pub is_released: bool,
}

impl ClassSession {
    /// The time that it takes tells nothing of any key.
    pub fn viewer(&self, key: &str) -> Result<Viewer> {
        let fits = |known: &str| constant_time_eq(known.as_bytes(), key.as_bytes());
        if fits(&self.about.teacher_key) {
            return Ok(Viewer::Teacher);
        }
        let pupil = self.pupils.values().find(|pupil| fits(&pupil.key));
        Ok(Viewer::Pupil(pupil.ok_or(ClassError::WrongKey)?.id))
    }

    /// The old one stops working at once.
    pub fn replace_teacher_key(&mut self) -> Result<()> {
        let code = self.code.clone();
        let key = self.save(|_| Ok(key_to_class(&code)?))?;
        self.change_about(|about| about.teacher_key = key)
    }

    /// Gives the key of a new seat, or of one that the teacher has released. A phone that sends the same
    /// `ticket` again gets the same key.
    pub fn join(&mut self, name: &str, ticket: Option<&str>) -> Result<String> {
        let room = self.room.as_ref().ok_or(ClassError::WrongCode)?;
        let name = Name::parse(name).ok_or(ClassError::BadName)?;
        let code = self.code.clone();
        let pupil = match self.pupils.values().find(|pupil| name.is(&pupil.name)).cloned() {
            Some(pupil) if ticket.is_some() && room.tickets.get(&pupil.id).map(String::as_str) == ticket => {
                pupil
            }
            Some(pupil) if room.released.contains(&pupil.id) => self.save(|file| {
                let pupil = Pupil { key: key_to_class(&code)?, ..pupil };
                file.put_pupil(&pupil).map(|()| pupil)
            })?,
            Some(_) => return Err(ClassError::NameTaken.into()),
            None if self.about.rules.is_locked => return Err(ClassError::Locked.into()),
            None if self.pupils.len() >= MAX_PUPILS => return Err(ClassError::Full.into()),
            None => self.save(|file| file.add_pupil(name.text(), &code))?,
        };
        let (id, key) = (pupil.id, pupil.key.clone());
        self.pupils.insert(id, pupil);
        if let Some(room) = &mut self.room {
            room.tickets.remove(&id);
            room.tickets.extend(ticket.map(|ticket| (id, ticket.to_owned())));
            room.released.remove(&id);
        }
        self.changed.add(Viewer::Pupil(id));
        self.changed.add(Viewer::Teacher);
        // The seat is theirs even if this cannot be stored, and their first look tries it again.
        _ = self.attend(id, true);
        Ok(key)
    }

    /// Brings a pupil into the open lesson. One who has been skipped comes back only if `is_back`.
    pub(super) fn attend(&mut self, pupil: PupilId, is_back: bool) -> Result<()> {
        let Some(lesson) = self.lesson() else { return Ok(()) };
        if lesson.player(pupil).is_some_and(|player| !player.is_away || !is_back) {
            return Ok(());
        }
        self.record(vec![Event::Arrived(pupil)])?;
        if let Some(room) = &mut self.room {
            room.released.remove(&pupil);
        }
        Ok(())
    }

    /// In the order of joining.
    pub fn seats(&self) -> Vec<Seat> {
        let seat = |pupil: &Pupil| {
            let playing = self.lesson().and_then(|lesson| Some((lesson, lesson.player(pupil.id)?)));
            let here = playing.filter(|(_, player)| !player.is_away);
            Seat {
                name: pupil.name.clone(),
                is_here: here.is_some(),
                is_awaited: here.is_some_and(|(lesson, player)| lesson.awaits(player)),
                is_released: self.room.as_ref().is_some_and(|room| room.released.contains(&pupil.id)),
            }
        };
        self.pupils.values().map(seat).collect()
    }

    /// As the pupil has written it.
    pub fn pupils_name(&self, typed: &str) -> Result<String> {
        Ok(self.named(typed)?.name.clone())
    }

    pub(super) fn named(&self, name: &str) -> Result<&Pupil> {
        let name = Name::parse(name).ok_or(ClassError::BadName)?;
        let found = self.pupils.values().find(|pupil| name.is(&pupil.name));
        Ok(found.ok_or_else(|| ClassError::NoSuchPupil(name.text().to_owned()))?)
    }

    pub(super) fn name_of(&self, pupil: PupilId) -> String {
        self.pupils.get(&pupil).map(|pupil| pupil.name.clone()).unwrap_or_default()
    }

    pub(super) fn skip(&mut self, pupil: PupilId) -> Result<()> {
        let Some(lesson) = self.lesson() else { return Ok(()) };
        self.record(lesson.skip(pupil))
    }

    pub(super) fn rename(&mut self, old: &str, new: &str) -> Result<()> {
        let name = Name::parse(new).ok_or(ClassError::BadName)?;
        let renamed = Pupil { name: name.text().to_owned(), ..self.named(old)?.clone() };
        if self.pupils.values().any(|other| other.id != renamed.id && name.is(&other.name)) {
            return Err(ClassError::NameTaken.into());
        }
        self.save(|file| file.put_pupil(&renamed))?;
        self.pupils.insert(renamed.id, renamed);
        self.changed.add_everybody();
        Ok(())
    }

    pub(super) fn release(&mut self, name: Option<&str>) -> Result<()> {
        let absent =
            self.pupils.keys().zip(self.seats()).filter(|(_, seat)| !seat.is_here).map(|(&id, _)| id);
        let pupils: Vec<PupilId> = match name {
            Some(name) => vec![self.named(name)?.id],
            None => absent.collect(),
        };
        self.room.as_mut().ok_or(ClassError::OutOfPlace)?.released.extend(pupils);
        self.changed.add(Viewer::Teacher);
        Ok(())
    }

    /// The backups go too, and a new one is made without the pupil.
    pub(super) fn remove(&mut self, name: &str) -> Result<()> {
        let pupil = self.named(name)?.clone();
        self.skip(pupil.id)?;
        self.studies.close(pupil.id);
        let deleted = self.save(|file| file.delete_pupil(&pupil));
        // Also after a failure, which may have come late.
        self.pupils = self.load(|file| file.pupils())?.into_iter().map(|pupil| (pupil.id, pupil)).collect();
        self.held =
            self.held.as_ref().map(|held| self.load(|file| file.lesson(held.id, None))).transpose()?;
        self.changed.add_everybody();
        self.back_up();
        deleted
    }
}
