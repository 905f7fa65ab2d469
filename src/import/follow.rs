//! Keeps remembered roles on their columns when a file's columns move.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::list::Account;
use super::options::{Landmark, Options, Role};
use crate::vocabulary::Entry;

const CELLS_NOTED: usize = 5;

impl Options {
    /// Notes how each column with a role can be known again.
    pub(crate) fn with_landmarks(mut self, account: &Account) -> Self {
        let landmark = |column: usize| Landmark {
            title: account.names.get(column).cloned().unwrap_or_default(),
            cells: cells(account, column).take(CELLS_NOTED).map(str::to_owned).collect(),
        };
        self.landmarks = self.roles.keys().map(|&column| (column, landmark(column))).collect();
        self
    }

    /// The roles, at the places that their columns have in `account`. `kept` are the words that they last gave.
    pub(crate) fn moved_roles(&self, account: &Account, kept: &[Entry]) -> BTreeMap<usize, Role> {
        let locate =
            |(&column, &role): (&usize, &Role)| Some((column, self.locate(column, role, account, kept)?));
        let found: BTreeMap<usize, usize> = self.roles.iter().filter_map(locate).collect();
        let mut roles: BTreeMap<usize, Role> =
            found.iter().map(|(old, &new)| (new, self.roles[old])).collect();
        // A column that has changed past knowing goes with the nearest that has not.
        for (&column, &role) in self.roles.iter().filter(|(column, _)| !found.contains_key(column)) {
            let nearest = found.iter().min_by_key(|(old, _)| old.abs_diff(column));
            if let Some(place) = nearest.map_or(Some(column), |(old, new)| (column + new).checked_sub(*old)) {
                roles.entry(place).or_insert(role);
            }
        }
        roles
    }

    /// By its title, or else by its first cells, or else by the words that it gave. In a tie it stays.
    fn locate(&self, column: usize, role: Role, account: &Account, kept: &[Entry]) -> Option<usize> {
        let Landmark { title, cells: noted } = &self.landmarks.get(&column).cloned().unwrap_or_default();
        let noted: FxHashSet<&str> = noted.iter().map(String::as_str).collect();
        let kept: FxHashSet<&str> = kept.iter().map(|entry| field(entry, role)).collect();
        // One cell in common may be chance, unless there is no more to go by.
        let enough = account.preview.len().clamp(1, 2);
        let evidence = |place: usize| {
            let in_common = |known: &FxHashSet<&str>| {
                Some(cells(account, place).filter(|cell| known.contains(cell)).count())
                    .filter(|&count| count >= enough)
            };
            (
                !title.is_empty() && account.names.get(place) == Some(title),
                in_common(&noted),
                in_common(&kept),
            )
        };
        let best = (0..account.roles.len()).max_by_key(|&place| (evidence(place), place == column))?;
        (evidence(best) != (false, None, None)).then_some(best)
    }
}

fn cells(account: &Account, column: usize) -> impl Iterator<Item = &str> {
    account
        .preview
        .iter()
        .filter_map(move |row| row.get(column))
        .map(String::as_str)
        .filter(|cell| !cell.is_empty())
}

fn field(entry: &Entry, role: Role) -> &str {
    match role {
        Role::Term => &entry.term,
        Role::Meaning => &entry.meaning,
        Role::Unit => entry.unit.as_deref().unwrap_or(""),
        Role::Reading => &entry.reading,
        Role::Example => &entry.example,
        Role::Translation => &entry.translation,
        Role::Synonyms => &entry.synonyms,
        Role::More | Role::Unused => "",
    }
}
