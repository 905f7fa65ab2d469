//! Merges the facts of files into the log, inside the caller's transaction.

use rusqlite::Connection;

use super::archive::Archive;
use super::facts::{Deed, Fact, Source};
use super::failure::Failure;
use super::log::{self, Merge, Tally};
use super::pages;
use super::tables::facts::{self, Span};
use super::tables::shelf::{self, ShelvedList};

pub(super) struct Arrival<'a> {
    db: &'a Connection,
    merge: Merge,
    shelf_before: Vec<ShelvedList>,
}

impl<'a> Arrival<'a> {
    pub fn begin(db: &'a Connection) -> rusqlite::Result<Self> {
        Ok(Self { db, merge: Merge::default(), shelf_before: shelf::all(db)? })
    }

    /// Takes all of a file, and gives the places of the facts that were new. The inner error is the file's, and
    /// nothing of it has been taken then.
    pub fn take(&mut self, archive: &mut Archive) -> rusqlite::Result<Result<Span, Failure>> {
        let (start, added) = (facts::count(self.db)?, self.merge.added);
        self.db.execute_batch("SAVEPOINT file")?;
        let taken = self.take_lines(archive)?;
        if taken.is_err() {
            self.db.execute_batch("ROLLBACK TO file")?;
            self.merge.added = added;
        }
        self.db.execute_batch("RELEASE file")?;
        let end = facts::count(self.db)?;
        Ok(taken.map(|()| Span { start, end }))
    }

    fn take_lines(&mut self, archive: &mut Archive) -> rusqlite::Result<Result<(), Failure>> {
        let mut lines = match archive.lines() {
            Ok(lines) => lines,
            Err(cause) => return Ok(Err(cause)),
        };
        loop {
            let line = match lines.next_line() {
                Ok(Some(line)) => line,
                ended => return Ok(ended.map(drop)),
            };
            let Some(fact) = Fact::parse(line) else { return Ok(Err(Failure::Incomplete)) };
            self.merge.add_line(self.db, &fact, line)?;
        }
    }

    /// Brings the derived tables up to date, and tells what has been added.
    pub fn finish(self) -> rusqlite::Result<Tally> {
        let Self { db, merge, shelf_before } = self;
        let added = merge.added;
        merge.finish(db)?;
        let (old, new): (Vec<ShelvedList>, Vec<ShelvedList>) = shelf::all(db)?
            .into_iter()
            .partition(|list| shelf_before.iter().any(|before| list.ids.contains(&before.ids[0])));
        let joins = same_lists(db, old, &new)?;
        let lists = new.len() - joins.len();
        log::merge(db, joins)?;
        Ok(Tally { lists, ..added })
    }
}

/// A list that two devices have each put on the shelf is there once.
fn same_lists(
    db: &Connection,
    mut old: Vec<ShelvedList>,
    new: &[ShelvedList],
) -> rusqlite::Result<Vec<Fact>> {
    old.retain(|list| !matches!(list.source, Source::Deck(_)));
    if old.is_empty() || new.is_empty() {
        return Ok(Vec::new());
    }
    let mut unmatched = Vec::new();
    for list in &old {
        unmatched.extend(pages::words(db, list)?.map(|words| (list.ids[0], words)));
    }
    let mut joins = Vec::new();
    for list in new {
        let Some(words) = pages::words(db, list)? else { continue };
        if let Some(place) = unmatched.iter().position(|(_, other)| other.likeness(&words).is_some()) {
            let (ours, theirs) = (unmatched.remove(place).0, list.ids[0]);
            joins.push(Fact::timeless(Deed::SameList(ours.min(theirs), ours.max(theirs))));
        }
    }
    Ok(joins)
}
