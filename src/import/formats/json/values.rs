//! Looks into JSON values, which stay as their text until they are needed.

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::import::looks::names;
use crate::import::options::Role;

pub(super) const MAX_DEPTH: usize = 8;

/// An object's members in the file's order, repeated keys too.
#[derive(Default)]
struct Members<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Members::default())
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}

pub(super) fn members(value: &RawValue) -> Vec<(String, &RawValue)> {
    serde_json::from_str::<Members>(value.get()).unwrap_or_default().0
}

pub(super) fn items(value: &RawValue) -> Vec<&RawValue> {
    serde_json::from_str(value.get()).unwrap_or_default()
}

pub(super) fn first_item(value: &RawValue) -> Option<&RawValue> {
    Deserialize::deserialize(&mut serde_json::Deserializer::from_str(value.get().strip_prefix('[')?)).ok()
}

pub(super) fn is_container(value: &RawValue) -> bool {
    value.get().starts_with(['[', '{'])
}

/// Whether a value holds rows of its own, and is not just a list of meanings.
pub(super) fn holds_rows(value: &RawValue) -> bool {
    let rest = || value.get()[1..].trim_start();
    value.get().starts_with('{') || (value.get().starts_with('[') && rest().starts_with(['[', '{']))
}

/// A value as the text of one cell.
pub(super) fn flatten(value: &RawValue, depth: usize) -> String {
    let join = |parts: Vec<&RawValue>| {
        parts
            .iter()
            .map(|part| flatten(part, depth + 1))
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join(", ")
    };
    match value.get().as_bytes()[0] {
        b'"' => serde_json::from_str(value.get()).unwrap_or_default(),
        b'[' if depth < MAX_DEPTH => join(items(value)),
        b'{' if depth < MAX_DEPTH => join(
            members(value)
                .into_iter()
                .filter(|(name, _)| matches!(names::role(name), None | Some(Role::Term | Role::Meaning)))
                .map(|(_, part)| part)
                .collect(),
        ),
        b'[' | b'{' | b'n' => String::new(),
        _ => value.get().to_owned(),
    }
}
