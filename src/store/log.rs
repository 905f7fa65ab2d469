//! Adds facts to the log, and keeps what is derived from it in step.

use std::collections::BTreeSet;

use rusqlite::{Connection, Result};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::facts::{Deed, Fact, FactId, Origin, Subject};
use super::progress;
use super::tables::{aliases, cards, facts, games, listings, old_terms, settings, shelf};
use crate::study::identity::EntryId;

/// Logs what is being done on this device, after all that is known of its subject.
pub(super) fn append(db: &Connection, id: FactId, origin: Origin, deed: Deed) -> Result<()> {
    let subject = deed.subject();
    let after_last = last_stamp(db, subject)?.map_or(i64::MIN, |last| Fact::LAST_STAMP.min(last + 1));
    let fact = Fact { id, origin, stamp: origin.moment.millis.max(after_last), deed };
    if !insert(db, &fact, &fact.line())? {
        return Ok(());
    }
    // What has a long history is moved on, and not worked out afresh.
    match &fact.deed {
        Deed::Answer(answered) => progress::advance(db, answered, origin.moment.day),
        Deed::Step { key, step } => progress::advance_step(db, *key, *step),
        Deed::Game { finish, .. } => games::advance(db, finish),
        _ => derive(db, subject),
    }
}

fn last_stamp(db: &Connection, subject: Subject) -> Result<Option<i64>> {
    let (entry, of_entry): (_, fn(EntryId) -> Subject) = match subject {
        Subject::Entry(entry) => (entry, Subject::Entry),
        Subject::Remarks(entry) => (entry, Subject::Remarks),
        _ => return facts::last_stamp(db, subject),
    };
    let mut last = None;
    for id in aliases::all_of(db, entry)? {
        last = last.max(facts::last_stamp(db, of_entry(id))?);
    }
    Ok(last)
}

/// Takes in facts in any order. The derived tables are right again after [`Self::finish`].
#[derive(Default)]
pub(super) struct Merge {
    stale: FxHashSet<Subject>,
    pub added: Tally,
}

/// How much of a record there is, or has been added to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub facts: usize,
    pub answers: usize,
    pub games: usize,
    pub lists: usize,
}

impl Merge {
    pub fn add(&mut self, db: &Connection, fact: &Fact) -> Result<()> {
        self.add_line(db, fact, &fact.line())
    }

    /// `line` must be the fact's.
    pub fn add_line(&mut self, db: &Connection, fact: &Fact, line: &str) -> Result<()> {
        if !insert(db, fact, line)? {
            return Ok(());
        }
        self.added.facts += 1;
        self.added.answers += usize::from(fact.answer().is_some());
        self.added.games += usize::from(matches!(fact.deed, Deed::Game { .. }));
        self.stale.insert(fact.deed.subject());
        // The answers that name a fit may have come before it.
        if let Deed::Fit(_) = fact.deed {
            self.stale.extend(cards::scheduled_by(db, fact.id)?.iter().map(|key| Subject::Entry(key.entry)));
        }
        Ok(())
    }

    pub fn finish(self, db: &Connection) -> Result<()> {
        let root = |subject| match subject {
            Subject::Entry(entry) => aliases::root(db, entry).map(Subject::Entry),
            other => Ok(other),
        };
        let stale: BTreeSet<Subject> = self.stale.into_iter().map(root).collect::<Result<_>>()?;
        stale.into_iter().try_for_each(|subject| derive(db, subject))
    }
}

/// Of the whole log.
pub(super) fn tally(db: &Connection) -> Result<Tally> {
    let count =
        |rows: &str| db.query_row(&format!("SELECT count(*) FROM {rows}"), [], |row| row.get::<_, u32>(0));
    Ok(Tally {
        facts: facts::count(db)? as usize,
        answers: count("facts WHERE day NOT NULL AND is_anki NOT NULL")? as usize,
        games: count("games")? as usize,
        lists: count("shelf")? as usize,
    })
}

pub(super) fn merge(db: &Connection, facts: impl IntoIterator<Item = Fact>) -> Result<()> {
    let mut merge = Merge::default();
    facts.into_iter().try_for_each(|fact| merge.add(db, &fact))?;
    merge.finish(db)
}

/// Stores a fact with the rows that follow from it alone, and tells whether it is new.
fn insert(db: &Connection, fact: &Fact, line: &str) -> Result<bool> {
    // A longer line could not be read back from an export.
    if line.len() > Fact::MAX_BYTES || !facts::insert(db, fact, line)? {
        return Ok(false);
    }
    match &fact.deed {
        Deed::Listed(listed) => {
            listed.listings().try_for_each(|listing| listings::insert(db, listing, fact.stamp))?
        }
        Deed::SameEntry(first, second) => aliases::join(db, *first, *second)?,
        Deed::OldTerm(term) => old_terms::insert(db, term)?,
        Deed::Gloss { word, language, meaning } => old_terms::insert_gloss(db, word, *language, meaning)?,
        Deed::Game { finish, replay } => games::insert(db, fact, finish, replay.is_some())?,
        _ => {}
    }
    Ok(true)
}

/// Works out what follows from the order of a subject's facts. Some subjects are read straight from the log.
fn derive(db: &Connection, subject: Subject) -> Result<()> {
    match subject {
        Subject::Entry(entry) => progress::derive(db, entry),
        Subject::Shelf => shelf::derive(db),
        Subject::Settings => settings::derive(db),
        Subject::Games => games::derive(db),
        _ => Ok(()),
    }
}
