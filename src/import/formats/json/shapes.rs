//! What part a JSON value plays in a list.

use serde_json::value::RawValue;

use super::values::{first_item, flatten, holds_rows, is_container, items, members};
use crate::import::limits::MAX_COLUMNS;
use crate::import::looks::boundary::split_at_script;
use crate::import::looks::kinds::{is_bookkeeping, is_heading, is_part_of_speech};
use crate::import::looks::names;
use crate::import::options::Role;
use crate::vocabulary::Script;

fn script(value: &RawValue) -> Script {
    Script::of(&flatten(value, 0))
}

/// The first member whose name has this role.
fn named<'a>(members: &[(String, &'a RawValue)], role: Role) -> Option<&'a RawValue> {
    members
        .iter()
        .take(MAX_COLUMNS)
        .find(|(name, _)| names::role(name) == Some(role))
        .map(|&(_, value)| value)
}

/// Whether an object is one word, with keys that name columns. In `{"apple": "사과"}` they are terms.
pub(super) fn is_record(members: &[(String, &RawValue)], is_in_list: bool) -> bool {
    let values = || members.iter().map(|&(_, value)| value);
    let is_meaning = |value: &RawValue| !is_container(value) && script(value) == Script::Hangul;
    if members.len() < 2 || values().all(is_meaning) {
        return false;
    }
    let term = named(members, Role::Term).filter(|term| !is_container(term));
    if is_in_list {
        return term.is_some() || !values().any(holds_rows);
    }
    let names = members.iter().take(MAX_COLUMNS).filter_map(|(name, _)| names::role(name));
    term.is_some_and(|term| !is_meaning(term))
        && named(members, Role::Meaning).is_some()
        && names.count() * 2 >= members.len()
}

/// The terms and meanings of `{"word": […], "meaning": […]}`, or of the same with an object for each
/// column, which is how pandas writes a table.
pub(super) fn columns<'a>(object: &[(String, &'a RawValue)]) -> Option<[Vec<&'a RawValue>; 2]> {
    let cells = |column: &'a RawValue| match column.get().starts_with('{') {
        true => members(column).into_iter().map(|(_, cell)| cell).collect(),
        false => items(column),
    };
    let [terms, meanings]: [Vec<_>; 2] =
        [named(object, Role::Term)?, named(object, Role::Meaning)?].map(cells);
    let is_term =
        |cell: &&RawValue| !is_container(cell) && !matches!(script(cell), Script::None | Script::Hangul);
    (terms.len() == meanings.len() && terms.iter().any(is_term)).then_some([terms, meanings])
}

/// Whether `"apple": {"meaning": …}` describes one word, where `"Day 1": {"apple": …}` holds several.
pub(super) fn is_entry(name: &str, value: &RawValue) -> bool {
    let object = if value.get().starts_with('[') { first_item(value) } else { Some(value) };
    let members = object.map(members).unwrap_or_default();
    if !members.is_empty() && members.iter().all(|(key, sense)| is_part_of_speech(key) && !holds_rows(sense))
    {
        return true;
    }
    let roles: Vec<_> = members.iter().take(MAX_COLUMNS).map(|(key, _)| names::role(key)).collect();
    // In a list of records, any field that is not known may hold their terms.
    let may_hold_term =
        |(key, field): &(String, &RawValue)| names::role(key).is_none() && field.get().starts_with('"');
    let is_list_of_words = value.get().starts_with('[') && members.iter().any(may_hold_term);
    let is_described =
        roles.contains(&Some(Role::Meaning)) && roles.iter().flatten().count() * 2 >= roles.len();
    is_described && !is_list_of_words && !roles.contains(&Some(Role::Term)) && !is_heading(name)
}

/// The heading that a value beside a list gives it: `"day": 3`, or `"title": "Food"`.
pub(super) fn heading(name: &str, value: &RawValue) -> Option<String> {
    let text = flatten(value, 0);
    let is_unit = names::role(name) == Some(Role::Unit);
    if is_unit && text.parse::<u32>().is_ok() {
        return Some(format!("{name} {text}"));
    }
    (is_unit || is_heading(&text) || ["title", "name"].contains(&name)).then_some(text)
}

/// The keys under which the first record of a collection has words.
fn word_keys(rows: &RawValue) -> Vec<String> {
    let record = first_item(rows).map(members).filter(|record| is_record(record, true)).unwrap_or_default();
    let has_words = |(_, value): &(String, &RawValue)| !is_bookkeeping(&flatten(value, 0));
    record.into_iter().take(MAX_COLUMNS).filter(has_words).map(|(key, _)| key).collect()
}

/// A program's data may have its days, its users or its settings beside its records of words.
pub(super) fn drop_side_tables(object: &mut Vec<(String, &RawValue)>) {
    const ABOUT_THE_LIST: [&str; 6] = ["meta", "metadata", "settings", "config", "info", "categories"];
    let has_words = |(key, value): &(String, &RawValue)| {
        holds_rows(value) && names::role(key) == Some(Role::Term) && key.ends_with('s')
    };
    let is_about_them = |key: &str| {
        ABOUT_THE_LIST.contains(&key) || (names::role(key) == Some(Role::Unit) && !is_heading(key))
    };
    if object.len() <= MAX_COLUMNS && object.iter().any(has_words) {
        object.retain(|(key, value)| !is_container(value) || !is_about_them(key));
    }
    let is_side = |key: &String| names::name(key).is_some_and(names::Name::is_side);
    let tables =
        object.iter().filter(|(_, value)| holds_rows(value)).map(|(_, rows)| (word_keys(rows), rows));
    let main = tables
        .max_by_key(|(keys, rows)| (keys.iter().filter(|key| is_side(key)).count().min(2), rows.get().len()));
    let Some((main_keys, _)) = main.filter(|(keys, _)| keys.len() > 1) else { return };
    object.retain(|(_, value)| {
        let is_alike = |key: &&String| main_keys.contains(key) || is_side(key);
        !is_container(value) || word_keys(value).iter().filter(is_alike).count() > 1
    });
}

/// Whether the strings of `"Day 1": ["apple - 사과", …]` are whole words, and not the senses of their key.
pub(super) fn holds_lines(name: &str, value: &RawValue) -> bool {
    let is_whole = |item: &RawValue| {
        let text = flatten(item, 0);
        text.contains(" - ") || split_at_script(&text).is_some_and(|(left, _)| left.len() > 2)
    };
    let items = if value.get().starts_with('[') { items(value) } else { Vec::new() };
    let is_long = items.len() > 1 && items.iter().all(|item| is_whole(item));
    is_long || (is_heading(name) && !items.is_empty())
}

/// Whether plain values take more room than nested ones, so that they are the list and not its title.
pub(super) fn is_mostly_scalars(object: &[(String, &RawValue)]) -> bool {
    let (nested, plain): (Vec<_>, Vec<_>) = object.iter().partition(|(_, value)| holds_rows(value));
    let size = |members: &[&(String, &RawValue)]| -> usize {
        members.iter().map(|(name, value)| name.len() + value.get().len()).sum()
    };
    plain.len() > nested.len() && size(&plain) > size(&nested)
}
