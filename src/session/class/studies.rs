//! The homework sessions of a class's pupils. Each costs memory, and three open files while it is in use.

use std::time::{Duration, Instant};

use crate::class::PupilId;
use crate::session::remote::RemoteSession;

/// The others close their records between two commands.
const OPEN_RECORDS: usize = 4;
/// After that a session goes on from its bookmark, as after a restart.
const KEPT_FOR: Duration = Duration::from_secs(30 * 60);

struct Study {
    pupil: PupilId,
    session: RemoteSession,
    used: Instant,
}

/// The one that was used last is the last.
#[derive(Default)]
pub(super) struct Studies(Vec<Study>);

impl Studies {
    pub fn get(&self, pupil: PupilId) -> Option<&RemoteSession> {
        self.0.iter().find(|study| study.pupil == pupil).map(|study| &study.session)
    }

    pub fn take(&mut self, pupil: PupilId) -> Option<RemoteSession> {
        let place = self.0.iter().position(|study| study.pupil == pupil)?;
        Some(self.0.remove(place).session)
    }

    pub fn put(&mut self, pupil: PupilId, session: RemoteSession) {
        self.0.extract_if(.., |study| study.used.elapsed() > KEPT_FOR).for_each(|study| close(study.session));
        self.0.push(Study { pupil, session, used: Instant::now() });
        let Some(place) = self.0.len().checked_sub(OPEN_RECORDS + 1) else { return };
        // One that loses an answer by this is ahead of its record, and would acknowledge what is not stored.
        if !self.0[place].session.learner().store.close().is_empty() {
            self.0.remove(place);
        }
    }

    pub fn close(&mut self, pupil: PupilId) {
        if let Some(session) = self.take(pupil) {
            close(session);
        }
    }

    pub fn close_all(&mut self) {
        self.0.drain(..).for_each(|study| close(study.session));
    }
}

fn close(mut session: RemoteSession) {
    session.close();
    session.finish_work();
    session.learner().store.close();
}
