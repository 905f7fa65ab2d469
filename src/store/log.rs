//! Adds facts to the log, and keeps what is derived from it in step.

use std::collections::BTreeSet;

use rusqlite::{Connection, Result};

use super::facts::{Deed, Fact, FactId, Origin, Subject};
use super::tables::{facts, games, settings};

/// Logs what is being done on this device, after all that is known of its subject.
pub(super) fn append(db: &Connection, id: FactId, origin: Origin, deed: Deed) -> Result<()> {
    let subject = deed.subject();
    let after_last = facts::last_stamp(db, subject)?.map_or(i64::MIN, |last| last + 1);
    let fact = Fact { id, origin, stamp: origin.moment.millis.max(after_last), deed };
    if !insert(db, &fact, &fact.line())? {
        return Ok(());
    }
    // What has a long history is moved on, and not worked out afresh.
    match &fact.deed {
        Deed::Game { finish, .. } => games::advance(db, finish),
        _ => derive(db, subject),
    }
}

/// Takes in facts in any order. The derived tables are right again after [`Self::finish`].
#[derive(Default)]
pub(super) struct Merge {
    stale: BTreeSet<Subject>,
}

impl Merge {
    pub fn add(&mut self, db: &Connection, fact: &Fact) -> Result<()> {
        if insert(db, fact, &fact.line())? {
            self.stale.insert(fact.deed.subject());
        }
        Ok(())
    }

    pub fn finish(self, db: &Connection) -> Result<()> {
        self.stale.into_iter().try_for_each(|subject| derive(db, subject))
    }
}

/// Stores a fact with the rows that follow from it alone, and tells whether it is new.
fn insert(db: &Connection, fact: &Fact, line: &str) -> Result<bool> {
    if !facts::insert(db, fact, line)? {
        return Ok(false);
    }
    if let Deed::Game { finish, replay } = &fact.deed {
        games::insert(db, fact, finish, replay.is_some())?;
    }
    Ok(true)
}

/// Works out what follows from the order of a subject's facts. Some subjects are read straight from the log.
fn derive(db: &Connection, subject: Subject) -> Result<()> {
    match subject {
        Subject::Settings => settings::derive(db),
        Subject::Games => games::derive(db),
        _ => Ok(()),
    }
}
