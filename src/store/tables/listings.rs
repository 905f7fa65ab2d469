//! The table of how each list has had each entry.

use rusqlite::{Connection, Result, Row};
use rustc_hash::FxHashSet;

use super::aliases;
use super::rows::{self, values};
use crate::digest;
use crate::study::identity::{EntryId, ListId, Listing};
use crate::vocabulary::{Entry, fold};

pub(crate) fn insert(db: &Connection, listing: Listing, stamp: i64) -> Result<()> {
    let folded = folded(&listing.term);
    let Listing { list, entry, term, meaning, is_dropped } = listing;
    rows::put(db, "listings", values![list.0, entry.0, term, meaning, is_dropped, stamp, folded])
}

fn folded(term: &str) -> i64 {
    digest::of_bytes(fold(term).as_bytes())
}

/// With its stamp.
fn read(row: &Row) -> Result<(i64, Listing)> {
    let (list, entry) = (ListId(row.get(0)?), EntryId(row.get(1)?));
    Ok((
        row.get(5)?,
        Listing { list, entry, term: row.get(2)?, meaning: row.get(3)?, is_dropped: row.get(4)? },
    ))
}

pub(crate) fn all(db: &Connection) -> Result<Vec<Listing>> {
    rows::all(db, "SELECT * FROM listings ORDER BY stamp", [], |row| Ok(read(row)?.1))
}

/// The oldest first.
pub(crate) fn of_list(db: &Connection, list: ListId) -> Result<Vec<Listing>> {
    rows::all(db, "SELECT * FROM listings WHERE list = ? ORDER BY stamp", [list.0], |row| Ok(read(row)?.1))
}

/// What [`crate::study::identity::identify`] has to know. `lists` are the IDs of one list, and it goes by the
/// first.
pub(crate) fn known(db: &Connection, lists: &[ListId], words: &[Entry]) -> Result<Vec<Listing>> {
    let mut known = Vec::new();
    for list in lists {
        known.extend(rows::all(db, "SELECT * FROM listings WHERE list = ?", [list.0], read)?);
    }
    let others = "SELECT 1 FROM listings WHERE list < ?1 UNION ALL SELECT 1 FROM listings WHERE list > ?1";
    if db.prepare_cached(others)?.exists([lists[0].0])? {
        let terms = words.iter().map(|word| &word.term).chain(known.iter().map(|(_, own)| &own.term));
        for term in terms.map(|term| folded(term)).collect::<FxHashSet<i64>>() {
            let select = "SELECT * FROM listings WHERE folded = ? AND list != ?";
            let found = rows::all(db, select, [term, lists[0].0], read)?;
            known.extend(found.into_iter().filter(|(_, other)| !lists.contains(&other.list)));
        }
    }
    known.sort_by_key(|(stamp, listing)| (*stamp, listing.entry));
    let normalised = |(_, listing): (i64, Listing)| {
        let list = if lists.contains(&listing.list) { lists[0] } else { listing.list };
        Ok(Listing { list, entry: aliases::root(db, listing.entry)?, ..listing })
    };
    known.into_iter().map(normalised).collect()
}
