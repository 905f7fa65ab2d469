//! The words of a list, cut into pages. Where a page ends follows from its rows, so an edit adds only the pages
//! that it touches to the log.

use rusqlite::{Connection, Result};

use super::facts::{Deed, Edition, Fact};
use super::tables::facts;
use super::tables::shelf::ShelvedList;
use crate::digest;
use crate::vocabulary::{Entry, List};

const USUAL_ROWS: i64 = 64;
/// For a list whose rows are all alike.
const MOST_ROWS: usize = 256;

pub(super) fn cut(rows: &[Entry]) -> (Edition, Vec<Fact>) {
    let pages = rows.split_inclusive(|row| digest::of_bytes(row.term.as_bytes()) % USUAL_ROWS == 0);
    let pages = pages.flat_map(|page| page.chunks(MOST_ROWS));
    let pages: Vec<Fact> = pages.map(|page| Fact::timeless(Deed::Page(page.to_vec()))).collect();
    (Edition { digest: digest::of(&rows), pages: pages.iter().map(|page| page.id).collect() }, pages)
}

/// Of the latest edition whose pages are all there.
pub(super) fn words(db: &Connection, list: &ShelvedList) -> Result<Option<List>> {
    for edition in &list.editions {
        if let Some(rows) = rows(db, edition)? {
            return Ok(Some(List::new(rows)));
        }
    }
    Ok(None)
}

fn rows(db: &Connection, edition: &Edition) -> Result<Option<Vec<Entry>>> {
    let mut rows = Vec::new();
    for &page in &edition.pages {
        let Some(Fact { deed: Deed::Page(more), .. }) = facts::get(db, page)? else { return Ok(None) };
        rows.extend(more);
    }
    rows.iter_mut().for_each(Entry::clean);
    Ok(Some(rows))
}

#[test]
fn an_edit_changes_one_page() {
    let mut rows = crate::vocabulary::Deck::All.list().rows;
    let before = cut(&rows).0.pages;
    rows.insert(3, Entry::new("new", "새"));
    let after = cut(&rows).0.pages;
    assert!(before.len() > 5 && after.iter().filter(|page| !before.contains(page)).count() == 1);
}
