//! The old shelf, and which of its entries each old answer stays with.

use rusqlite::{Connection, Result, Row};
use rustc_hash::FxHashSet;

use crate::calendar::Moment;
use crate::digest;
use crate::store::facts::{Deed, Fact, ListChange, ListSettings, Listed, Place, Source};
use crate::store::log::Merge;
use crate::store::pages;
use crate::store::tables::reader::{Numbered, Reader, json};
use crate::store::tables::sql::Json;
use crate::store::tables::{listings, notes, old_terms};
use crate::study::identity::{self, ListId};
use crate::vocabulary::{Entry, List, fold};

pub(super) struct OldShelf {
    lists: Numbered<(Source, ListSettings)>,
    words: Numbered<Option<Vec<Entry>>>,
}

/// A list with a ticked unit.
struct Studied {
    id: ListId,
    entries: Vec<Entry>,
    /// The folded terms that it had asked.
    asked: FxHashSet<String>,
}

impl OldShelf {
    /// The words are read apart, so that damage to them does not cost a list its place and its changes.
    pub fn read(reader: &mut Reader) -> Self {
        let list = |row: &Row| Ok((row.get::<_, Json<Source>>("source")?.0, json(row)?));
        let words = |row: &Row| Ok(row.get::<_, Option<Json<Vec<Entry>>>>("words")?.map(|words| words.0));
        Self {
            lists: reader.rows("source, json", "shelf", list),
            words: reader.rows("words", "shelf", words),
        }
    }

    /// The old answers must have been taken in.
    pub fn take_in(mut self, db: &Connection, merge: &mut Merge) -> Result<()> {
        let (mut places, mut studied) = (Vec::new(), Vec::new());
        for (number, (source, settings)) in self.lists {
            let mut rows = self.words.remove(&number).flatten().unwrap_or_default();
            let mut changes = vec![ListChange::Shelved(source.clone())];
            changes.extend(settings.changes_since(&ListSettings::default()));
            if !rows.is_empty() {
                let (edition, pages) = pages::cut(&rows);
                pages.iter().try_for_each(|page| merge.add(db, page))?;
                changes.push(ListChange::Words(edition));
            }
            let id = match source {
                Source::Deck(deck) => {
                    rows = deck.list().rows;
                    ListId::of_deck(deck)
                }
                Source::File(path) | Source::Elsewhere { path, .. } => {
                    let digest = digest::of(&rows);
                    let list = ListId::of_file(&path, digest);
                    places.push(Place { path, list, digest });
                    list
                }
            };
            for (change, stamp) in changes.into_iter().zip(i64::from(number as i32)..) {
                merge.add(db, &Fact::common(Moment::default(), stamp, Deed::List { list: id, change }))?;
            }
            if settings.is_studied() {
                studied.push(Studied::of(id, List::new(rows), &settings));
            }
        }
        notes::put(db, notes::PLACES, &places)?;
        // The first list to have a term was the one that asked it. Only then may `big, large` have that of `big`.
        for takes_synonyms in [false, true] {
            studied.iter().try_for_each(|list| list.claim(takes_synonyms, db, merge))?;
        }
        Ok(())
    }
}

impl Studied {
    fn of(id: ListId, mut words: List, settings: &ListSettings) -> Self {
        settings.amend(&mut words);
        let asked = settings.ticked_rows(&words).into_iter().map(|row| fold(&words.rows[row].term)).collect();
        Self { id, entries: words.terms().entries, asked }
    }

    fn claim(&self, takes_synonyms: bool, db: &Connection, merge: &mut Merge) -> Result<()> {
        let old = old_terms::unclaimed(db, &self.entries, |place, name| {
            let term = fold(&self.entries[place].term);
            self.asked.contains(&term) && (takes_synonyms || name == term)
        })?;
        let known = listings::known(db, &[self.id], &self.entries)?;
        let found = identity::identify(self.id, &self.entries, &known, &old);
        let stamp = i64::from(takes_synonyms);
        let listed = Listed::in_parts(&found.changes)
            .map(|part| Fact::common(Moment::default(), stamp, Deed::Listed(part)));
        listed.chain(Fact::joins(&found.joins)).try_for_each(|fact| merge.add(db, &fact))
    }
}
