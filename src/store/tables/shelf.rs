//! The table of lists that a person has added.

use rusqlite::{Connection, Result};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::facts;
use super::rows::{self, values};
use super::sql::{self, Json};
use crate::store::facts::{Deed, Edition, Fact, ListChange, ListSettings, Source, Subject};
use crate::study::identity::ListId;

/// The pages of the last edition may still be on their way from another device, so a few are remembered.
const EDITIONS: usize = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct ShelvedList {
    /// It has several if devices have each added it. It goes by the first.
    pub ids: Vec<ListId>,
    /// On the computer that named it last.
    pub source: Source,
    pub settings: ListSettings,
    /// The latest first.
    pub(in crate::store) editions: Vec<Edition>,
}

impl ShelvedList {
    /// Of its latest words.
    pub fn digest(&self) -> Option<i64> {
        self.editions.first().map(|edition| edition.digest)
    }
}

/// In the order that they were added.
pub(crate) fn all(db: &Connection) -> Result<Vec<ShelvedList>> {
    rows::all(db, "SELECT * FROM shelf ORDER BY place", [], |row| {
        Ok(row.get::<_, Json<ShelvedList>>("json")?.0)
    })
}

pub(crate) fn get(db: &Connection, id: ListId) -> Result<Option<ShelvedList>> {
    Ok(all(db)?.into_iter().find(|list| list.ids.contains(&id)))
}

/// Works the whole shelf out afresh.
pub(crate) fn derive(db: &Connection) -> Result<()> {
    let facts = facts::about(db, Subject::Shelf)?;
    let groups = groups(&facts);
    let changes = since_removal(facts);
    let mut shelf: Vec<ShelvedList> = Vec::new();
    for (id, change) in &changes {
        if let ListChange::Shelved(source) = change
            && !shelf.iter().any(|list| list.ids.contains(id))
        {
            let ids = groups.iter().find(|group| group.contains(id)).cloned().unwrap_or_else(|| vec![*id]);
            shelf.push(ShelvedList {
                ids,
                source: source.clone(),
                settings: ListSettings::default(),
                editions: Vec::new(),
            });
        }
    }
    for (id, change) in changes {
        let Some(list) = shelf.iter_mut().find(|list| list.ids.contains(&id)) else { continue };
        match change {
            ListChange::Shelved(source) => list.source = source,
            ListChange::Words(edition) => {
                list.editions.insert(0, edition);
                list.editions.truncate(EDITIONS);
            }
            change => list.settings.apply(change),
        }
    }
    sql::execute(db, "DELETE FROM shelf", [])?;
    shelf.iter().zip(0..).try_for_each(|(list, place)| rows::put(db, "shelf", values![place, Json(list)]))
}

/// The IDs of each list that has several, in order.
fn groups(facts: &[Fact]) -> Vec<Vec<ListId>> {
    let mut groups: Vec<Vec<ListId>> = Vec::new();
    for fact in facts {
        let Deed::SameList(first, second) = fact.deed else { continue };
        let joined = groups.extract_if(.., |group| group.contains(&first) || group.contains(&second));
        let mut group: Vec<ListId> = joined.flatten().chain([first, second]).collect();
        group.sort();
        group.dedup();
        groups.push(group);
    }
    groups
}

/// The changes to each list since it was last taken off the shelf.
fn since_removal(facts: Vec<Fact>) -> Vec<(ListId, ListChange)> {
    let changes = facts.into_iter().filter_map(|fact| match fact.deed {
        Deed::List { list, change } => Some((list, change)),
        _ => None,
    });
    let changes: Vec<(usize, (ListId, ListChange))> = changes.enumerate().collect();
    let removals = changes.iter().filter(|(_, (_, change))| matches!(change, ListChange::Removed));
    let removed_at: FxHashMap<ListId, usize> = removals.map(|&(place, (list, _))| (list, place)).collect();
    let later =
        changes.into_iter().filter(|(place, (list, _))| removed_at.get(list).is_none_or(|at| place > at));
    later.map(|(_, change)| change).collect()
}
