//! Keeps a list's ticks and corrections on their words when its file is edited.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::store::ListSettings;
use crate::study::Sides;
use crate::vocabulary::{Direction, List, fold};

/// The new names of units and of folded terms.
#[derive(Clone, Default)]
pub(super) struct Renamed {
    units: BTreeMap<String, String>,
    terms: FxHashMap<String, String>,
    /// Terms have become meanings.
    is_turned: bool,
}

impl Renamed {
    pub fn between(before: &List, after: &List) -> Self {
        let is_turned = before.likeness(after).is_none() && before.turned().likeness(after).is_some();
        let terms = if is_turned { turned_terms(after) } else { terms(before, after) };
        Self { units: units(before, after, &terms), terms, is_turned }
    }

    pub fn apply(&self, settings: &mut ListSettings) {
        for name in settings.units.iter_mut().flatten() {
            if let Some(new) = self.units.get(name) {
                name.clone_from(new);
            }
        }
        for unit in settings.added.iter_mut().filter_map(|entry| entry.unit.as_mut()) {
            if let Some(new) = self.units.get(&**unit) {
                *unit = new.as_str().into();
            }
        }
        let term = |old: String| self.terms.get(&old).cloned().unwrap_or(old);
        settings.suspended = std::mem::take(&mut settings.suspended).into_iter().map(term).collect();
        if self.is_turned {
            return turn(settings);
        }
        let corrections = std::mem::take(&mut settings.corrections).into_iter();
        settings.corrections = corrections.map(|(old, meaning)| (term(old), meaning)).collect();
    }
}

/// What was typed is still typed, and so is the new term. Corrections are of the old meanings, and wait for them.
fn turn(settings: &mut ListSettings) {
    let is_term_now = settings.sides() == Sides::One(Direction::Swapped);
    settings.set_sides(if is_term_now { Sides::One(Direction::Forward) } else { Sides::Both });
}

fn turned_terms(after: &List) -> FxHashMap<String, String> {
    after.rows.iter().map(|row| (fold(&row.meaning), fold(&row.term))).collect()
}

/// A term that has gone is now the new one that has its meaning.
fn terms(before: &List, after: &List) -> FxHashMap<String, String> {
    let [old, new] =
        [before, after].map(|list| list.rows.iter().map(|row| fold(&row.term)).collect::<FxHashSet<_>>());
    let rows = after.rows.iter().rev().map(|row| (row.meaning.as_str(), fold(&row.term)));
    let by_meaning: FxHashMap<&str, String> = rows.filter(|(_, term)| !old.contains(term)).collect();
    let renamed = before
        .rows
        .iter()
        .filter_map(|row| Some((fold(&row.term), by_meaning.get(&row.meaning[..])?.clone())));
    renamed.filter(|(term, _)| !new.contains(term)).collect()
}

/// A unit that has gone is now the new one that has most of its words.
fn units(before: &List, after: &List, terms: &FxHashMap<String, String>) -> BTreeMap<String, String> {
    let (mut gone, mut new) = (before.units(), after.units());
    let old_names: FxHashSet<String> = gone.iter().map(|unit| unit.name.clone()).collect();
    let new_names: FxHashSet<String> = new.iter().map(|unit| unit.name.clone()).collect();
    gone.retain(|unit| !new_names.contains(&unit.name));
    new.retain(|unit| !old_names.contains(&unit.name));
    let mut unit_of: FxHashMap<String, &str> = FxHashMap::default();
    for unit in &new {
        unit_of.extend(unit.rows.iter().map(|&row| (fold(&after.rows[row].term), unit.name.as_str())));
    }
    let mut renamed = BTreeMap::new();
    for unit in gone {
        let mut votes: BTreeMap<&str, usize> = BTreeMap::new();
        let words = unit.rows.iter().map(|&row| fold(&before.rows[row].term));
        for name in words.filter_map(|term| unit_of.get(terms.get(&term).unwrap_or(&term))) {
            *votes.entry(name).or_default() += 1;
        }
        if let Some((name, _)) = votes.into_iter().find(|&(_, count)| 2 * count > unit.rows.len()) {
            renamed.insert(unit.name, name.to_owned());
        }
    }
    renamed
}
